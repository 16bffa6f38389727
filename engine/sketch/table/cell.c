#include "sketch/table/cell.h"

static const char *read_bool(Span text, Value *value)
{
    static const char *const words[] = {"false", "true", "0", "1", "no",  "yes",
                                        "f",     "t",    "n", "y", "0.0", "1.0"};
    for (size_t k = 0; k < G_N_ELEMENTS(words); k++)
        if (span_is(text, words[k])) {
            value->numerator = (gint64)(k % 2);
            return NULL;
        }
    return "is none of true, false, yes, no, 1 and 0";
}

/* Takes out the factors of the powers of ten, which is all that a decimal needs. */
static void cancel_tens(Number *number)
{
    for (guint32 prime = 2; prime <= 5; prime += 3)
        while (!natural_remainder(&number->below, prime) &&
               !natural_remainder(&number->above, prime)) {
            natural_divide(&number->above, prime);
            natural_divide(&number->below, prime);
        }
}

static bool fits_words(const Number *number)
{
    return natural_width(&number->above) < 64 && natural_width(&number->below) < 64;
}

static guint64 common_divisor(guint64 a, guint64 b)
{
    while (b) {
        guint64 rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static char *large_literal(const Number *number, RepselSort sort)
{
    g_autofree char *above = natural_decimal(&number->above);
    g_autofree char *below = natural_decimal(&number->below);
    g_autofree char *size = sort.kind == REPSEL_INT ? g_strdup(above)
                            : g_str_equal(below, "1")
                                ? g_strdup_printf("%s.0", above)
                                : g_strdup_printf("(/ %s.0 %s.0)", above, below);
    return number->negative ? g_strdup_printf("(- %s)", size) : g_steal_pointer(&size);
}

static void set_number(Number *number, RepselSort sort, Value *value)
{
    if (!fits_words(number))
        cancel_tens(number);
    if (!fits_words(number)) {
        value->large = large_literal(number, sort);
        return;
    }
    guint64 above = natural_word(&number->above), below = natural_word(&number->below);
    guint64 common = common_divisor(above, below);
    value->numerator = (number->negative ? -1 : 1) * (gint64)(above / common);
    value->denominator = (gint64)(below / common);
}

static int lowest_bit(const Natural *n)
{
    int index = 0;
    while (!natural_bit(n, index))
        index++;
    return index;
}

/* Two's complement turns over every bit above the lowest that is set. */
static char *bits_literal(const Natural *size, bool negative, int width)
{
    int step = width % 4 ? 1 : 4, kept = negative ? lowest_bit(size) : width;
    GString *literal = g_string_new(step == 1 ? "#b" : "#x");
    for (int index = width - 1, digit = 0; index >= 0; index--) {
        digit = digit << 1 | (natural_bit(size, index) ^ (index > kept));
        if (index % step == 0) {
            g_string_append_c(literal, "0123456789abcdef"[digit]);
            digit = 0;
        }
    }
    return g_string_free(literal, FALSE);
}

static const char *set_bits(const Number *number, int width, Value *value)
{
    const Natural *size = &number->above;
    int needed = natural_width(size);
    bool negative = number->negative && needed;
    if (needed + (negative && lowest_bit(size) < needed - 1) > width)
        return "does not fit in so few bits";
    guint64 word = natural_word(size);
    if (needed > 64 || (negative && width > 64))
        value->large = bits_literal(size, negative, width);
    else
        value->numerator = (gint64)(negative ? -word & G_MAXUINT64 >> (64 - width) : word);
    return NULL;
}

static bool has(Span text, char character)
{
    return memchr(text.at, character, text.length);
}

/* What is open to doubt in a number, so long as its column's notation is unknown. */
static const char *doubt(Span text, RepselSort sort, Notation notation, const Number *number)
{
    Number other;
    if (has(text, ',') || (notation == NOTATION_UNKNOWN && has(text, '.') &&
                           number_parse(text, NOTATION_COMMA, &other)))
        return "is ambiguous, as its mark may set off thousands or decimals; write it without "
               "thousands, or put \"# decimal point\" or \"# decimal comma\" above the header";
    if (sort.kind != REPSEL_BITS || text.length < 2 || !g_ascii_isdigit(text.at[0]))
        return NULL;
    bool padded =
        text.at[0] == '0' && g_ascii_isdigit(text.at[1]) && natural_word(&number->above) > 9;
    bool lettered = (has(text, 'e') || has(text, 'E')) && !has(text, '+') && !has(text, '.') &&
                    g_ascii_tolower(text.at[1]) != 'x';
    return padded || lettered ? "is ambiguous, as it may be decimal or not; write 0x before hex, "
                                "0b before binary, and decimals in plain digits"
                              : NULL;
}

static const char *why_no_number(Span text, RepselSort sort, Notation notation)
{
    Number number;
    if (text.length > MOST_CHARACTERS)
        return "is too long: the limit is " G_STRINGIFY(MOST_CHARACTERS) " characters";
    if (notation >= NOTATION_HEX)
        return notation == NOTATION_HEX ? "is not hex, as the rest of the column is"
                                        : "is not binary, as the rest of the column is";
    if (notation == NOTATION_COMMA && number_parse(text, NOTATION_POINT, &number))
        return "has a decimal point, where other cells have decimal commas";
    if (number_parse(text, NOTATION_COMMA, &number))
        return "has a decimal comma, where other cells have decimal points";
    if (sort.kind == REPSEL_BITS && number_parse(text, NOTATION_HEX, &number))
        return "is not a number, or is hex without 0x in a column that is not clearly hex";
    g_autofree char *copy = g_strndup(text.at, text.length);
    return g_regex_match_simple("^[-+]?[0-9.,]+[eE][-+]?[0-9]{4,}$", copy, 0, 0)
               ? "has too large an exponent: the limit is " G_STRINGIFY(MOST_EXPONENT)
               : "is not a number";
}

static const char *read_number(Span text, RepselSort sort, Notation notation, Value *value)
{
    Number number;
    if (!number_parse(text, notation, &number))
        return why_no_number(text, sort, notation);
    const char *fault = notation < NOTATION_POINT ? doubt(text, sort, notation, &number) : NULL;
    if (fault)
        return fault;
    if (sort.kind != REPSEL_REAL) {
        if (natural_width(&number.below) > 1)
            cancel_tens(&number);
        if (number.is_ratio || natural_width(&number.below) > 1)
            return "is not a whole number";
        if (number.is_rounded)
            return "has lost its last digits, as in a spreadsheet; write it out in full";
    }
    if (sort.kind == REPSEL_BITS)
        return set_bits(&number, sort.width, value);
    set_number(&number, sort, value);
    return NULL;
}

/* Most cells are a few digits, which need none of the above. */
static bool read_digits(Span text, RepselSort sort, Notation notation, Value *value)
{
    bool hex = span_starts(text, "0x");
    size_t first = hex ? 2 : 0;
    if (text.length - first > 15 || text.length == first ||
        (!hex && (notation >= NOTATION_HEX || (text.at[0] == '0' && text.length > 1))))
        return false;
    gint64 sum = 0;
    for (size_t k = first; k < text.length; k++) {
        char digit = text.at[k];
        if (!(hex ? g_ascii_isxdigit(digit) : g_ascii_isdigit(digit)))
            return false;
        sum = sum * (hex ? 16 : 10) + (digit & 15) + (digit > '9' ? 9 : 0);
    }
    if (sort.kind == REPSEL_BITS && sort.width < 64 && sum >> sort.width)
        return false;
    value->numerator = sum;
    return true;
}

const char *cell_read(Span text, RepselSort sort, Notation notation, Value *value)
{
    *value = (Value){.denominator = 1};
    if (!text.length)
        return "is empty";
    if (sort.kind == REPSEL_BOOL)
        return read_bool(text, value);
    return read_digits(text, sort, notation, value) ? NULL
                                                    : read_number(text, sort, notation, value);
}
