/* DFAs as clauses. There is a literal for each state's acceptance, for each target of each
 * transition, and for each state that each prefix may end in. A prefix's state and the transition
 * give the next prefix's state.
 *
 * Renumbering states changes nothing, so the numbers are fixed: the clique's members take the
 * first ones, and the other states are numbered as they first appear in the transition table. Where
 * only the last state accepts, the clauses ask for one that is not the start, and decoding makes it
 * the last. */
#include "dfa/encoding.h"

#include "error.h"

enum { MOST_CLAUSES = 4 * 1000 * 1000 };

typedef struct {
    Clauses base;
    const RepselTask *task;
    const AutomatonSpace *space;
    int n_states, n_symbols;
    Clique *clique;
    Lit *accepts;        /* [state] */
    Lit *leads;          /* [(state * n_symbols + symbol) * n_states + target] */
    GHashTable *ends_in; /* a node of the clique's tree -> Lit[state] */
} Encoding;

static Lit *fresh_lits(Solver *solver, int count)
{
    Lit *lits = g_new(Lit, count);
    for (int k = 0; k < count; k++)
        lits[k] = solver_fresh(solver);
    return lits;
}

static void exactly_one(Solver *solver, const Lit *lits, int count)
{
    solver_add(solver, lits, count);
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            CLAUSE(solver, -lits[a], -lits[b]);
}

static const Lit *targets(const Encoding *self, int state, int symbol)
{
    return self->leads + (state * self->n_symbols + symbol) * self->n_states;
}

/* No transition leads to `state` before one has led to the state below it. */
static void appear_in_order(Encoding *self, int state)
{
    Solver *solver = self->base.solver;
    Lit seen = LIT_FALSE;
    for (int k = 0; k < self->n_states * self->n_symbols; k++) {
        const Lit *leads = self->leads + k * self->n_states;
        CLAUSE(solver, -leads[state], seen);
        Lit seen_now = solver_fresh(solver);
        CLAUSE(solver, -seen_now, seen, leads[state - 1]);
        seen = seen_now;
    }
}

static Lit *place_prefix(Encoding *self, Node node)
{
    Lit *lits = g_new(Lit, self->n_states);
    for (int state = 0; state < self->n_states; state++) {
        bool excluded =
            state < (int)self->clique->members->len && clique_excludes(self->clique, state, node);
        lits[state] = excluded ? LIT_FALSE : solver_fresh(self->base.solver);
    }
    for (guint member = 0; member < self->clique->members->len; member++)
        if (g_array_index(self->clique->members, Node, member) == node)
            CLAUSE(self->base.solver, lits[member]);
    exactly_one(self->base.solver, lits, self->n_states);
    g_hash_table_insert(self->ends_in, GINT_TO_POINTER(node), lits);
    return lits;
}

static void link_prefixes(Encoding *self, const Lit *before, int symbol, const Lit *after)
{
    for (int state = 0; state < self->n_states; state++) {
        const Lit *leads = targets(self, state, symbol);
        for (int target = 0; target < self->n_states; target++) {
            CLAUSE(self->base.solver, -before[state], -leads[target], after[target]);
            CLAUSE(self->base.solver, -before[state], -after[target], leads[target]);
        }
    }
}

static const Lit *encode_string(Encoding *self, int example)
{
    PrefixTree *tree = self->clique->tree;
    const RepselStrings *strings = tree->strings;
    prefix_tree_add(tree, example, LABEL_NONE);
    Node node = ROOT;
    const Lit *before = g_hash_table_lookup(self->ends_in, GINT_TO_POINTER(ROOT));
    for (int at = strings->start[example]; at < strings->start[example + 1]; at++) {
        node = prefix_tree_child(tree, node, strings->symbols[at]);
        const Lit *after = g_hash_table_lookup(self->ends_in, GINT_TO_POINTER(node));
        if (!after) {
            after = place_prefix(self, node);
            link_prefixes(self, before, strings->symbols[at], after);
        }
        before = after;
    }
    return before;
}

static Lit right(Clauses *base, int example)
{
    Encoding *self = (Encoding *)base;
    const Lit *ends_in = encode_string(self, example);
    Lit accepted = solver_fresh(base->solver);
    for (int state = 0; state < self->n_states; state++) {
        CLAUSE(base->solver, -ends_in[state], -self->accepts[state], accepted);
        CLAUSE(base->solver, -ends_in[state], self->accepts[state], -accepted);
    }
    return self->task->outputs[example] ? accepted : -accepted;
}

static int true_one(const Solver *solver, const Lit *lits)
{
    int k = 0;
    while (!solver_value(solver, lits[k]))
        k++;
    return k;
}

static void *decode(Clauses *base)
{
    Encoding *self = (Encoding *)base;
    Automaton *automaton = automaton_new(self->n_states, self->n_symbols);
    for (int state = 0; state < self->n_states; state++) {
        automaton->accepting[state] = solver_value(base->solver, self->accepts[state]);
        for (int symbol = 0; symbol < self->n_symbols; symbol++)
            automaton->next[state * self->n_symbols + symbol] =
                true_one(base->solver, targets(self, state, symbol));
    }
    if (self->space->only_last_accepts)
        automaton_swap_states(automaton, true_one(base->solver, self->accepts), self->n_states - 1);
    return automaton;
}

static void free_encoding(Clauses *base)
{
    Encoding *self = (Encoding *)base;
    solver_free(base->solver);
    clique_free(self->clique);
    g_free(self->accepts);
    g_free(self->leads);
    g_hash_table_unref(self->ends_in);
    g_free(self);
}

Clauses *dfa_clauses_new(const RepselTask *task, const AutomatonSpace *space, int n_states,
                         Clique *clique, const RepselOptions *options, GError **error)
{
    Solver *solver = solver_new(options->solver, (guint32)options->seed, error);
    if (!solver) {
        clique_free(clique);
        return NULL;
    }
    int n_symbols = clique->tree->strings->n_symbols;
    Encoding *self = g_new(Encoding, 1);
    *self = (Encoding){.base = {solver, right, decode, free_encoding},
                       .task = task,
                       .space = space,
                       .n_states = n_states,
                       .n_symbols = n_symbols,
                       .clique = clique,
                       .ends_in = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    self->accepts = fresh_lits(solver, n_states);
    self->leads = fresh_lits(solver, n_states * n_symbols * n_states);
    for (int k = 0; k < n_states * n_symbols; k++)
        exactly_one(solver, self->leads + k * n_states, n_states);
    for (int state = (int)clique->members->len + 1; state < n_states; state++)
        appear_in_order(self, state);
    if (space->only_last_accepts) {
        exactly_one(solver, self->accepts, n_states);
        CLAUSE(solver, -self->accepts[0]);
    }
    place_prefix(self, ROOT);
    return &self->base;
}

bool dfa_clauses_fit(const RepselTask *task, int n_states, int length, GError **error)
{
    const RepselStrings *strings = task->data;
    double rows = length + (double)n_states * strings->n_symbols;
    return rows * n_states * n_states <= MOST_CLAUSES ||
           fail(error, REPSEL_ERROR_LIMIT,
                "%d states and strings of %d symbols in all make too many clauses; "
                "try --solver search",
                n_states, length);
}
