/* Evidence-driven state merging, after Lang, Pearlmutter and Price. It is run a few times, weighing
 * ever more transitions at each step, and the smallest DFA wins. Work is counted, not timed. */
#include "dfa/merge.h"

#include "dfa/prefix_tree.h"

enum { MOST_BREADTH = 64, BREADTH_GROWTH = 8 };
enum { MOST_WORK = 500 * 1000 * 1000 }; /* for each stage: under a second */
enum { HASTY_STATES = 256 };            /* tried for each transition once the first stage is over */

/* Fills `heaviest` with the open transitions that most strings take. Returns how many. */
static int find_heaviest(const PrefixTree *tree, Transition *heaviest, int most)
{
    int count = 0;
    for (int state = 0; state < tree->now.n_states; state++)
        for (int symbol = 0; symbol < tree->strings->n_symbols; symbol++) {
            Transition open = prefix_tree_transition(tree, state, symbol);
            if (!prefix_tree_is_open(tree, open))
                continue;
            int weight = prefix_tree_weight(tree, open), at = count;
            for (; at > 0 && prefix_tree_weight(tree, heaviest[at - 1]) < weight; at--)
                heaviest[at] = heaviest[at - 1];
            heaviest[at] = open;
            count = MIN(count + 1, most);
        }
    return count;
}

/* Promotes one of the transitions if it has no merge, or else makes the best attested merge. */
static void close_one(PrefixTree *tree, const Transition *open, int count)
{
    Transition best = open[0];
    int best_state = 0, best_evidence = CLASH;
    for (int k = 0; k < count && tree->work < MOST_WORK; k++) {
        bool can_merge = false;
        for (int state = 0; state < tree->now.n_states; state++) {
            int evidence = prefix_tree_evidence(tree, open[k], state);
            can_merge |= evidence != CLASH;
            if (evidence > best_evidence) {
                best = open[k];
                best_state = state;
                best_evidence = evidence;
            }
        }
        if (!can_merge) {
            prefix_tree_promote(tree, open[k]);
            return;
        }
    }
    prefix_tree_merge(tree, best, best_state);
}

/* Returns false if the work ran out first. */
static bool close_by_evidence(PrefixTree *tree, int breadth)
{
    Transition open[MOST_BREADTH + 1];
    while (tree->work < MOST_WORK) {
        int count = find_heaviest(tree, open, breadth);
        if (count == 0)
            return true;
        close_one(tree, open, count);
    }
    return false;
}

/* Tries the newest states, which have the fewest labels to clash with. */
static void close_hastily(PrefixTree *tree, Transition open)
{
    int oldest = MAX(0, tree->now.n_states - HASTY_STATES);
    for (int state = tree->now.n_states - 1; state >= oldest && tree->work < 2 * MOST_WORK; state--)
        if (prefix_tree_evidence(tree, open, state) != CLASH) {
            prefix_tree_merge(tree, open, state);
            return;
        }
    prefix_tree_promote(tree, open);
}

/* A merge may open a transition that was passed over, hence the rounds. */
static void close_the_rest(PrefixTree *tree)
{
    for (bool any = true; any;) {
        any = false;
        for (int state = 0; state < tree->now.n_states; state++)
            for (int symbol = 0; symbol < tree->strings->n_symbols; symbol++) {
                Transition open = prefix_tree_transition(tree, state, symbol);
                if (prefix_tree_is_open(tree, open)) {
                    close_hastily(tree, open);
                    any = true;
                }
            }
    }
}

Automaton *merge_greedily(const RepselTask *task)
{
    Automaton *smallest = NULL;
    bool affordable = true;
    for (int breadth = 1; affordable && breadth <= MOST_BREADTH; breadth *= BREADTH_GROWTH) {
        g_autoptr(PrefixTree) tree = prefix_tree_new(task, &any_automata);
        for (int example = 0; example < task->n_examples; example++)
            prefix_tree_add(tree, example, label_of(task->outputs[example]));
        affordable = close_by_evidence(tree, breadth);
        close_the_rest(tree);
        if (!smallest || tree->now.n_states < smallest->n_states) {
            g_clear_pointer(&smallest, automaton_free);
            smallest = prefix_tree_automaton(tree);
        }
    }
    return smallest;
}
