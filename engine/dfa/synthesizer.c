/* Finds a smallest DFA by trying one number of states after another. More examples never need
 * fewer states, so a number once refuted stays refuted, for the whole task too. */
#include "dfa/encoding.h"
#include "dfa/merge.h"
#include "dfa/search.h"
#include "dfa/synthesis.h"

typedef struct {
    Synthesizer base;
    const RepselTask *task;
    const AutomatonSpace *space;
    RepselOptions options;
    GArray *examples;
    int length; /* of all of them together */
    int n_states, most_states;

    Search *search;       /* NULL if the solver is another */
    Synthesizer *clauses; /* for `n_states`, once they are needed */
    guint n_encoded;
} DfaSynthesizer;

static void constrain(Synthesizer *base, int example)
{
    DfaSynthesizer *self = (DfaSynthesizer *)base;
    const RepselStrings *strings = self->task->data;
    g_array_append_val(self->examples, example);
    if (self->search)
        search_require(self->search, example, label_of(self->task->outputs[example]));
    self->length += strings->start[example + 1] - strings->start[example];
}

static Answer attempt_by_search(DfaSynthesizer *self, const Budget *budget, void **program)
{
    Answer answer = search_run(self->search, budget);
    if (answer == ANSWER_FOUND)
        *program = prefix_tree_automaton(search_tree(self->search));
    return answer;
}

/* Goes straight to the size of the clique, if that is larger. */
static Answer encode_space(DfaSynthesizer *self, GError **error)
{
    g_autoptr(Clique) clique = clique_new(self->task, self->examples);
    self->n_states = MAX(self->n_states, (int)clique->members->len);
    if (self->n_states > self->most_states)
        return ANSWER_NONE;
    if (!dfa_clauses_fit(self->task, self->n_states, self->length, error))
        return ANSWER_FAILED;
    Clauses *clauses = dfa_clauses_new(self->task, self->space, self->n_states,
                                       g_steal_pointer(&clique), &self->options, error);
    if (!clauses)
        return ANSWER_FAILED;
    self->clauses = clause_synthesizer_new(clauses);
    return ANSWER_FOUND;
}

static Answer attempt_by_clauses(DfaSynthesizer *self, const Budget *budget, void **program,
                                 GError **error)
{
    Answer ready = self->clauses ? ANSWER_FOUND : encode_space(self, error);
    if (ready != ANSWER_FOUND)
        return ready;
    if (!dfa_clauses_fit(self->task, self->n_states, self->length, error))
        return ANSWER_FAILED;
    while (self->n_encoded < self->examples->len) {
        if (budget_must_stop(budget))
            return ANSWER_STOPPED;
        self->clauses->constrain(self->clauses,
                                 g_array_index(self->examples, int, self->n_encoded++));
    }
    return self->clauses->solve(self->clauses, budget, program, error);
}

static void begin_attempt(DfaSynthesizer *self, int n_states)
{
    self->n_states = n_states;
    if (self->search)
        search_start(self->search, n_states);
    if (self->clauses)
        self->clauses->free(g_steal_pointer(&self->clauses));
    self->n_encoded = 0;
}

static Answer solve(Synthesizer *base, const Budget *budget, void **program, GError **error)
{
    DfaSynthesizer *self = (DfaSynthesizer *)base;
    for (; self->n_states <= self->most_states; begin_attempt(self, self->n_states + 1)) {
        Answer answer = self->search ? attempt_by_search(self, budget, program)
                                     : attempt_by_clauses(self, budget, program, error);
        if (answer == ANSWER_FOUND && !self->space->states)
            ((Automaton *)*program)->lower_bound = self->n_states;
        if (answer != ANSWER_NONE)
            return answer;
    }
    return ANSWER_NONE;
}

static void *settle(Synthesizer *base)
{
    DfaSynthesizer *self = (DfaSynthesizer *)base;
    if (self->space->states)
        return NULL;
    g_autoptr(Automaton) automaton = merge_greedily(self->task);
    automaton->lower_bound = self->n_states;
    return automaton->n_states <= self->most_states ? g_steal_pointer(&automaton) : NULL;
}

static void free_synthesizer(Synthesizer *base)
{
    DfaSynthesizer *self = (DfaSynthesizer *)base;
    g_clear_pointer(&self->search, search_free);
    if (self->clauses)
        self->clauses->free(self->clauses);
    g_array_unref(self->examples);
    g_free(self);
}

/* The most states that the space and the options allow; 0 for any number. */
static int stated_states(const AutomatonSpace *space, const RepselOptions *options)
{
    return space->states ? space->states : options->states;
}

Synthesizer *dfa_synthesizer_new(const RepselTask *task, const void *space,
                                 const RepselOptions *options, GError **error)
{
    if (!prefix_tree_fits(task, error))
        return NULL;
    int stated = stated_states(space, options);
    DfaSynthesizer *self = g_new(DfaSynthesizer, 1);
    *self = (DfaSynthesizer){.base = {constrain, solve, free_synthesizer, settle},
                             .task = task,
                             .space = space,
                             .options = *options,
                             .examples = g_array_new(FALSE, FALSE, sizeof(int)),
                             .most_states = stated ? stated : G_MAXINT};
    self->search = dfa_uses_search(options) ? search_new(task, space) : NULL;
    begin_attempt(self, MAX(1, self->space->states));
    return &self->base;
}

Answer dfa_states_in_scope(const RepselTask *task, const AutomatonSpace *space,
                           const RepselOptions *options, const Budget *budget, int *n_states,
                           GError **error)
{
    *n_states = stated_states(space, options);
    if (*n_states)
        return ANSWER_FOUND;
    Synthesizer *synthesizer = dfa_synthesizer_new(task, space, &(RepselOptions){}, error);
    if (!synthesizer)
        return ANSWER_FAILED;
    for (int example = 0; example < task->n_examples; example++)
        constrain(synthesizer, example);
    g_autoptr(Automaton) smallest = NULL;
    Answer answer = solve(synthesizer, budget, (void **)&smallest, error);
    if (smallest)
        *n_states = smallest->n_states;
    free_synthesizer(synthesizer);
    return answer;
}
