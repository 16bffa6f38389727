#include "dfa/prefix_tree.h"

#include "error.h"
#include "vectorized.h"

enum { MOST_CELLS = 1 << 28, REFUTATION_BITS = 12 };

typedef struct NodePair {
    Node into, from;
    int parent, symbol; /* the earlier pair in the queue that leads here, and how */
} NodePair;

typedef struct Change {
    int cell, before;
} Change;

bool prefix_tree_fits(const RepselTask *task, GError **error)
{
    const RepselStrings *strings = task->data;
    int length = strings->start[strings->n_strings];
    int most = MOST_CELLS / (FIELD_CHILDREN + strings->n_symbols);
    return length <= most ||
           fail(error, REPSEL_ERROR_LIMIT,
                "the strings are %d symbols long in all; the limit for an alphabet of %d is %d",
                length, strings->n_symbols, most);
}

/* Changes are the inner loop of every search, so room for them is made beforehand. */
static void reserve_changes(PrefixTree *tree, size_t count)
{
    if (tree->now.n_changes + count <= tree->trail_capacity)
        return;
    tree->trail_capacity = 2 * (tree->now.n_changes + count);
    tree->trail = g_renew(Change, tree->trail, tree->trail_capacity);
}

static inline void change(PrefixTree *tree, int cell, int value)
{
    tree->trail[tree->now.n_changes++] = (Change){cell, tree->cells[cell]};
    tree->cells[cell] = value;
}

void prefix_tree_undo(PrefixTree *tree, Mark mark)
{
    for (size_t k = tree->now.n_changes; k-- > mark.n_changes;)
        tree->cells[tree->trail[k].cell] = tree->trail[k].before;
    tree->now = mark;
}

static void make_room(PrefixTree *tree)
{
    tree->capacity = 2 * tree->capacity + 64;
    tree->cells = g_renew(int, tree->cells, (size_t)tree->capacity * tree->node_size);
    tree->states = g_renew(Node, tree->states, tree->capacity);
    tree->queue = g_renew(NodePair, tree->queue, tree->capacity);
}

static Node add_node(PrefixTree *tree, int weight)
{
    Node node = tree->now.n_cells;
    tree->now.n_cells += tree->node_size;
    if (tree->now.n_cells > tree->capacity * tree->node_size)
        make_room(tree);
    memset(tree->cells + node, 0, tree->node_size * sizeof(int));
    tree->cells[node + FIELD_WEIGHT] = weight;
    tree->cells[node + FIELD_STATE] = NO_STATE;
    return node;
}

static bool set_label(PrefixTree *tree, Node node, Label label)
{
    Label before = tree->cells[node + FIELD_LABEL];
    if (before == LABEL_NONE)
        change(tree, node + FIELD_LABEL, label);
    return !labels_clash(before, label);
}

/* Where only one state accepts, it is there from the start, and `label` tells it from the rest. */
static bool add_state(PrefixTree *tree, Node node, Label label)
{
    reserve_changes(tree, 2);
    change(tree, node + FIELD_STATE, tree->now.n_states);
    tree->states[tree->now.n_states++] = node;
    return !tree->space->only_last_accepts || set_label(tree, node, label);
}

PrefixTree *prefix_tree_new(const RepselTask *task, const AutomatonSpace *space)
{
    const RepselStrings *strings = task->data;
    PrefixTree *tree = g_new(PrefixTree, 1);
    *tree = (PrefixTree){.strings = strings,
                         .space = space,
                         .node_size = FIELD_CHILDREN + strings->n_symbols,
                         .now = {.n_cells = ROOT},
                         .symbol_bits = strings_symbol_bits(strings),
                         .refutations = g_new0(guint64, 1 << REFUTATION_BITS)};
    make_room(tree);
    add_state(tree, add_node(tree, 0), LABEL_REJECT);
    if (space->only_last_accepts)
        add_state(tree, add_node(tree, 0), LABEL_ACCEPT);
    return tree;
}

void prefix_tree_free(PrefixTree *tree)
{
    g_free(tree->cells);
    g_free(tree->states);
    g_free(tree->queue);
    g_free(tree->trail);
    g_free(tree->refutations);
    g_free(tree);
}

bool prefix_tree_add(PrefixTree *tree, int example, Label label)
{
    const RepselStrings *strings = tree->strings;
    int at = strings->start[example], end = strings->start[example + 1];
    int weight = label != LABEL_NONE;
    reserve_changes(tree, end - at + 2);

    Node node = ROOT;
    for (Node child; at < end && (child = prefix_tree_child(tree, node, strings->symbols[at]));
         at++) {
        node = child;
        change(tree, node + FIELD_WEIGHT, tree->cells[node + FIELD_WEIGHT] + weight);
    }
    if (at == end)
        return set_label(tree, node, label);

    /* Undoing drops new nodes whole, so only the link to the first goes on the trail. */
    Node last = add_node(tree, weight);
    change(tree, node + FIELD_CHILDREN + strings->symbols[at], last);
    while (++at < end) {
        Node child = add_node(tree, weight);
        tree->cells[last + FIELD_CHILDREN + strings->symbols[at]] = child;
        last = child;
    }
    tree->cells[last + FIELD_LABEL] = label;
    return true;
}

bool prefix_tree_promote(PrefixTree *tree, Transition open)
{
    return add_state(tree, tree->cells[open], LABEL_REJECT);
}

/* Fills a cell if it is empty. Whether it is cannot be predicted, so this does not branch.
 * Otherwise it writes to cell 0, which is no node's: to rewrite a state's cells would hold up their
 * readers. */
static inline Change *fill(int *cells, int cell, int value, Change *trail)
{
    int fills = (cells[cell] == 0) & (value != 0);
    *trail = (Change){cell, 0};
    cells[cell & -fills] = value;
    return trail + fills;
}

/* Neighbouring branches of a search try the same merges, and mostly the same suffix refutes them.
 * A suffix is packed with its first symbol lowest, under a 1. Merges may share a slot. */
static guint64 *refutation(const PrefixTree *tree, Transition open, int state)
{
    guint32 hash = ((guint32)open * 0x9e3779b1U + (guint32)state) * 0x9e3779b1U;
    return &tree->refutations[hash >> (32 - REFUTATION_BITS)];
}

static void remember(PrefixTree *tree, Transition open, int state, const NodePair *clash)
{
    guint64 suffix = 1;
    for (; clash > tree->queue; clash = tree->queue + clash->parent) {
        if (suffix >> (63 - tree->symbol_bits))
            return;
        suffix = suffix << tree->symbol_bits | clash->symbol;
    }
    *refutation(tree, open, state) = suffix;
}

static bool recalls_clash(const PrefixTree *tree, Transition open, int state)
{
    const int *cells = tree->cells;
    Node into = tree->states[state], from = cells[open];
    guint64 suffix = *refutation(tree, open, state), mask = (1U << tree->symbol_bits) - 1;
    for (; suffix > 1; suffix >>= tree->symbol_bits) {
        int field = FIELD_CHILDREN + (int)(suffix & mask);
        into = into + field == open ? tree->states[state] : cells[into + field];
        from = cells[from + field];
        if (into == NO_NODE || from == NO_NODE)
            return false;
    }
    return labels_clash(cells[into + FIELD_LABEL], cells[from + FIELD_LABEL]);
}

/* Returns the evidence. Breadth first, because labels are densest near the top. */
UNROLLED int fold_nodes(PrefixTree *tree, Transition open, int state, bool weigh, int node_size)
{
    /* A node of the folded tree hands over its label and weight, or is itself handed over. */
    reserve_changes(tree, 2 * (size_t)tree->capacity + 2);
    int *cells = tree->cells;
    int evidence = 0;
    NodePair *head = tree->queue, *tail = head;
    *tail++ = (NodePair){tree->states[state], cells[open], 0, 0};
    change(tree, open, tree->states[state]);
    Change *trail = tree->trail + tree->now.n_changes;
    for (; head < tail; head++) {
        Node into = head->into, from = head->from;
        if (labels_clash(cells[into + FIELD_LABEL], cells[from + FIELD_LABEL]))
            break;
        evidence += (cells[into + FIELD_LABEL] & cells[from + FIELD_LABEL]) != 0;
        trail = fill(cells, into + FIELD_LABEL, cells[from + FIELD_LABEL], trail);
        if (weigh) {
            *trail++ = (Change){into + FIELD_WEIGHT, cells[into + FIELD_WEIGHT]};
            cells[into + FIELD_WEIGHT] += cells[from + FIELD_WEIGHT];
        }
        for (int field = FIELD_CHILDREN; field < node_size; field++) {
            NodePair children = {cells[into + field], cells[from + field],
                                 (int)(head - tree->queue), field - FIELD_CHILDREN};
            *tail = children;
            tail += (children.into != NO_NODE) & (children.from != NO_NODE);
            trail = fill(cells, into + field, children.from, trail);
        }
    }
    tree->now.n_changes = trail - tree->trail;
    tree->work += (head - tree->queue + 1) * node_size;
    if (head == tail)
        return evidence;
    remember(tree, open, state, head);
    return CLASH;
}

/* Two symbols are so common that they get a copy of their own. */
UNROLLED int fold(PrefixTree *tree, Transition open, int state, bool weigh)
{
    enum { BINARY = FIELD_CHILDREN + 2 };
    return tree->node_size == BINARY ? fold_nodes(tree, open, state, weigh, BINARY)
                                     : fold_nodes(tree, open, state, weigh, tree->node_size);
}

bool prefix_tree_merge(PrefixTree *tree, Transition open, int state)
{
    return fold(tree, open, state, true) != CLASH;
}

int prefix_tree_evidence(PrefixTree *tree, Transition open, int state)
{
    if (recalls_clash(tree, open, state))
        return CLASH;
    Mark mark = tree->now;
    int evidence = fold(tree, open, state, false);
    prefix_tree_undo(tree, mark);
    return evidence;
}

bool prefix_tree_holds(const PrefixTree *tree, int example, Label label)
{
    const RepselStrings *strings = tree->strings;
    Node node = ROOT;
    for (int at = strings->start[example]; node && at < strings->start[example + 1]; at++)
        node = prefix_tree_child(tree, node, strings->symbols[at]);
    return node && (label == LABEL_NONE || tree->cells[node + FIELD_LABEL] == (int)label);
}

Automaton *prefix_tree_automaton(const PrefixTree *tree)
{
    int n_symbols = tree->strings->n_symbols;
    Automaton *automaton = automaton_new(MAX(tree->now.n_states, tree->space->states), n_symbols);
    for (int state = 0; state < tree->now.n_states; state++) {
        Node node = tree->states[state];
        automaton->accepting[state] = tree->cells[node + FIELD_LABEL] == LABEL_ACCEPT;
        for (int symbol = 0; symbol < n_symbols; symbol++) {
            Node child = prefix_tree_child(tree, node, symbol);
            if (child != NO_NODE)
                automaton->next[state * n_symbols + symbol] = tree->cells[child + FIELD_STATE];
        }
    }
    if (tree->space->only_last_accepts)
        automaton_swap_states(automaton, 1, automaton->n_states - 1);
    return automaton;
}
