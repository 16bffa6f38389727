#include "literal.h"

#include <math.h>
#include <string.h>

enum { MOST_DIGITS = 3 }; /* of a fraction that is easier to read than its decimal */

static const char digits[] = "0123456789";

const char *literal_in(const cJSON *program, const char *hole)
{
    const char *literal = cJSON_GetStringValue(
        cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(program, "holes"), hole));
    return literal ? literal : "?";
}

typedef struct {
    bool negative;
    const char *numerator, *denominator; /* where each begins; the second may be NULL */
} Fraction;

/* The signs and brackets of a rational may nest either way, so only its numerals are read. */
static bool read_fraction(const char *literal, Fraction *fraction)
{
    const char *first = strpbrk(literal, digits);
    if (!first || literal[strspn(literal, "0123456789.-/() ")])
        return false;
    *fraction = (Fraction){strchr(literal, '-') != NULL, first,
                           strpbrk(first + strspn(first, "0123456789."), digits)};
    return true;
}

double literal_number(const char *literal)
{
    if (literal[0] == '#' && literal[1])
        return (double)g_ascii_strtoull(literal + 2, NULL, literal[1] == 'x' ? 16 : 2);
    Fraction fraction;
    if (!read_fraction(literal, &fraction))
        return g_str_equal(literal, "true");
    double size = g_ascii_strtod(fraction.numerator, NULL) /
                  (fraction.denominator ? g_ascii_strtod(fraction.denominator, NULL) : 1);
    return !isfinite(size) ? 0 : fraction.negative ? -size : size;
}

/* Whether a double prints it exactly. */
static bool is_short_decimal(Fraction fraction)
{
    return g_ascii_strtod(fraction.numerator, NULL) < 1e9 &&
           fmod(1e4, g_ascii_strtod(fraction.denominator, NULL)) == 0;
}

static int numeral_length(const char *numeral)
{
    int length = (int)strspn(numeral, "0123456789."), whole = (int)strspn(numeral, digits);
    return length == whole + 2 && numeral[whole + 1] == '0' ? whole : length;
}

char *literal_text(const char *literal)
{
    if (literal[0] == '#')
        return g_strconcat("0", literal + 1, NULL);
    Fraction fraction;
    if (!read_fraction(literal, &fraction))
        return g_strdup(literal);
    const char *above = fraction.numerator, *below = fraction.denominator;
    char decimal[G_ASCII_DTOSTR_BUF_SIZE];
    if (below && is_short_decimal(fraction))
        return g_strdup(g_ascii_formatd(decimal, sizeof decimal, "%.14g", literal_number(literal)));
    if (below && numeral_length(above) + numeral_length(below) > MOST_DIGITS)
        return g_strconcat(
            "≈", g_ascii_formatd(decimal, sizeof decimal, "%.4g", literal_number(literal)), NULL);
    return g_strdup_printf("%s%.*s%s%.*s", fraction.negative ? "-" : "", numeral_length(above),
                           above, below ? "/" : "", below ? numeral_length(below) : 0,
                           below ? below : "");
}
