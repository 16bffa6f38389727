/* Decides whether a DFA of the size in scope fits a subset and fails another string. */
#include "dfa/encoding.h"
#include "dfa/search.h"
#include "dfa/synthesis.h"

typedef struct {
    Checker base;
    const RepselTask *task;
    const AutomatonSpace *space;
    RepselOptions options;
    bool *chosen;
    int n_states;     /* 0 until the first question */
    Checker *clauses; /* from then on, unless the solver is the search */
    char scope[64];
} DfaChecker;

static void set(Checker *base, int example, bool chosen)
{
    DfaChecker *self = (DfaChecker *)base;
    self->chosen[example] = chosen;
    if (self->clauses)
        self->clauses->set(self->clauses, example, chosen);
}

/* The first string that the folding does not yet get right; -1 if there is none. */
static int first_in_doubt(const DfaChecker *self, const PrefixTree *tree)
{
    for (int example = 0; example < self->task->n_examples; example++)
        if (!prefix_tree_holds(tree, example, label_of(self->task->outputs[example])))
            return example;
    return -1;
}

/* Goes through the foldings of the subset. A string that leaves one is made part of the search,
 * without its label, so that every way to continue its path is tried. */
static Answer search_for_any_mistake(const DfaChecker *self, Search *search, const Budget *budget)
{
    Answer answer;
    while ((answer = search_run(search, budget)) == ANSWER_FOUND) {
        int example = first_in_doubt(self, search_tree(search));
        if (example < 0) {
            search_reject(search);
        } else if (!prefix_tree_holds(search_tree(search), example, LABEL_NONE)) {
            search_require(search, example, LABEL_NONE);
        } else {
            /* It ends in a state that has the wrong label, or is free to take it. */
            search_require(search, example, label_of(!self->task->outputs[example]));
            return search_run(search, budget);
        }
    }
    return answer;
}

static Answer search_for_witness(const DfaChecker *self, int suspect, const Budget *budget,
                                 void **program)
{
    const RepselTask *task = self->task;
    if (!memchr(self->chosen, false, task->n_examples))
        return ANSWER_NONE;
    g_autoptr(Search) search = search_new(task, self->space);
    search_start(search, self->n_states);
    if (suspect != ANY_EXAMPLE)
        search_require(search, suspect, label_of(!task->outputs[suspect]));
    for (int example = 0; example < task->n_examples; example++)
        if (self->chosen[example])
            search_require(search, example, label_of(task->outputs[example]));
    Answer answer = suspect == ANY_EXAMPLE ? search_for_any_mistake(self, search, budget)
                                           : search_run(search, budget);
    if (answer == ANSWER_FOUND && program)
        *program = prefix_tree_automaton(search_tree(search));
    return answer;
}

/* Examples come and go, so the clique rests on none of them. */
static bool encode(DfaChecker *self, GError **error)
{
    const RepselTask *task = self->task;
    const RepselStrings *strings = task->data;
    if (!dfa_clauses_fit(task, self->n_states, strings->start[strings->n_strings], error))
        return false;
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(int));
    Clauses *clauses = dfa_clauses_new(task, self->space, self->n_states, clique_new(task, none),
                                       &self->options, error);
    if (!clauses)
        return false;
    self->clauses = clause_checker_new(clauses, task->n_examples, self->scope);
    for (int example = 0; example < task->n_examples; example++)
        if (self->chosen[example])
            self->clauses->set(self->clauses, example, true);
    return true;
}

static Answer prepare(DfaChecker *self, const Budget *budget, GError **error)
{
    Answer answer = dfa_states_in_scope(self->task, self->space, &self->options, budget,
                                        &self->n_states, error);
    if (answer != ANSWER_FOUND)
        return answer;
    g_snprintf(self->scope, sizeof self->scope, "DFAs of %s%d state%s%s",
               self->space->states ? "" : "at most ", self->n_states,
               self->n_states == 1 ? "" : "s",
               self->space->only_last_accepts ? " where only the last accepts" : "");
    self->base.scope = self->scope;
    return dfa_uses_search(&self->options) || encode(self, error) ? ANSWER_FOUND : ANSWER_FAILED;
}

static Answer find_witness(Checker *base, int suspect, const Budget *budget, void **program,
                           GError **error)
{
    DfaChecker *self = (DfaChecker *)base;
    Answer ready = self->n_states ? ANSWER_FOUND : prepare(self, budget, error);
    if (ready != ANSWER_FOUND)
        return ready;
    return self->clauses
               ? self->clauses->find_witness(self->clauses, suspect, budget, program, error)
               : search_for_witness(self, suspect, budget, program);
}

static void free_checker(Checker *base)
{
    DfaChecker *self = (DfaChecker *)base;
    if (self->clauses)
        self->clauses->free(self->clauses);
    g_free(self->chosen);
    g_free(self);
}

Checker *dfa_checker_new(const RepselTask *task, const void *space, const RepselOptions *options,
                         GError **error)
{
    if (!prefix_tree_fits(task, error))
        return NULL;
    DfaChecker *self = g_new(DfaChecker, 1);
    *self = (DfaChecker){.base = {.set = set, .find_witness = find_witness, .free = free_checker},
                         .task = task,
                         .space = space,
                         .options = *options,
                         .chosen = g_new0(bool, task->n_examples)};
    return &self->base;
}
