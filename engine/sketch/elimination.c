#include "sketch/elimination.h"

#include "random.h"

enum {
    MOST_UNKNOWNS = 127,
    MOST_HOLES = 8, /* each way to choose those to guess is tried */
    MOST_GUESSED_BITS = 20,
    MOST_WORK = 1 << 29, /* guesses times gates */
    PROBES = 8,          /* rows and guesses on which a choice must come out linear */
};

/* A sum of unknown bits. The lowest is the constant 1. As an equation, it says that it is 0. */
typedef unsigned __int128 Form;

/* In echelon form: each equation is filed under its highest unknown. */
typedef struct {
    Form equations[MOST_UNKNOWNS + 1];
} System;

struct Elimination {
    const Circuit *circuit;
    const Problem *problem;
    GRand *random;
    unsigned guessed; /* a bit for each hole */
    int n_guesses;
    bool *refuted; /* by guess */
    Form *wires;
};

static int highest(Form form)
{
    return form >> 64 ? 127 - __builtin_clzll(form >> 64) : 63 - __builtin_clzll(form);
}

/* 0 if the system implies the equation, 1 if it refutes it, and otherwise what is new in it. */
static Form reduce(const System *system, Form form)
{
    while (form > 1 && system->equations[highest(form)])
        form ^= system->equations[highest(form)];
    return form;
}

/* False if that is a contradiction. */
static bool impose(System *system, Form form)
{
    form = reduce(system, form);
    if (form > 1)
        system->equations[highest(form)] = form;
    return form != 1;
}

static bool value_under(Form form, Form solution)
{
    form &= solution;
    return __builtin_parityll((guint64)form ^ (guint64)(form >> 64));
}

static Form solve_at_random(const System *system, GRand *random)
{
    Form solution = 1;
    for (int u = 1; u <= MOST_UNKNOWNS; u++) {
        Form equation = system->equations[u];
        solution |= (Form)(equation ? value_under(equation, solution) : g_rand_boolean(random))
                    << u;
    }
    return solution;
}

static void set_holes(Elimination *self, unsigned guess)
{
    for (int h = 0, unknown = 1; h < self->problem->outline.n_holes; h++) {
        const int *bits = &self->circuit->first_bit[self->problem->holes[h]];
        for (int wire = bits[0]; wire < bits[1]; wire++)
            if (self->guessed >> h & 1) {
                self->wires[wire] = guess & 1;
                guess >>= 1;
            } else {
                self->wires[wire] = (Form)1 << unknown++;
            }
    }
}

/* False if a wire is not linear in the unknowns. */
static bool run_circuit(Elimination *self, int row)
{
    const Circuit *circuit = self->circuit;
    const Rows *rows = &self->problem->table->rows;
    Form *wires = self->wires;
    for (const Column *column = rows->columns; column < rows->columns + rows->n_columns; column++)
        for (int bit = 0; bit < circuit_width(circuit, column->constant); bit++)
            wires[circuit->first_bit[column->constant] + bit] =
                (guint64)column->numerators[row] >> bit & 1;
    const Gate *gates = (const Gate *)circuit->gates->data;
    for (guint g = 0; g < circuit->gates->len; g++) {
        Form a = wires[gates[g].a], b = wires[gates[g].b], *out = &wires[circuit->first_gate + g];
        if (!gates[g].is_product)
            *out = a ^ b;
        else if (a <= 1 || b <= 1)
            *out = a <= 1 ? b & -a : a & -b;
        else if ((a ^ b) <= 1)
            *out = a == b ? a : 0;
        else
            return false;
    }
    return true;
}

static Form output_equation(const Elimination *self, guint index)
{
    return self->wires[g_array_index(self->circuit->outputs, int, index)] ^ 1;
}

static Answer impose_rows(Elimination *self, System *system, const GArray *rows,
                          const Budget *budget)
{
    for (guint r = 0; r < rows->len; r++) {
        if (budget_must_stop(budget))
            return ANSWER_STOPPED;
        if (!run_circuit(self, g_array_index(rows, int, r)))
            return ANSWER_STALLED;
        for (guint k = 0; k < self->circuit->outputs->len; k++)
            if (!impose(system, output_equation(self, k)))
                return ANSWER_NONE;
    }
    return ANSWER_FOUND;
}

/* Each goal is to break one of some equations. */
static Answer impose_goal(Elimination *self, System *system, Goal goal)
{
    if (goal.fails && !run_circuit(self, *goal.fails))
        return ANSWER_STALLED;
    for (guint k = 0; goal.fails && k < self->circuit->outputs->len; k++)
        if (impose(system, output_equation(self, k) ^ 1))
            return ANSWER_FOUND;
    const Form *bits = &self->wires[self->circuit->first_bit[goal.constant]];
    for (int bit = 0; goal.differs && bit < circuit_width(self->circuit, goal.constant); bit++)
        if (impose(system, bits[bit] ^ (~(guint64)goal.differs->numerator >> bit & 1)))
            return ANSWER_FOUND;
    return goal.fails || goal.differs ? ANSWER_NONE : ANSWER_FOUND;
}

static Filling *read_program(const Elimination *self, Form solution)
{
    Filling *program = filling_new(self->problem);
    for (int h = 0; h < self->problem->outline.n_holes; h++) {
        const int *bits = &self->circuit->first_bit[self->problem->holes[h]];
        guint64 value = 0;
        for (int wire = bits[1] - 1; wire >= bits[0]; wire--)
            value = value << 1 | value_under(self->wires[wire], solution);
        program->values[self->problem->holes[h]].numerator = (gint64)value;
    }
    return program;
}

Answer elimination_find(Elimination *self, const GArray *rows, Goal goal, const Budget *budget,
                        Filling **found)
{
    int start = random_between(self->random, 0, self->n_guesses - 1);
    for (int k = 0; k < self->n_guesses; k++) {
        int guess = (start + k) % self->n_guesses;
        if (self->refuted[guess])
            continue;
        System system = {};
        set_holes(self, guess);
        Answer answer = impose_rows(self, &system, rows, budget);
        self->refuted[guess] = answer == ANSWER_NONE;
        if (answer == ANSWER_FOUND)
            answer = impose_goal(self, &system, goal);
        if (answer == ANSWER_FOUND && found)
            *found = read_program(self, solve_at_random(&system, self->random));
        if (answer != ANSWER_NONE)
            return answer;
    }
    return ANSWER_NONE;
}

void elimination_forget(Elimination *self)
{
    memset(self->refuted, false, self->n_guesses);
}

static int count_bits(const Elimination *self, unsigned holes)
{
    int count = 0;
    for (int h = 0; h < self->problem->outline.n_holes; h++)
        count += holes >> h & 1 ? circuit_width(self->circuit, self->problem->holes[h]) : 0;
    return count;
}

static bool seems_linear(Elimination *self)
{
    for (int probe = 0; probe < PROBES; probe++) {
        set_holes(self, g_rand_int(self->random));
        if (!run_circuit(self,
                         random_between(self->random, 0, self->problem->table->rows.n_rows - 1)))
            return false;
    }
    return true;
}

/* Those with the fewest bits that leave the rest linear. False if there are none. */
static bool choose_holes_to_guess(Elimination *self)
{
    for (int bits = 0;
         bits <= MOST_GUESSED_BITS && (guint64)self->circuit->gates->len << bits <= MOST_WORK;
         bits++)
        for (self->guessed = 0; self->guessed < 1U << self->problem->outline.n_holes;
             self->guessed++)
            if (count_bits(self, self->guessed) == bits &&
                count_bits(self, ~self->guessed) <= MOST_UNKNOWNS && seems_linear(self))
                return true;
    return false;
}

Elimination *elimination_new(const Circuit *circuit, const Problem *problem, guint32 seed)
{
    Elimination *self = g_new(Elimination, 1);
    *self = (Elimination){circuit, problem, g_rand_new_with_seed(seed),
                          .wires = g_new0(Form, circuit->first_gate + circuit->gates->len)};
    self->wires[WIRE_ONE] = 1;
    if (problem->outline.n_holes > MOST_HOLES || !choose_holes_to_guess(self)) {
        elimination_free(self);
        return NULL;
    }
    self->n_guesses = 1 << count_bits(self, self->guessed);
    self->refuted = g_new0(bool, self->n_guesses);
    return self;
}

void elimination_free(Elimination *self)
{
    g_rand_free(self->random);
    g_free(self->refuted);
    g_free(self->wires);
    g_free(self);
}
