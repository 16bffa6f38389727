/* Ints and Reals, both as fractions. Whatever overflows is in doubt. A division by zero may give
 * anything, since the formula's verdict never depends on one. */
#include "sketch/code.h"

static int checked(GArray *code, Opcode opcode, int a, int b, Words *result)
{
    Opcode overflows = opcode == OP_ADD        ? OP_SUM_OVERFLOWS
                       : opcode == OP_SUBTRACT ? OP_DIFFERENCE_OVERFLOWS
                                               : OP_PRODUCT_OVERFLOWS;
    result->doubt = code_apply(code, OP_OR, result->doubt, code_apply(code, overflows, a, b));
    return code_apply(code, opcode, a, b);
}

static int negate_if_negative(GArray *code, int a, int sign, Words *result)
{
    int negated = checked(code, OP_SUBTRACT, ZERO, a, result);
    return code_select(code, code_apply(code, OP_LESS, sign, ZERO), negated, a);
}

static void set_fraction(GArray *code, int numerator, int denominator, Words *result)
{
    int factor = code_apply(code, OP_COMMON_FACTOR, numerator, denominator);
    result->value = code_apply(code, OP_DIV, numerator, factor);
    result->denominator = code_apply(code, OP_DIV, denominator, factor);
}

static void add(GArray *code, Opcode opcode, Words a, Words b, Words *result)
{
    int left = checked(code, OP_MULTIPLY, a.value, b.denominator, result);
    int right = checked(code, OP_MULTIPLY, b.value, a.denominator, result);
    int denominator = checked(code, OP_MULTIPLY, a.denominator, b.denominator, result);
    set_fraction(code, checked(code, opcode, left, right, result), denominator, result);
}

static void multiply(GArray *code, Words a, Words b, Words *result)
{
    int denominator = checked(code, OP_MULTIPLY, a.denominator, b.denominator, result);
    set_fraction(code, checked(code, OP_MULTIPLY, a.value, b.value, result), denominator, result);
}

static void divide(GArray *code, Words a, Words b, Words *result)
{
    Words inverse = {.value = negate_if_negative(code, b.denominator, b.value, result)};
    inverse.denominator = negate_if_negative(code, b.value, b.value, result);
    multiply(code, a, inverse, result);
}

static int less(GArray *code, Words a, Words b)
{
    return code_product_less(code, a.value, b.denominator, b.value, a.denominator);
}

int code_equal(GArray *code, Words a, Words b)
{
    if (a.denominator == b.denominator)
        return code_apply(code, OP_EQUAL, a.value, b.value);
    return code_not(code, code_apply(code, OP_OR, less(code, a, b), less(code, b, a)));
}

void code_abs(GArray *code, Words a, Words *result)
{
    result->value = negate_if_negative(code, a.value, a.value, result);
    result->denominator = a.denominator;
}

/* The operators whose results have no denominator; -1 for others. */
static int whole(GArray *code, Z3_decl_kind kind, Words a, Words b, Words *result)
{
    switch (kind) {
    case Z3_OP_LT:
        return less(code, a, b);
    case Z3_OP_GT:
        return less(code, b, a);
    case Z3_OP_LE:
        return code_not(code, less(code, b, a));
    case Z3_OP_GE:
        return code_not(code, less(code, a, b));
    case Z3_OP_IDIV: /* overflows only if negating `a` does */
        checked(code, OP_SUBTRACT, ZERO, a.value, result);
        return code_apply(code, OP_DIV, a.value, b.value);
    case Z3_OP_MOD:
        return code_apply(code, OP_MOD, a.value, b.value);
    case Z3_OP_REM:
        return negate_if_negative(code, code_apply(code, OP_MOD, a.value, b.value), b.value,
                                  result);
    case Z3_OP_TO_REAL:
    case Z3_OP_TO_INT:
        return code_apply(code, OP_DIV, a.value, a.denominator);
    case Z3_OP_IS_INT:
        return code_apply(code, OP_EQUAL, code_apply(code, OP_MOD, a.value, a.denominator), ZERO);
    default:
        return -1;
    }
}

bool code_arithmetic(GArray *code, Z3_decl_kind kind, Words a, Words b, Words *result)
{
    if (kind == Z3_OP_ADD || kind == Z3_OP_SUB)
        add(code, kind == Z3_OP_ADD ? OP_ADD : OP_SUBTRACT, a, b, result);
    else if (kind == Z3_OP_UMINUS)
        add(code, OP_SUBTRACT, (Words){.value = ZERO, .denominator = ONE}, a, result);
    else if (kind == Z3_OP_MUL)
        multiply(code, a, b, result);
    else if (kind == Z3_OP_DIV)
        divide(code, a, b, result);
    else
        result->value = whole(code, kind, a, b, result);
    return result->value >= 0;
}
