#include "sketch/table/natural.h"

#include <string.h>

void natural_grow(Natural *n, guint32 factor, guint32 addend)
{
    guint64 carry = addend;
    for (int k = 0; k < n->n_limbs; k++, carry >>= 32) {
        carry += (guint64)n->limbs[k] * factor;
        n->limbs[k] = (guint32)carry;
    }
    if (carry)
        n->limbs[n->n_limbs++] = (guint32)carry;
}

guint32 natural_remainder(const Natural *n, guint32 divisor)
{
    guint64 rest = 0;
    for (int k = n->n_limbs; k--;)
        rest = (rest << 32 | n->limbs[k]) % divisor;
    return (guint32)rest;
}

guint32 natural_divide(Natural *n, guint32 divisor)
{
    guint64 rest = 0;
    for (int k = n->n_limbs; k--; rest %= divisor) {
        rest = rest << 32 | n->limbs[k];
        n->limbs[k] = (guint32)(rest / divisor);
    }
    if (n->n_limbs && !n->limbs[n->n_limbs - 1])
        n->n_limbs--;
    return (guint32)rest;
}

int natural_width(const Natural *n)
{
    return n->n_limbs ? 32 * (n->n_limbs - 1) + (int)g_bit_storage(n->limbs[n->n_limbs - 1]) : 0;
}

bool natural_bit(const Natural *n, int index)
{
    return index / 32 < n->n_limbs && n->limbs[index / 32] >> index % 32 & 1;
}

guint64 natural_word(const Natural *n)
{
    return (n->n_limbs > 1 ? (guint64)n->limbs[1] << 32 : 0) | (n->n_limbs ? n->limbs[0] : 0);
}

char *natural_decimal(const Natural *n)
{
    Natural rest = *n;
    GString *digits = g_string_new(NULL);
    do {
        guint32 nine = natural_divide(&rest, 1000000000);
        for (int k = 0; k < 9 && (k == 0 || nine || rest.n_limbs); k++, nine /= 10)
            g_string_append_c(digits, (char)('0' + nine % 10));
    } while (rest.n_limbs);
    return g_strreverse(g_string_free(digits, FALSE));
}
