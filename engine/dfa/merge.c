#include "dfa/merge.h"

#include "dfa/prefix_tree.h"

Automaton *merge_greedily(const RepselTask *task)
{
    g_autoptr(PrefixTree) tree = prefix_tree_new(task, &any_automata);
    for (int example = 0; example < task->n_examples; example++)
        prefix_tree_add(tree, example, label_of(task->outputs[example]));
    for (int from = 0; from < tree->now.n_states; from++)
        for (int symbol = 0; symbol < tree->strings->n_symbols; symbol++) {
            Transition open = prefix_tree_transition(tree, from, symbol);
            if (!prefix_tree_is_open(tree, open))
                continue;
            int state = 0;
            while (state < tree->now.n_states && prefix_tree_evidence(tree, open, state) == CLASH)
                state++;
            if (state < tree->now.n_states)
                prefix_tree_merge(tree, open, state);
            else
                prefix_tree_promote(tree, open);
        }
    return prefix_tree_automaton(tree);
}
