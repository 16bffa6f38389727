#include "sketch/machine.h"

#include <stdckdint.h>
#include <string.h>

#include "vectorized.h"

enum { MOST_LANES = 256, MOST_WORDS = 1 << 20, SMALL_DENOMINATOR = 1 << 20 };

typedef struct {
    Instruction instruction; /* whose operands are now registers */
    int target;
    const Column *column; /* that it reads, if any */
} Step;

struct Machine {
    GArray *once, *each; /* Steps that are the same for all rows, and the rest */
    int n_registers;
    int holds, doubt; /* registers */
};

/* ---- Giving out registers ---- */

typedef struct {
    const Column *column;
    bool varies;
    bool kept; /* its register is never given out again */
    int uses;  /* still to come */
    int target;
} Plan;

static const Column *column_read(const Instruction *instruction, const Rows *rows)
{
    if (instruction->opcode == OP_LITERAL || instruction->opcode > OP_IS_LARGE)
        return NULL;
    for (int c = 0; c < rows->n_columns; c++)
        if (rows->columns[c].constant == (int)instruction->immediate)
            return &rows->columns[c];
    return NULL;
}

static Plan *plan(const Instruction *code, int count, int holds, int doubt, const Rows *rows)
{
    Plan *plans = g_new0(Plan, count);
    for (int i = 1; i < count; i++) {
        plans[i].varies = (plans[i].column = column_read(&code[i], rows));
        for (int o = 0; o < 4; o++)
            plans[i].varies |= plans[code[i].operands[o]].varies;
    }
    plans[0].kept = plans[holds].kept = plans[doubt].kept = true;
    for (int i = count - 1; i > 0; i--)
        for (int o = 0; o < 4 && (plans[i].uses || plans[i].kept); o++) {
            Plan *operand = &plans[code[i].operands[o]];
            operand->uses++;
            operand->kept |= plans[i].varies && !operand->varies;
        }
    return plans;
}

/* The instructions that are needed, and that vary or not. No target is also an operand. */
static GArray *schedule(Machine *machine, const Instruction *code, int count, Plan *plans,
                        bool varying)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_autofree int *spare = g_new(int, count);
    for (int i = 0, n_spare = 0; i < count; i++) {
        if (plans[i].varies != varying || !(plans[i].uses || plans[i].kept))
            continue;
        plans[i].target = n_spare ? spare[--n_spare] : machine->n_registers++;
        Step step = {code[i], plans[i].target, plans[i].column};
        for (int o = 0; o < 4; o++) {
            Plan *operand = &plans[code[i].operands[o]];
            step.instruction.operands[o] = operand->target;
            if (--operand->uses == 0 && !operand->kept)
                spare[n_spare++] = operand->target;
        }
        g_array_append_val(steps, step);
    }
    return steps;
}

Machine *machine_new(const GArray *instructions, int holds, int doubt, const Rows *rows)
{
    const Instruction *code = (const void *)instructions->data;
    int count = (int)instructions->len;
    g_autofree Plan *plans = plan(code, count, holds, doubt, rows);
    Machine *machine = g_new0(Machine, 1);
    machine->once = schedule(machine, code, count, plans, false);
    machine->each = schedule(machine, code, count, plans, true);
    machine->holds = plans[holds].target;
    machine->doubt = plans[doubt].target;
    return machine;
}

void machine_free(Machine *machine)
{
    g_array_unref(machine->once);
    g_array_unref(machine->each);
    g_free(machine);
}

/* ---- Running ---- */

static guint64 magnitude(guint64 word)
{
    return (gint64)word < 0 ? -word : word;
}

static guint64 mod(guint64 a, guint64 b)
{
    guint64 rest = b ? magnitude(a) % magnitude(b) : 0;
    return rest && (gint64)a < 0 ? magnitude(b) - rest : rest;
}

static guint64 quotient(guint64 a, guint64 b)
{
    if (b <= 1)
        return a;
    guint64 size = (gint64)a < 0 ? ~(~a / magnitude(b)) : a / magnitude(b);
    return (gint64)b < 0 ? -size : size;
}

static guint64 common_factor(guint64 numerator, guint64 denominator)
{
    if (denominator < SMALL_DENOMINATOR)
        return 1;
    for (guint64 rest = magnitude(numerator), next; rest; denominator = rest, rest = next)
        next = denominator % rest;
    return denominator;
}

static __int128 product(guint64 a, guint64 b)
{
    return (__int128)(gint64)a * (gint64)b;
}

#define LANES(opcode, expression)                 \
    case opcode:                                  \
        for (int i = 0; i < n; i++)               \
            to[i] = mask & (guint64)(expression); \
        break

VECTORIZED static void compute(Opcode opcode, guint64 mask, int n, guint64 *restrict to,
                               const guint64 *a, const guint64 *b, const guint64 *c,
                               const guint64 *d)
{
    gint64 unused;
    switch (opcode) {
        LANES(OP_AND, a[i] & b[i]);
        LANES(OP_OR, a[i] | b[i]);
        LANES(OP_XOR, a[i] ^ b[i]);
        LANES(OP_ADD, a[i] + b[i]);
        LANES(OP_SUBTRACT, a[i] - b[i]);
        LANES(OP_MULTIPLY, a[i] * b[i]);
        LANES(OP_SHIFT_LEFT, (a[i] << (b[i] & 63)) & -(guint64)(b[i] < 64));
        LANES(OP_SHIFT_RIGHT, (a[i] >> (b[i] & 63)) & -(guint64)(b[i] < 64));
        LANES(OP_EQUAL, a[i] == b[i]);
        LANES(OP_LESS, (gint64)a[i] < (gint64)b[i]);
        LANES(OP_BELOW, a[i] < b[i]);
        LANES(OP_SELECT, (b[i] & -a[i]) | (c[i] & (a[i] - 1)));
        LANES(OP_QUOTIENT, b[i] ? a[i] / b[i] : G_MAXUINT64);
        LANES(OP_REMAINDER, b[i] ? a[i] % b[i] : a[i]);
        LANES(OP_DIV, quotient(a[i], b[i]));
        LANES(OP_MOD, mod(a[i], b[i]));
        LANES(OP_SUM_OVERFLOWS, (~(a[i] ^ b[i]) & (a[i] ^ (a[i] + b[i]))) >> 63);
        LANES(OP_DIFFERENCE_OVERFLOWS, ((a[i] ^ b[i]) & (a[i] ^ (a[i] - b[i]))) >> 63);
        LANES(OP_PRODUCT_OVERFLOWS, ckd_mul(&unused, (gint64)a[i], (gint64)b[i]));
        LANES(OP_COMMON_FACTOR, common_factor(a[i], b[i]));
        LANES(OP_PRODUCT_LESS, product(a[i], b[i]) < product(c[i], d[i]));
    default:
        break;
    }
}

static guint64 part_of(Value value, Opcode opcode)
{
    if (opcode == OP_IS_LARGE)
        return value.large != NULL;
    return opcode == OP_NUMERATOR ? value.numerator : value.denominator;
}

static void load(const Step *step, const Value *values, int first, int n, guint64 *to)
{
    Opcode opcode = step->instruction.opcode;
    guint64 immediate = step->instruction.immediate;
    if (step->column && opcode == OP_NUMERATOR)
        memcpy(to, step->column->numerators + first, n * sizeof *to);
    else
        for (int i = 0; i < n; i++)
            to[i] = opcode == OP_LITERAL ? immediate
                    : step->column       ? part_of(column_value(step->column, first + i), opcode)
                                         : part_of(values[immediate], opcode);
}

typedef struct {
    const Value *values;
    int lanes;
    guint64 *words; /* so many for each register */
} Registers;

static guint64 *lanes_of(const Registers *registers, int index)
{
    return registers->words + (size_t)index * registers->lanes;
}

static void run_steps(const GArray *steps, const Registers *registers, int first, int n)
{
    for (guint s = 0; s < steps->len; s++) {
        const Step *step = &g_array_index(steps, Step, s);
        const int *from = step->instruction.operands;
        guint64 *to = lanes_of(registers, step->target);
        if (step->instruction.opcode <= OP_IS_LARGE)
            load(step, registers->values, first, n, to);
        else
            compute(step->instruction.opcode, step->instruction.immediate, n, to,
                    lanes_of(registers, from[0]), lanes_of(registers, from[1]),
                    lanes_of(registers, from[2]), lanes_of(registers, from[3]));
    }
}

void machine_run(const Machine *machine, const Value *values, int first, int count, bool *holds,
                 GArray *doubtful)
{
    int lanes = CLAMP(MIN(count, MOST_WORDS / machine->n_registers), 1, MOST_LANES);
    g_autofree guint64 *words = g_new(guint64, (size_t)machine->n_registers * lanes);
    Registers registers = {values, lanes, words};
    const guint64 *verdicts = lanes_of(&registers, machine->holds);
    const guint64 *doubts = lanes_of(&registers, machine->doubt);
    run_steps(machine->once, &registers, first, lanes);
    for (int done = 0; done < count; done += lanes) {
        int n = MIN(lanes, count - done);
        run_steps(machine->each, &registers, first + done, n);
        for (int i = 0; i < n; i++) {
            holds[done + i] = verdicts[i];
            if (doubts[i])
                g_array_append_vals(doubtful, &(int){first + done + i}, 1);
        }
    }
}
