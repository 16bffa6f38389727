/* The prefix tree of some of a task's strings, which red-blue merging folds into a DFA.
 *
 * Some nodes are states (red), the root first. A transition from a state to any other node (blue)
 * is open, and what hangs from it is still a tree. Closing it either promotes that node to a state
 * or folds its tree into one. Every change can be undone. */
#pragma once

#include "dfa/automaton.h"

typedef enum { LABEL_NONE, LABEL_REJECT, LABEL_ACCEPT } Label;

/* The position of a node's fields in the tree's cells. */
typedef int Node;
enum { NO_NODE = 0, ROOT = 1 };
enum {
    FIELD_LABEL,
    FIELD_WEIGHT, /* how many labelled strings pass through */
    FIELD_STATE,  /* its number, or NO_STATE */
    FIELD_CHILDREN,
};
enum { NO_STATE = -1 };

/* The cell that holds where one symbol leads from one state. */
typedef int Transition;

typedef struct {
    int n_cells, n_states;
    size_t n_changes;
} Mark;

/* Read the fields freely; only the functions below write them. */
typedef struct {
    const RepselStrings *strings;
    const AutomatonSpace *space;
    int node_size;
    int *cells;
    Node *states;
    Mark now;
    guint64 work; /* cells that folding has visited */

    int capacity; /* in nodes, of the cells, the states and the queue */
    struct NodePair *queue;
    struct Change *trail;
    size_t trail_capacity;
    guint64 *refutations; /* suffixes that have lately refuted merges */
    int symbol_bits;
} PrefixTree;

/* Fails with REPSEL_ERROR_LIMIT if the tree of all the task's strings might be too large. */
bool prefix_tree_fits(const RepselTask *task, GError **error);

PrefixTree *prefix_tree_new(const RepselTask *task, const AutomatonSpace *space);
void prefix_tree_free(PrefixTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PrefixTree, prefix_tree_free)

/* These three return false if two labels clash, and must then be undone. */
bool prefix_tree_add(PrefixTree *tree, int example, Label label);
bool prefix_tree_promote(PrefixTree *tree, Transition open);
bool prefix_tree_merge(PrefixTree *tree, Transition open, int state);

/* How many pairs of labels would agree in that merge, or CLASH. Changes nothing. */
enum { CLASH = -1 };
int prefix_tree_evidence(PrefixTree *tree, Transition open, int state);

/* Goes back to when `mark` was the tree's `now`. */
void prefix_tree_undo(PrefixTree *tree, Mark mark);

/* Whether adding the string would neither extend the tree nor set or contradict a label. */
bool prefix_tree_holds(const PrefixTree *tree, int example, Label label);

/* The DFA of a tree with no open transition. Missing transitions lead to the start, and states
 * without a label reject. */
Automaton *prefix_tree_automaton(const PrefixTree *tree);

static inline Label label_of(bool accepted)
{
    return accepted ? LABEL_ACCEPT : LABEL_REJECT;
}

static inline bool labels_clash(Label a, Label b)
{
    return (a | b) == (LABEL_ACCEPT | LABEL_REJECT);
}

static inline Node prefix_tree_child(const PrefixTree *tree, Node node, int symbol)
{
    return tree->cells[node + FIELD_CHILDREN + symbol];
}

static inline Transition prefix_tree_transition(const PrefixTree *tree, int state, int symbol)
{
    return tree->states[state] + FIELD_CHILDREN + symbol;
}

static inline bool prefix_tree_is_open(const PrefixTree *tree, Transition transition)
{
    Node node = tree->cells[transition];
    return node != NO_NODE && tree->cells[node + FIELD_STATE] == NO_STATE;
}

static inline int prefix_tree_weight(const PrefixTree *tree, Transition open)
{
    return tree->cells[tree->cells[open] + FIELD_WEIGHT];
}
