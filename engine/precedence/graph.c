#include "precedence/graph.h"

#include "precedence/features.h"

static const NodeType ends[LINKS][2] = {
    [LINK_CLAUSE] = {NODE_PROBLEM, NODE_CLAUSE},
    [LINK_POSITIVE_ATOM] = {NODE_CLAUSE, NODE_ATOM},
    [LINK_NEGATIVE_ATOM] = {NODE_CLAUSE, NODE_ATOM},
    [LINK_POSITIVE_EQUALITY] = {NODE_CLAUSE, NODE_EQUALITY},
    [LINK_NEGATIVE_EQUALITY] = {NODE_CLAUSE, NODE_EQUALITY},
    [LINK_CLAUSE_VARIABLE] = {NODE_CLAUSE, NODE_VARIABLE},
    [LINK_PREDICATE] = {NODE_ATOM, NODE_PREDICATE},
    [LINK_FUNCTION] = {NODE_TERM, NODE_FUNCTION},
    [LINK_ATOM_ARGUMENT] = {NODE_ATOM, NODE_ARGUMENT},
    [LINK_TERM_ARGUMENT] = {NODE_TERM, NODE_ARGUMENT},
    [LINK_NEXT_ARGUMENT] = {NODE_ARGUMENT, NODE_ARGUMENT},
    [LINK_ARGUMENT_TERM] = {NODE_ARGUMENT, NODE_TERM},
    [LINK_ARGUMENT_VARIABLE] = {NODE_ARGUMENT, NODE_VARIABLE},
    [LINK_SIDE_TERM] = {NODE_EQUALITY, NODE_TERM},
    [LINK_SIDE_VARIABLE] = {NODE_EQUALITY, NODE_VARIABLE},
};

NodeType edge_source(int edge_type)
{
    return ends[edge_type / 2][edge_type % 2];
}

typedef struct {
    int ends[2];
} Pair;

typedef struct {
    const RepselProblem *problem;
    const Cnf *cnf;
    const Survey *survey;
    GArray *features[NODE_TYPES];
    GArray *pairs[LINKS];
    int *node_of_symbol, *node_of_term;
} Builder;

static int add_node(Builder *builder, NodeType type, Features features)
{
    return (int)g_array_append_val(builder->features[type], features)->len - 1;
}

static void add_link(Builder *builder, Link link, int from, int to)
{
    g_array_append_vals(builder->pairs[link], &(Pair){{from, to}}, 1);
}

static NodeType type_of(const Builder *builder, int term)
{
    int head = cnf_term(builder->cnf, term)->head;
    if (head < 0)
        return head == HEAD_VARIABLE ? NODE_VARIABLE : NODE_EQUALITY;
    return builder->problem->symbols[head].is_predicate ? NODE_ATOM : NODE_TERM;
}

static void add_term(Builder *builder, int index, int clause)
{
    const Term *term = cnf_term(builder->cnf, index);
    NodeType type = type_of(builder, index);
    int node = builder->node_of_term[index] =
        add_node(builder, type, features_of_term(builder->survey, index));
    if (type == NODE_VARIABLE)
        add_link(builder, LINK_CLAUSE_VARIABLE, clause, node);
    if (term->head >= 0)
        add_link(builder, type == NODE_ATOM ? LINK_PREDICATE : LINK_FUNCTION, node,
                 builder->node_of_symbol[term->head]);
    for (int k = 0; k < term->arity; k++) {
        int part = cnf_argument(builder->cnf, term, k);
        bool is_variable = type_of(builder, part) == NODE_VARIABLE;
        if (type == NODE_EQUALITY) {
            add_link(builder, is_variable ? LINK_SIDE_VARIABLE : LINK_SIDE_TERM, node,
                     builder->node_of_term[part]);
            continue;
        }
        int argument = add_node(builder, NODE_ARGUMENT, features_of_argument(term, k));
        add_link(builder, type == NODE_ATOM ? LINK_ATOM_ARGUMENT : LINK_TERM_ARGUMENT, node,
                 argument);
        add_link(builder, is_variable ? LINK_ARGUMENT_VARIABLE : LINK_ARGUMENT_TERM, argument,
                 builder->node_of_term[part]);
        if (k > 0)
            add_link(builder, LINK_NEXT_ARGUMENT, argument - 1, argument);
    }
}

static void add_clause(Builder *builder, const Clause *clause)
{
    int node = add_node(builder, NODE_CLAUSE, features_of_clause(builder->survey, clause));
    add_link(builder, LINK_CLAUSE, 0, node);
    for (int k = 0; k < clause->n_terms; k++)
        add_term(builder, clause->first_term + k, node);
    for (int k = 0; k < clause->n_literals; k++) {
        Literal literal = cnf_literal(builder->cnf, clause, k);
        Link link = type_of(builder, literal.atom) == NODE_ATOM ? LINK_POSITIVE_ATOM
                                                                : LINK_POSITIVE_EQUALITY;
        add_link(builder, link + !literal.positive, node, builder->node_of_term[literal.atom]);
    }
}

/* Lists the nodes at one end of the links, and renumbers that end by its place in the list. */
static void list_nodes(Edges *edges, GArray *pairs, int end, int n_nodes)
{
    g_autofree int *place = g_new0(int, n_nodes + 1);
    for (guint k = 0; k < pairs->len; k++)
        place[g_array_index(pairs, Pair, k).ends[end]]++;
    size_t most = MIN((guint)n_nodes, pairs->len) + 1;
    *edges = (Edges){0, g_new(int, most), g_new0(int, most), g_new(int, pairs->len + 1)};
    for (int node = 0; node < n_nodes; node++)
        if (place[node]) {
            edges->nodes[edges->count] = node;
            edges->start[edges->count + 1] = edges->start[edges->count] + place[node];
            place[node] = edges->count++;
        }
    for (guint k = 0; k < pairs->len; k++) {
        int *node = &g_array_index(pairs, Pair, k).ends[end];
        *node = place[*node];
    }
}

static void sort_edges(Edges *edges, const GArray *pairs, int end)
{
    g_autofree int *next = g_memdup2(edges->start, (edges->count + 1) * sizeof(int));
    for (guint k = 0; k < pairs->len; k++) {
        Pair pair = g_array_index(pairs, Pair, k);
        edges->from[next[pair.ends[end]]++] = pair.ends[!end];
    }
}

static void hand_over(Builder *builder, ProblemGraph *graph)
{
    for (NodeType type = 0; type < NODE_TYPES; type++) {
        graph->size += graph->n_nodes[type] = (int)builder->features[type]->len;
        graph->features[type] = (float *)g_array_free(builder->features[type], FALSE);
    }
    for (size_t link = 0; link < LINKS; link++) {
        Edges *both = &graph->edges[2 * link];
        for (int end = 0; end < 2; end++)
            list_nodes(&both[!end], builder->pairs[link], end, graph->n_nodes[ends[link][end]]);
        for (int end = 0; end < 2; end++)
            sort_edges(&both[!end], builder->pairs[link], end);
        g_array_unref(builder->pairs[link]);
    }
}

ProblemGraph *problem_graph_new(const RepselProblem *problem)
{
    const Cnf *cnf = problem_cnf(problem);
    g_autoptr(Survey) survey = survey_new(problem);
    g_autofree int *node_of_symbol = g_new(int, problem->n_symbols + 1);
    g_autofree int *node_of_term = g_new(int, cnf->terms->len + 1);
    Builder builder = {problem, cnf, survey, .node_of_symbol = node_of_symbol, node_of_term};
    for (NodeType type = 0; type < NODE_TYPES; type++)
        builder.features[type] = g_array_new(FALSE, FALSE, sizeof(Features));
    for (Link link = 0; link < LINKS; link++)
        builder.pairs[link] = g_array_new(FALSE, FALSE, sizeof(Pair));

    ProblemGraph *graph = g_new(ProblemGraph, 1);
    *graph = (ProblemGraph){
        .n_symbols = problem->n_symbols,
        .symbols = {g_new(int, problem->n_symbols + 1), g_new(int, problem->n_symbols + 1)}};
    add_node(&builder, NODE_PROBLEM, features_of_problem(survey));
    for (int s = 0; s < problem->n_symbols; s++) {
        NodeType type = problem->symbols[s].is_predicate ? NODE_PREDICATE : NODE_FUNCTION;
        node_of_symbol[s] = add_node(&builder, type, features_of_symbol(survey, s));
        graph->symbols[type][node_of_symbol[s]] = s;
    }
    for (guint c = 0; c < cnf->clauses->len; c++)
        add_clause(&builder, &g_array_index(cnf->clauses, Clause, c));
    hand_over(&builder, graph);
    return graph;
}

void problem_graph_free(ProblemGraph *graph)
{
    for (NodeType type = 0; type < NODE_TYPES; type++)
        g_free(graph->features[type]);
    for (Edges *edges = graph->edges; edges < graph->edges + EDGE_TYPES; edges++) {
        g_free(edges->nodes);
        g_free(edges->start);
        g_free(edges->from);
    }
    g_free(graph->symbols[NODE_FUNCTION]);
    g_free(graph->symbols[NODE_PREDICATE]);
    g_free(graph);
}
