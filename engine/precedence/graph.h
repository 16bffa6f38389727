/* A problem as a graph, for the network to read. It depends on no name, and on no order of clauses,
 * literals or the sides of an equation. */
#pragma once

#include "precedence/problem.h"

typedef enum {
    NODE_FUNCTION,
    NODE_PREDICATE,
    NODE_VARIABLE,
    NODE_TERM,
    NODE_ARGUMENT,
    NODE_ATOM,
    NODE_EQUALITY,
    NODE_CLAUSE,
    NODE_PROBLEM,
    NODE_TYPES,
} NodeType;

typedef enum {
    LINK_CLAUSE,
    LINK_POSITIVE_ATOM,
    LINK_NEGATIVE_ATOM,
    LINK_POSITIVE_EQUALITY,
    LINK_NEGATIVE_EQUALITY,
    LINK_CLAUSE_VARIABLE,
    LINK_PREDICATE,
    LINK_FUNCTION,
    LINK_ATOM_ARGUMENT,
    LINK_TERM_ARGUMENT,
    LINK_NEXT_ARGUMENT,
    LINK_ARGUMENT_TERM,
    LINK_ARGUMENT_VARIABLE,
    LINK_SIDE_TERM,
    LINK_SIDE_VARIABLE,
    LINKS,
} Link;

/* Each kind of link is two types of edge: 2 * link runs along it, and the next runs back. */
enum { EDGE_TYPES = 2 * LINKS, FEATURES = 22, FEATURE_INTRODUCED = 0 };

NodeType edge_source(int edge_type);
static inline NodeType edge_target(int edge_type)
{
    return edge_source(edge_type ^ 1);
}

/* The edges of one type, by the node that they lead to. */
typedef struct {
    int count;
    int *nodes; /* that have any, in order */
    int *start; /* of each one's edges in `from`, and then their end */
    int *from;  /* for each edge, the place of its source among the `nodes` of the opposite type */
} Edges;

typedef struct {
    int n_nodes[NODE_TYPES], size;
    float *features[NODE_TYPES]; /* FEATURES for each node */
    Edges edges[EDGE_TYPES];
    int n_symbols;
    int *symbols[NODE_PREDICATE + 1]; /* the index of each function, and of each predicate */
} ProblemGraph;

ProblemGraph *problem_graph_new(const RepselProblem *problem);
void problem_graph_free(ProblemGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProblemGraph, problem_graph_free)
