#include "sketch/table/number.h"

enum {
    SHOWN_DIGITS = 11, /* a spreadsheet shortens any number that has more */
    KEPT_DIGITS = 6,   /* to this many */
};

static bool take(Span *text, const char *prefix)
{
    if (!span_starts(*text, prefix))
        return false;
    *text = (Span){text->at + strlen(prefix), text->length - strlen(prefix)};
    return true;
}

static bool take_space(Span *text)
{
    return take(text, " ") || take(text, "\u00a0") || take(text, "\u202f") || take(text, "\u2009");
}

/* Whether it is a minus. */
static bool take_sign(Span *text)
{
    return !take(text, "+") && (take(text, "-") || take(text, "\u2212"));
}

/* Appends digits to `n`, and returns how many. */
static int take_digits(Span *text, int base, Natural *n)
{
    int count = 0;
    for (; text->length; text->at++, text->length--, count++) {
        int digit = g_ascii_xdigit_value(*text->at);
        if (digit < 0 || digit >= base)
            break;
        natural_grow(n, base, digit);
    }
    return count;
}

/* Passes over what sets thousands apart, if a digit follows. */
static bool take_grouping(Span *text, const char *mark)
{
    Span rest = *text;
    bool found = rest.length && (take(&rest, mark) || take_space(&rest) || take(&rest, "'") ||
                                 take(&rest, "\u2019") || take(&rest, "_"));
    if (!found || !rest.length || !g_ascii_isdigit(*rest.at))
        return false;
    *text = rest;
    return true;
}

/* The digits before the decimal mark: 1234567, 1,234,567 or 12,34,567. Returns how many, or -1 if
 * they are grouped in some other way. */
static int take_whole_part(Span *text, const char *mark, Natural *n)
{
    bool padded = span_starts(*text, "0");
    int count = take_digits(text, 10, n), group = 3;
    if (count < 1 || count > 3 || padded)
        return count;
    for (; take_grouping(text, mark); count += group)
        if ((group = take_digits(text, 10, n)) < 2 || group > 3)
            return -1;
    return group == 3 ? count : -1;
}

static bool take_exponent(Span *text, int *exponent, bool *has_plus)
{
    if (!take(text, "e") && !take(text, "E"))
        return true;
    *has_plus = span_starts(*text, "+");
    bool negative = take_sign(text);
    Natural size;
    natural_set(&size, 0);
    if (!take_digits(text, 10, &size) || size.n_limbs > 1 || natural_word(&size) > MOST_EXPONENT)
        return false;
    *exponent = (negative ? -1 : 1) * (int)natural_word(&size);
    return true;
}

static bool take_decimal(Span *text, bool comma, Number *number)
{
    int whole = take_whole_part(text, comma ? "." : ",", &number->above), exponent = 0;
    int places = take(text, comma ? "," : ".") ? take_digits(text, 10, &number->above) : 0;
    bool has_plus = false;
    if (whole < 0 || whole + places == 0 || !take_exponent(text, &exponent, &has_plus))
        return false;
    number->is_rounded = exponent > places && whole + exponent > SHOWN_DIGITS &&
                         (has_plus || whole + places >= KEPT_DIGITS);
    for (int k = 0; k < ABS(exponent - places); k++)
        natural_grow(exponent > places ? &number->above : &number->below, 10, 0);
    return true;
}

static bool parse_decimal(Span text, bool comma, Number *number)
{
    if (!take_decimal(&text, comma, number))
        return false;
    if (!text.length)
        return true;
    number->is_ratio = true;
    take_space(&text);
    if (take(&text, "%")) {
        natural_grow(&number->below, 100, 0);
    } else if (natural_width(&number->below) == 1 && take(&text, "/")) {
        take_space(&text);
        natural_set(&number->below, 0);
        take_digits(&text, 10, &number->below);
    }
    return !text.length && number->below.n_limbs;
}

static bool parse_digits(Span text, int base, Natural *n)
{
    do
        if (!take_digits(&text, base, n))
            return false;
    while (take(&text, "_"));
    return !text.length;
}

bool number_parse(Span text, Notation notation, Number *number)
{
    if (text.length > MOST_CHARACTERS)
        return false;
    natural_set(&number->above, 0);
    natural_set(&number->below, 1);
    number->is_ratio = number->is_rounded = false;
    number->negative = notation < NOTATION_HEX && take_sign(&text);
    if (take(&text, "0x") || take(&text, "0X") || take(&text, "#x"))
        return parse_digits(text, 16, &number->above);
    /* Among hex, 0b11 is hex too. */
    if (take(&text, "#b") || (notation != NOTATION_HEX && (take(&text, "0b") || take(&text, "0B"))))
        return parse_digits(text, 2, &number->above);
    if (notation >= NOTATION_HEX)
        return parse_digits(text, notation == NOTATION_HEX ? 16 : 2, &number->above);
    return parse_decimal(text, notation == NOTATION_COMMA, number);
}
