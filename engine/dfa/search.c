#include "dfa/search.h"

enum { NEW_STATE = -1 };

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

struct Search {
    PrefixTree *tree;
    int most_states;
    GArray *required;
    guint n_added;    /* how many of those the tree holds */
    GArray *branches; /* yet to be tried, the next one last */
    bool alive;       /* the tree has no clash and is not yet branched on */
};

Search *search_new(const RepselTask *task, const AutomatonSpace *space, int most_states)
{
    Search *search = g_new(Search, 1);
    *search = (Search){.tree = prefix_tree_new(task, space),
                       .most_states = most_states,
                       .required = g_array_new(FALSE, FALSE, sizeof(Requirement)),
                       .branches = g_array_new(FALSE, FALSE, sizeof(Branch)),
                       .alive = true};
    return search;
}

void search_free(Search *search)
{
    prefix_tree_free(search->tree);
    g_array_unref(search->required);
    g_array_unref(search->branches);
    g_free(search);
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

static bool add_required(Search *search)
{
    while (search->n_added < search->required->len) {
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

/* The open transition with the fewest merges; 0 if none is open. */
static Transition choose(PrefixTree *tree)
{
    Transition best = 0;
    int fewest = G_MAXINT - 1;
    for (int state = 0; state < tree->now.n_states && fewest > 0; state++)
        for (int symbol = 0; symbol < tree->strings->n_symbols && fewest > 0; symbol++) {
            Transition open = prefix_tree_transition(tree, state, symbol);
            if (!prefix_tree_is_open(tree, open))
                continue;
            bool heavier = best && prefix_tree_weight(tree, open) > prefix_tree_weight(tree, best);
            int count = count_merges(tree, open, fewest + heavier);
            if (count < fewest + heavier) {
                best = open;
                fewest = count;
            }
        }
    return best;
}

/* Stacks the ways to close a transition so that the best attested comes off first. */
static void branch_on(Search *search, Transition open)
{
    PrefixTree *tree = search->tree;
    GArray *branches = search->branches;
    Branch branch = {tree->now, search->n_added, open, NEW_STATE, CLASH};
    if (tree->now.n_states < search->most_states)
        g_array_append_val(branches, branch);
    guint first = branches->len;
    for (branch.state = 0; branch.state < tree->now.n_states; branch.state++) {
        branch.evidence = prefix_tree_evidence(tree, open, branch.state);
        if (branch.evidence == CLASH)
            continue;
        guint at = first;
        while (at < branches->len && g_array_index(branches, Branch, at).evidence < branch.evidence)
            at++;
        g_array_insert_val(branches, at, branch);
    }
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
    for (unsigned conflicts = 0; !budget_must_stop(budget);) {
        guint n_branches = search->branches->len;
        if (search->alive && add_required(search)) {
            Transition open = choose(search->tree);
            if (!open)
                return ANSWER_FOUND;
            branch_on(search, open);
        }
        if (search->branches->len == 0) {
            search->alive = false;
            return ANSWER_NONE;
        }
        conflicts += search->branches->len == n_branches;
        search->alive = take_branch(search);
        if (budget->conflicts && conflicts >= budget->conflicts)
            return ANSWER_STALLED;
    }
    return ANSWER_STOPPED;
}
