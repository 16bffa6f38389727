#include "sketch/code.h"

static int append(GArray *code, Instruction instruction)
{
    g_array_append_val(code, instruction);
    return (int)code->len - 1;
}

GArray *code_new(void)
{
    GArray *code = g_array_new(FALSE, FALSE, sizeof(Instruction));
    code_source(code, OP_LITERAL, 0);
    code_source(code, OP_LITERAL, 1);
    return code;
}

int code_source(GArray *code, Opcode opcode, guint64 immediate)
{
    return append(code, (Instruction){opcode, .immediate = immediate});
}

int code_literal(GArray *code, guint64 value)
{
    return value <= ONE ? (int)value : code_source(code, OP_LITERAL, value);
}

int code_cut(GArray *code, int width, Opcode opcode, int a, int b)
{
    return append(code, (Instruction){opcode, {a, b}, G_MAXUINT64 >> (64 - width)});
}

/* Most doubts are ZERO and most denominators ONE, and cost nothing for being folded here. */
int code_apply(GArray *code, Opcode opcode, int a, int b)
{
    if (opcode == OP_OR && (a == ZERO || b == ZERO || a == b))
        return a == ZERO ? b : a;
    if (opcode == OP_AND && (a == ZERO || b == ZERO))
        return ZERO;
    if (opcode == OP_MULTIPLY && (a == ONE || b == ONE))
        return a == ONE ? b : a;
    if (opcode == OP_PRODUCT_OVERFLOWS && (a == ONE || b == ONE))
        return ZERO;
    if (opcode == OP_DIV && b == ONE)
        return a;
    if (opcode == OP_COMMON_FACTOR && b == ONE)
        return ONE;
    return code_cut(code, 64, opcode, a, b);
}

int code_not(GArray *code, int a)
{
    return code_apply(code, OP_XOR, a, ONE);
}

int code_select(GArray *code, int condition, int then, int otherwise)
{
    if (then == otherwise)
        return then;
    return append(code, (Instruction){OP_SELECT, {condition, then, otherwise}, G_MAXUINT64});
}

int code_product_less(GArray *code, int a, int b, int c, int d)
{
    if (b == ONE && d == ONE)
        return code_apply(code, OP_LESS, a, c);
    return append(code, (Instruction){OP_PRODUCT_LESS, {a, b, c, d}, 1});
}
