#include "sketch/value.h"

#include <string.h>

bool value_equal(const Value *a, const Value *b)
{
    return a->large || b->large ? g_strcmp0(a->large, b->large) == 0
                                : a->numerator == b->numerator && a->denominator == b->denominator;
}

void value_clear(Value *value)
{
    g_clear_pointer(&value->large, g_free);
}

char *sort_name(RepselSort sort)
{
    static const char *const names[] = {
        [REPSEL_BOOL] = "Bool", [REPSEL_INT] = "Int", [REPSEL_REAL] = "Real"};
    return sort.kind == REPSEL_BITS ? g_strdup_printf("(_ BitVec %d)", sort.width)
                                    : g_strdup(names[sort.kind]);
}

/* The digits of a whole number in another base, with zeros before them to make up `least`. */
static char *rebase(const char *digits, int from, int to, int least)
{
    g_autoptr(GByteArray) places = g_byte_array_new(); /* the lowest first */
    for (; g_ascii_isxdigit(*digits); digits++) {
        int carry = g_ascii_xdigit_value(*digits);
        for (guint i = 0; i < places->len || carry; i++) {
            if (i == places->len)
                g_byte_array_append(places, &(guint8){}, 1);
            carry += places->data[i] * from;
            places->data[i] = carry % to;
            carry /= to;
        }
    }
    int length = MAX((int)places->len, least);
    char *text = g_strnfill(length, '0');
    for (guint i = 0; i < places->len; i++)
        text[length - 1 - i] = "0123456789abcdef"[places->data[i]];
    return text;
}

/* The literal is any of "#x2f", "#b101", "(_ bv47 8)", "0.25", "(- 3)", "(- (/ 1.0 4.0))". */
static char *numeral_of_literal(const char *literal)
{
    if (*literal == '#')
        return rebase(literal + 2, literal[1] == 'x' ? 16 : 2, 10, 1);
    GString *numeral = g_string_new(strchr(literal, '-') ? "-" : "");
    for (int part = 0; part < (strchr(literal, '/') ? 2 : 1); part++) {
        const char *digits = part ? strrchr(literal, ' ') + 1 : strpbrk(literal, "0123456789");
        int length = (int)strspn(digits, "0123456789.");
        if (length > 2 && strncmp(digits + length - 2, ".0", 2) == 0)
            length -= 2;
        g_string_append_printf(numeral, "%s%.*s", part ? "/" : "", length, digits);
    }
    return g_string_free(numeral, FALSE);
}

char *value_numeral(const Value *value, RepselSort sort)
{
    if (value->large)
        return numeral_of_literal(value->large);
    if (sort.kind == REPSEL_BITS)
        return g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)value->numerator);
    if (sort.kind != REPSEL_REAL || value->denominator == 1)
        return g_strdup_printf("%" G_GINT64_FORMAT, value->numerator);
    return g_strdup_printf("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, value->numerator,
                           value->denominator);
}

static char *literal_of_numeral(const char *numeral, RepselSort sort)
{
    if (sort.kind == REPSEL_BITS) {
        bool hex = sort.width % 4 == 0;
        g_autofree char *digits = rebase(numeral, 10, hex ? 16 : 2, sort.width / (hex ? 4 : 1));
        return g_strconcat(hex ? "#x" : "#b", digits, NULL);
    }
    bool negative = *numeral == '-';
    g_auto(GStrv) parts = g_strsplit(numeral + negative, "/", 2);
    g_autofree char *size = parts[1]
                                ? g_strdup_printf("(/ %s.0 %s.0)", parts[0], parts[1])
                                : g_strconcat(parts[0], sort.kind == REPSEL_REAL ? ".0" : "", NULL);
    return g_strdup_printf(negative ? "(- %s)" : "%s", size);
}

static bool read_int64(const char *text, gint64 *number)
{
    return g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, number, NULL);
}

Value value_of_numeral(const char *numeral, RepselSort sort)
{
    Value value = {.denominator = 1};
    g_auto(GStrv) parts = g_strsplit(numeral, "/", 2);
    bool fits = sort.kind == REPSEL_BITS
                    ? g_ascii_string_to_unsigned(numeral, 10, 0, G_MAXUINT64,
                                                 (guint64 *)&value.numerator, NULL)
                    : read_int64(parts[0], &value.numerator) &&
                          (!parts[1] || read_int64(parts[1], &value.denominator));
    return fits ? value : (Value){0, 1, literal_of_numeral(numeral, sort)};
}

char *value_literal(const Value *value, RepselSort sort)
{
    if (sort.kind == REPSEL_BOOL)
        return g_strdup(value->numerator ? "true" : "false");
    if (value->large)
        return g_strdup(value->large);
    g_autofree char *numeral = value_numeral(value, sort);
    return literal_of_numeral(numeral, sort);
}

/* NULL unless it ends within a few places. */
static char *decimal_text(const Value *value)
{
    enum { MOST_PLACES = 18 };
    guint64 size = value->numerator < 0 ? -(guint64)value->numerator : (guint64)value->numerator;
    guint64 denominator = value->denominator, unit = 10;
    for (int places = 1; places <= MOST_PLACES; places++, unit *= 10)
        if (unit % denominator == 0)
            return g_strdup_printf("%s%" G_GUINT64_FORMAT ".%0*" G_GUINT64_FORMAT,
                                   value->numerator < 0 ? "-" : "", size / denominator, places,
                                   size % denominator * (unit / denominator));
    return NULL;
}

char *value_text(const Value *value, RepselSort sort)
{
    if (sort.kind == REPSEL_BOOL)
        return value_literal(value, sort);
    g_autofree char *numeral = value_numeral(value, sort);
    if (sort.kind == REPSEL_BITS) {
        g_autofree char *digits = rebase(numeral, 10, 16, (sort.width + 3) / 4);
        return g_strconcat("0x", digits, NULL);
    }
    bool fraction = sort.kind == REPSEL_REAL && !value->large && value->denominator > 1;
    char *decimal = fraction ? decimal_text(value) : NULL;
    return decimal ? decimal : g_steal_pointer(&numeral);
}
