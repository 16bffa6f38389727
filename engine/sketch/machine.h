/* Straight-line programs on 64-bit words, run on a block of rows one instruction at a time. */
#pragma once

#include "sketch/column.h"

typedef enum {
    /* These have no operands. The last three read the constant whose index is `immediate`. */
    OP_LITERAL,
    OP_NUMERATOR,
    OP_DENOMINATOR,
    OP_IS_LARGE,
    /* The results of the rest are cut to the mask in `immediate`. None traps, on any operands. */
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_EQUAL,
    OP_LESS,      /* signed */
    OP_BELOW,     /* unsigned */
    OP_SELECT,    /* a ? b : c, where a is 0 or 1 */
    OP_QUOTIENT,  /* unsigned, as bvudiv */
    OP_REMAINDER, /* unsigned, as bvurem */
    OP_DIV,       /* signed, as SMT-LIB's div */
    OP_MOD,
    OP_SUM_OVERFLOWS,
    OP_DIFFERENCE_OVERFLOWS,
    OP_PRODUCT_OVERFLOWS,
    OP_COMMON_FACTOR, /* of the fraction a/b, or 1 while b is too small to be worth reducing */
    OP_PRODUCT_LESS,  /* a * b < c * d, exactly */
} Opcode;

/* Operands are the indices of earlier instructions. The first instruction stands for unused ones.
 */
typedef struct {
    Opcode opcode;
    int operands[4];
    guint64 immediate;
} Instruction;

typedef struct Machine Machine;

/* `holds` and `doubt` are the instructions whose results, 0 or 1, are wanted. */
Machine *machine_new(const GArray *instructions, int holds, int doubt, const Rows *rows);
void machine_free(Machine *machine);

/* As evaluator_run. Appends, as ints, the rows that are in doubt. */
void machine_run(const Machine *machine, const Value *values, int first, int count, bool *holds,
                 GArray *doubtful);
