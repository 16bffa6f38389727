/* Some order fits a subset and breaks `a < b` exactly when the subset leaves no way up from a to b,
 * that is, when it can still be sorted with `b < a` added. No other relations imply an edge of the
 * task's Hasse diagram, and those edges imply all the rest. So counting the ones that the subset
 * lacks answers most questions with no sorting at all. */
#include "ordering/search.h"

#include "ordering/graph.h"

typedef struct {
    Synthesizer base;
    const Ordering *ordering;
    bool *chosen;
} SortingSynthesizer;

static void constrain(Synthesizer *base, int example)
{
    ((SortingSynthesizer *)base)->chosen[example] = true;
}

static Answer solve(Synthesizer *base, const Budget *budget, void **program, GError **)
{
    const SortingSynthesizer *self = (SortingSynthesizer *)base;
    if (budget_must_stop(budget))
        return ANSWER_STOPPED;
    g_autoptr(GArray) edges = graph_edges(self->ordering, self->chosen);
    *program = graph_sort(self->ordering->base.n_items, edges);
    return *program ? ANSWER_FOUND : ANSWER_NONE;
}

static void free_synthesizer(Synthesizer *base)
{
    g_free(((SortingSynthesizer *)base)->chosen);
    g_free(base);
}

Synthesizer *sorting_synthesizer_new(const RepselTask *task)
{
    SortingSynthesizer *self = g_new(SortingSynthesizer, 1);
    *self = (SortingSynthesizer){.base = {constrain, solve, free_synthesizer, NULL},
                                 .ordering = task->data,
                                 .chosen = g_new0(bool, task->n_examples)};
    return &self->base;
}

typedef struct {
    Checker base;
    const Ordering *ordering;
    bool *chosen;
    bool *essential; /* one example for each edge of the Hasse diagram */
    int n_missing;   /* edges of the diagram that the subset has in neither spelling */
} SortingChecker;

/* Whether the flag is set for the example or for its twin. */
static bool either(const SortingChecker *self, const bool *flags, int example)
{
    if (flags[example])
        return true;
    int twin = ordering_twin(self->ordering, example);
    return twin >= 0 && flags[twin];
}

static bool is_missing(const SortingChecker *self, int example)
{
    return either(self, self->essential, example) && !either(self, self->chosen, example);
}

static void set(Checker *base, int example, bool chosen)
{
    SortingChecker *self = (SortingChecker *)base;
    self->n_missing -= is_missing(self, example);
    self->chosen[example] = chosen;
    self->n_missing += is_missing(self, example);
}

static int first_missing(const SortingChecker *self)
{
    int example = 0;
    while (!self->essential[example] || !is_missing(self, example))
        example++;
    return example;
}

/* An order that breaks the suspect, or NULL. For a missing edge it breaks nothing else, so that the
 * example which it points to is worth adding. */
static int *break_example(const SortingChecker *self, int suspect)
{
    const Ordering *ordering = self->ordering;
    Edge broken = ordering_edge(ordering, suspect);
    g_autoptr(GArray) edges =
        graph_edges(ordering, is_missing(self, suspect) ? NULL : self->chosen);
    for (guint k = edges->len; k-- > 0;) {
        Edge edge = g_array_index(edges, Edge, k);
        if (edge.lower == broken.lower && edge.upper == broken.upper)
            g_array_remove_index_fast(edges, k);
    }
    g_array_append_val(edges, ((Edge){broken.upper, broken.lower}));
    return graph_sort(ordering->base.n_items, edges);
}

static Answer find_witness(Checker *base, int suspect, const Budget *budget, void **program,
                           GError **)
{
    const SortingChecker *self = (SortingChecker *)base;
    if (budget_must_stop(budget))
        return ANSWER_STOPPED;
    if (self->n_missing == 0)
        return ANSWER_NONE;
    if (suspect == ANY_EXAMPLE)
        suspect = first_missing(self);
    if (either(self, self->chosen, suspect))
        return ANSWER_NONE;
    if (!program && is_missing(self, suspect))
        return ANSWER_FOUND;

    g_autofree int *rank = break_example(self, suspect);
    if (!rank)
        return ANSWER_NONE;
    if (program)
        *program = g_steal_pointer(&rank);
    return ANSWER_FOUND;
}

static void free_checker(Checker *base)
{
    SortingChecker *self = (SortingChecker *)base;
    g_free(self->chosen);
    g_free(self->essential);
    g_free(self);
}

Checker *sorting_checker_new(const RepselTask *task, const char *scope)
{
    SortingChecker *self = g_new(SortingChecker, 1);
    *self = (SortingChecker){.base = {set, find_witness, free_checker, .scope = scope},
                             .ordering = task->data,
                             .chosen = g_new0(bool, task->n_examples),
                             .essential = g_new(bool, task->n_examples)};
    repsel_ordering_hasse(task, NULL, self->essential);
    for (int e = 0; e < task->n_examples; e++)
        self->n_missing += self->essential[e];
    return &self->base;
}
