#include "dfa/clique.h"

/* Deeper prefixes have too few strings below them to be told apart. */
enum { MOST_CANDIDATES = 2000 };
/* Long strings that repeat themselves would otherwise be compared in full from every prefix. */
enum { MOST_SUFFIXES = 1000 };

bool clique_excludes(const Clique *clique, int member, Node node)
{
    const PrefixTree *tree = clique->tree;
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Node));
    g_array_append_vals(pairs, (Node[]){g_array_index(clique->members, Node, member), node}, 2);
    for (guint at = 0; at < MIN(pairs->len, 2 * MOST_SUFFIXES); at += 2) {
        Node a = g_array_index(pairs, Node, at), b = g_array_index(pairs, Node, at + 1);
        if (labels_clash(tree->cells[a + FIELD_LABEL], tree->cells[b + FIELD_LABEL]))
            return true;
        for (int symbol = 0; symbol < tree->strings->n_symbols; symbol++) {
            Node next[] = {prefix_tree_child(tree, a, symbol), prefix_tree_child(tree, b, symbol)};
            if (next[0] != NO_NODE && next[1] != NO_NODE)
                g_array_append_vals(pairs, next, 2);
        }
    }
    return false;
}

static bool all_exclude(const Clique *clique, Node node)
{
    for (guint member = 0; member < clique->members->len; member++)
        if (!clique_excludes(clique, member, node))
            return false;
    return true;
}

Clique *clique_new(const RepselTask *task, const GArray *examples)
{
    PrefixTree *tree = prefix_tree_new(task, &any_automata);
    for (guint k = 0; k < examples->len; k++) {
        int example = g_array_index(examples, int, k);
        prefix_tree_add(tree, example, label_of(task->outputs[example]));
    }
    Clique *clique = g_new(Clique, 1);
    *clique = (Clique){tree, g_array_new(FALSE, FALSE, sizeof(Node))};

    Node queue[MOST_CANDIDATES] = {ROOT};
    for (int head = 0, tail = 1; head < tail; head++) {
        if (all_exclude(clique, queue[head]))
            g_array_append_val(clique->members, queue[head]);
        for (int symbol = 0; symbol < tree->strings->n_symbols && tail < MOST_CANDIDATES; symbol++)
            if (prefix_tree_child(tree, queue[head], symbol) != NO_NODE)
                queue[tail++] = prefix_tree_child(tree, queue[head], symbol);
    }
    return clique;
}

void clique_free(Clique *clique)
{
    prefix_tree_free(clique->tree);
    g_array_unref(clique->members);
    g_free(clique);
}
