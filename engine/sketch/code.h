/* Writes instructions for the machine. A word of the code is the index of its instruction. */
#pragma once

#include <z3.h>

#include "sketch/machine.h"

enum { ZERO, ONE }; /* the literals with which all code begins */

/* A term as words. A Bool is 0 or 1, and a bit-vector has zeros above its width. */
typedef struct {
    int value;
    int denominator; /* above 0, though not always in lowest terms; ONE for all but Reals */
    int doubt;       /* 1 where the other two are not to be trusted */
    int width;       /* of a bit-vector */
} Words;

GArray *code_new(void);
int code_source(GArray *code, Opcode opcode, guint64 immediate);
int code_literal(GArray *code, guint64 value);
/* The result is cut to `width` bits. */
int code_cut(GArray *code, int width, Opcode opcode, int a, int b);
int code_apply(GArray *code, Opcode opcode, int a, int b);
int code_not(GArray *code, int a);
int code_select(GArray *code, int condition, int then, int otherwise);
int code_product_less(GArray *code, int a, int b, int c, int d);

/* Each of these sets the value and denominator of `result`, and adds to its doubt. It is false for
 * an operator that it does not know. `b` is `a` again if there is one operand. */
bool code_arithmetic(GArray *code, Z3_decl_kind kind, Words a, Words b, Words *result);
/* `index` is the last of an operator such as (_ extract 7 4). */
bool code_bits(GArray *code, Z3_decl_kind kind, int index, Words a, Words b, Words *result);

int code_equal(GArray *code, Words a, Words b);
void code_abs(GArray *code, Words a, Words *result);
