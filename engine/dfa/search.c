/* Depth-first search over red-blue merges, after Lang's exbar. Each step picks an open transition
 * and tries every state that it can merge into, then a new state. */
#include "dfa/search.h"

enum { NEW_STATE = -1 };

/* Folding costs time for each string, and a few strings a transition refute most foldings. The rest
 * wait until a folding fits those, and are admitted only if it does not fit them. */
enum { STRINGS_PER_TRANSITION = 60 };

/* Counting the merges of every open transition pays only where much hangs on the choice: while at
 * least this many states are still to be made. */
enum { SPARE_STATES_TO_LOOK_AHEAD = 5 };

static constexpr float memory = 0.99F; /* the share of a History that each new branching keeps */

typedef struct {
    int example;
    Label label;
} Requirement;

/* One way to close an open transition, and the moment to go back to first. */
typedef struct {
    Mark mark;
    guint n_added;
    Transition open;
    int state; /* or NEW_STATE */
    int evidence;
} Branch;

/* How widely the search has lately branched on something. */
typedef struct {
    float times, branches;
} History;

typedef struct {
    Transition open; /* 0 if none is open */
    /* That of its state's number and its symbol, and that of the very transition. The first learns
     * sooner, but other branches give the number to other prefixes. */
    History *broad, *own;
} Choice;

struct Search {
    PrefixTree *tree;
    Mark empty;
    int most_states;
    GArray *required; /* those in the tree, then the others admitted, then those that wait */
    guint n_added, n_admitted;
    GArray *branches;        /* yet to be tried, the next one last */
    GArray *broad_histories; /* [state * n_symbols + symbol] */
    GArray *own_histories;   /* by Transition */
    bool alive;              /* the tree has no clash and is not yet branched on */
};

Search *search_new(const RepselTask *task, const AutomatonSpace *space)
{
    Search *search = g_new(Search, 1);
    *search = (Search){.tree = prefix_tree_new(task, space),
                       .required = g_array_new(FALSE, FALSE, sizeof(Requirement)),
                       .branches = g_array_new(FALSE, FALSE, sizeof(Branch)),
                       .broad_histories = g_array_new(FALSE, TRUE, sizeof(History)),
                       .own_histories = g_array_new(FALSE, TRUE, sizeof(History))};
    search->empty = search->tree->now;
    return search;
}

void search_free(Search *search)
{
    prefix_tree_free(search->tree);
    g_array_unref(search->required);
    g_array_unref(search->branches);
    g_array_unref(search->broad_histories);
    g_array_unref(search->own_histories);
    g_free(search);
}

void search_start(Search *search, int most_states)
{
    prefix_tree_undo(search->tree, search->empty);
    g_array_set_size(search->branches, 0);
    search->most_states = most_states;
    search->n_added = 0;
    search->alive = true;
}

void search_require(Search *search, int example, Label label)
{
    Requirement requirement = {example, label};
    g_array_append_val(search->required, requirement);
}

const PrefixTree *search_tree(const Search *search)
{
    return search->tree;
}

void search_reject(Search *search)
{
    search->alive = false;
}

static guint batch_size(const Search *search)
{
    double transitions = (double)search->most_states * search->tree->strings->n_symbols;
    return (guint)MIN(STRINGS_PER_TRANSITION * (transitions + 1), search->required->len);
}

/* Admits a batch of the waiting strings that the tree does not hold. False if there is none. */
static bool admit_misfits(Search *search)
{
    Requirement *required = (Requirement *)search->required->data;
    guint before = search->n_admitted, most = before + batch_size(search);
    for (guint k = before; k < search->required->len && search->n_admitted < most; k++) {
        Requirement waiting = required[k];
        if (!prefix_tree_holds(search->tree, waiting.example, waiting.label)) {
            required[k] = required[search->n_admitted];
            required[search->n_admitted++] = waiting;
        }
    }
    return search->n_admitted > before;
}

static bool add_admitted(Search *search)
{
    while (search->n_added < search->n_admitted) {
        Requirement next = g_array_index(search->required, Requirement, search->n_added++);
        if (!prefix_tree_add(search->tree, next.example, next.label))
            return false;
    }
    return true;
}

static int count_merges(PrefixTree *tree, Transition open, int enough)
{
    int count = 0;
    for (int state = 0; state < tree->now.n_states && count < enough; state++)
        count += prefix_tree_evidence(tree, open, state) != CLASH;
    return count;
}

/* A transition that many strings take, and that has had few branches, is likely to fail soon. */
static float promise(const PrefixTree *tree, Choice choice)
{
    const float trust = 3; /* in the broad history, counted in branchings of the transition's own */
    float usual = (1 + choice.broad->branches) / (1 + choice.broad->times);
    float narrowness = (trust + choice.own->times) / (trust * usual + choice.own->branches);
    return prefix_tree_weight(tree, choice.open) * narrowness * narrowness * narrowness;
}

static History *at_least_so_many(GArray *histories, int count)
{
    return (History *)g_array_set_size(histories, MAX(histories->len, (guint)count))->data;
}

static void note_branching(History *history, guint branches)
{
    *history = (History){memory * history->times + 1, memory * history->branches + (float)branches};
}

/* The open transition with the fewest merges, if those are counted, and then the most promise. */
static Choice choose(Search *search)
{
    PrefixTree *tree = search->tree;
    int n_states = tree->now.n_states, n_symbols = tree->strings->n_symbols;
    History *broad = at_least_so_many(search->broad_histories, n_states * n_symbols);
    History *own = at_least_so_many(search->own_histories, tree->now.n_cells);
    bool look_ahead = search->most_states - n_states >= SPARE_STATES_TO_LOOK_AHEAD;

    Choice best = {};
    int fewest = n_states + 1;
    float most_promise = -1;
    for (int state = 0; state < n_states; state++)
        for (int symbol = 0; symbol < n_symbols && fewest > 0; symbol++, broad++) {
            Transition open = prefix_tree_transition(tree, state, symbol);
            if (!prefix_tree_is_open(tree, open))
                continue;
            Choice choice = {open, broad, &own[open]};
            float its_promise = promise(tree, choice);
            int too_many = fewest + (its_promise > most_promise);
            int count = look_ahead ? count_merges(tree, open, too_many) : n_states;
            if (count < too_many) {
                best = choice;
                fewest = count;
                most_promise = its_promise;
            }
        }
    return best;
}

/* Stacks the ways to close a transition so that the best attested comes off first. */
static void branch_on(Search *search, Choice choice)
{
    PrefixTree *tree = search->tree;
    GArray *branches = search->branches;
    guint before = branches->len;
    Branch branch = {tree->now, search->n_added, choice.open, NEW_STATE, CLASH};
    if (tree->now.n_states < search->most_states)
        g_array_append_val(branches, branch);
    for (branch.state = 0; branch.state < tree->now.n_states; branch.state++) {
        branch.evidence = prefix_tree_evidence(tree, choice.open, branch.state);
        if (branch.evidence == CLASH)
            continue;
        guint at = before;
        while (at < branches->len && g_array_index(branches, Branch, at).evidence < branch.evidence)
            at++;
        g_array_insert_val(branches, at, branch);
    }
    note_branching(choice.broad, branches->len - before);
    note_branching(choice.own, branches->len - before);
}

static bool take_branch(Search *search)
{
    Branch branch = g_array_index(search->branches, Branch, search->branches->len - 1);
    g_array_set_size(search->branches, search->branches->len - 1);
    prefix_tree_undo(search->tree, branch.mark);
    search->n_added = branch.n_added;
    return branch.state == NEW_STATE ? prefix_tree_promote(search->tree, branch.open)
                                     : prefix_tree_merge(search->tree, branch.open, branch.state);
}

Answer search_run(Search *search, const Budget *budget)
{
    search->n_admitted = MAX(search->n_admitted, batch_size(search));
    for (unsigned conflicts = 0; !budget_must_stop(budget);) {
        guint n_branches = search->branches->len;
        if (search->alive && add_admitted(search)) {
            Choice choice = choose(search);
            if (choice.open)
                branch_on(search, choice);
            else if (admit_misfits(search))
                continue;
            else
                return ANSWER_FOUND;
        }
        search->alive = false;
        if (search->branches->len == 0)
            return ANSWER_NONE;
        conflicts += search->branches->len == n_branches;
        if (budget->conflicts && conflicts > budget->conflicts)
            return ANSWER_STALLED;
        search->alive = take_branch(search);
    }
    return ANSWER_STOPPED;
}
