/* Bit-vectors of up to 64 bits, as SMT-LIB 2.6 defines them. */
#include "sketch/code.h"

static const struct {
    Z3_decl_kind kind;
    Opcode opcode;
    bool inverted, swapped, with_sign;
} simple[] = {
    {Z3_OP_BAND, .opcode = OP_AND},
    {Z3_OP_BOR, .opcode = OP_OR},
    {Z3_OP_BXOR, .opcode = OP_XOR},
    {Z3_OP_BNOT, OP_OR, .inverted = true},
    {Z3_OP_BNAND, OP_AND, .inverted = true},
    {Z3_OP_BNOR, OP_OR, .inverted = true},
    {Z3_OP_BXNOR, OP_XOR, .inverted = true},
    {Z3_OP_BADD, .opcode = OP_ADD},
    {Z3_OP_BSUB, .opcode = OP_SUBTRACT},
    {Z3_OP_BMUL, .opcode = OP_MULTIPLY},
    {Z3_OP_BUDIV, .opcode = OP_QUOTIENT},
    {Z3_OP_BUREM, .opcode = OP_REMAINDER},
    {Z3_OP_BSHL, .opcode = OP_SHIFT_LEFT},
    {Z3_OP_BLSHR, .opcode = OP_SHIFT_RIGHT},
    {Z3_OP_BCOMP, .opcode = OP_EQUAL},
    {Z3_OP_ZERO_EXT, .opcode = OP_OR},
    {Z3_OP_INT2BV, .opcode = OP_OR},
    {Z3_OP_SIGN_EXT, OP_OR, .with_sign = true},
    {Z3_OP_ULT, .opcode = OP_BELOW},
    {Z3_OP_UGT, OP_BELOW, .swapped = true},
    {Z3_OP_UGEQ, OP_BELOW, .inverted = true},
    {Z3_OP_ULEQ, OP_BELOW, .inverted = true, .swapped = true},
    {Z3_OP_SLT, OP_LESS, .with_sign = true},
    {Z3_OP_SGT, OP_LESS, .swapped = true, .with_sign = true},
    {Z3_OP_SGEQ, OP_LESS, .inverted = true, .with_sign = true},
    {Z3_OP_SLEQ, OP_LESS, .inverted = true, .swapped = true, .with_sign = true},
};

static int invert(GArray *code, int width, int a)
{
    return code_cut(code, width, OP_XOR, a, code_literal(code, G_MAXUINT64));
}

static int sign_of(GArray *code, Words a)
{
    return code_apply(code, OP_SHIFT_RIGHT, a.value, code_literal(code, a.width - 1));
}

static int sign_extend(GArray *code, Words a)
{
    int top = code_literal(code, (guint64)1 << (a.width - 1));
    return code_apply(code, OP_SUBTRACT, code_apply(code, OP_XOR, a.value, top), top);
}

static int negate_if(GArray *code, int width, int condition, int a)
{
    return code_select(code, condition, code_cut(code, width, OP_SUBTRACT, ZERO, a), a);
}

static int divide_signed(GArray *code, Z3_decl_kind kind, Words a, Words b)
{
    int a_sign = sign_of(code, a), b_sign = sign_of(code, b), width = a.width;
    int opposite = code_apply(code, OP_XOR, a_sign, b_sign);
    int size =
        code_cut(code, width, kind == Z3_OP_BSDIV ? OP_QUOTIENT : OP_REMAINDER,
                 negate_if(code, width, a_sign, a.value), negate_if(code, width, b_sign, b.value));
    int value = negate_if(code, width, kind == Z3_OP_BSDIV ? opposite : a_sign, size);
    if (kind != Z3_OP_BSMOD)
        return value;
    int wraps = code_apply(code, OP_AND, opposite, code_apply(code, OP_BELOW, ZERO, size));
    return code_select(code, wraps, code_cut(code, width, OP_ADD, value, b.value), value);
}

static int shift_with_sign(GArray *code, Words a, Words b)
{
    int fill = code_cut(code, a.width, OP_SUBTRACT, ZERO, sign_of(code, a));
    int shifted =
        code_apply(code, OP_SHIFT_RIGHT, code_apply(code, OP_XOR, a.value, fill), b.value);
    return code_apply(code, OP_XOR, shifted, fill);
}

static int join(GArray *code, int width, int high, int low, int low_width)
{
    int shifted = code_apply(code, OP_SHIFT_LEFT, high, code_literal(code, low_width));
    return code_cut(code, width, OP_OR, shifted, low);
}

static int rotate_left(GArray *code, Words a, int by)
{
    int low = code_apply(code, OP_SHIFT_RIGHT, a.value, code_literal(code, a.width - by));
    return join(code, a.width, a.value, low, by);
}

static int repeat(GArray *code, Words a, int times)
{
    int value = a.value;
    while (--times > 0)
        value = join(code, 64, value, a.value, a.width);
    return value;
}

/* -1 for an operator that is not known. */
static int compound(GArray *code, Z3_decl_kind kind, int index, Words a, Words b, Words *result)
{
    switch (kind) {
    case Z3_OP_BNEG:
        return code_cut(code, a.width, OP_SUBTRACT, ZERO, a.value);
    case Z3_OP_BSDIV:
    case Z3_OP_BSREM:
    case Z3_OP_BSMOD:
        return divide_signed(code, kind, a, b);
    case Z3_OP_BASHR:
        return shift_with_sign(code, a, b);
    case Z3_OP_CONCAT:
        return join(code, 64, a.value, b.value, b.width);
    case Z3_OP_EXTRACT:
        return code_cut(code, result->width, OP_SHIFT_RIGHT, a.value, code_literal(code, index));
    case Z3_OP_REPEAT:
        return repeat(code, a, index);
    case Z3_OP_ROTATE_LEFT:
        return rotate_left(code, a, index % a.width);
    case Z3_OP_ROTATE_RIGHT:
        return rotate_left(code, a, a.width - index % a.width);
    case Z3_OP_BREDOR:
        return code_apply(code, OP_BELOW, ZERO, a.value);
    case Z3_OP_BREDAND:
        return code_apply(code, OP_EQUAL, ZERO, invert(code, a.width, a.value));
    case Z3_OP_BV2INT:
        result->doubt =
            code_apply(code, OP_OR, result->doubt, code_apply(code, OP_LESS, a.value, ZERO));
        return a.value;
    default:
        return -1;
    }
}

bool code_bits(GArray *code, Z3_decl_kind kind, int index, Words a, Words b, Words *result)
{
    int width = MAX(result->width, 1); /* a Bool is one bit */
    for (size_t s = 0; s < G_N_ELEMENTS(simple); s++)
        if (simple[s].kind == kind) {
            int x = simple[s].with_sign ? sign_extend(code, a) : a.value;
            int y = simple[s].with_sign ? sign_extend(code, b) : b.value;
            bool swapped = simple[s].swapped;
            int value = code_cut(code, width, simple[s].opcode, swapped ? y : x, swapped ? x : y);
            result->value = simple[s].inverted ? invert(code, width, value) : value;
            return true;
        }
    result->value = compound(code, kind, index, a, b, result);
    return result->value >= 0;
}
