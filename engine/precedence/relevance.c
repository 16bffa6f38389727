#include "precedence/relevance.h"

/* Each takes a pass over the problem. */
enum { MOST_DISTANCE = 8, MOST_HEIGHT = 10 };
/* A symbol leads to the clauses in which no other is more than this many times as rare. */
enum { TOLERANCE = 2 };

/* A clause holds a symbol. */
typedef struct {
    int clause;
    SymbolRelevance *symbol;
    int rarest; /* how many clauses hold the clause's rarest symbol */
} Mention;

typedef struct {
    Mention *first, *end;
} Mentions;

/* `last` has, for each symbol, one more than the last clause that was seen to hold it. */
static void list_mentions(const Cnf *cnf, int index, Relevance *relevance, int *last, GArray *all)
{
    const Clause *clause = &g_array_index(cnf->clauses, Clause, index);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(int));
    for (int k = 0; k < clause->n_literals; k++)
        g_array_append_vals(stack, &(int){cnf_literal(cnf, clause, k).atom}, 1);
    while (stack->len) {
        const Term *term = cnf_term(cnf, g_array_index(stack, int, stack->len - 1));
        g_array_set_size(stack, stack->len - 1);
        for (int k = 0; k < term->arity; k++)
            g_array_append_vals(stack, &(int){cnf_argument(cnf, term, k)}, 1);
        if (term->head < 0 || last[term->head] > index)
            continue;
        last[term->head] = index + 1;
        relevance->symbols[term->head].clauses++;
        g_array_append_vals(all, &(Mention){index, &relevance->symbols[term->head], 0}, 1);
    }
}

static bool defines(const Mention *mention)
{
    return mention->symbol->clauses == mention->rarest;
}

static void find_definitions(Mentions mentions, int n_clauses)
{
    g_autofree int *rarest = g_new0(int, n_clauses + 1);
    for (const Mention *at = mentions.first; at < mentions.end; at++)
        if (!rarest[at->clause] || at->symbol->clauses < rarest[at->clause])
            rarest[at->clause] = at->symbol->clauses;
    for (Mention *at = mentions.first; at < mentions.end; at++) {
        at->rarest = rarest[at->clause];
        at->symbol->defining += defines(at);
    }
}

static void measure_distances(Mentions mentions, int *distances)
{
    for (int distance = 1; distance < MOST_DISTANCE; distance++) {
        for (const Mention *at = mentions.first; at < mentions.end; at++)
            if (distances[at->clause] == distance && !at->symbol->distance)
                at->symbol->distance = distance;
        for (const Mention *at = mentions.first; at < mentions.end; at++)
            if (!distances[at->clause] && at->symbol->distance &&
                at->symbol->clauses <= TOLERANCE * at->rarest)
                distances[at->clause] = distance + 1;
    }
}

static void measure_heights(Mentions mentions, int n_clauses)
{
    g_autofree int *heights = g_new0(int, n_clauses + 1);
    for (int round = 0; round < MOST_HEIGHT; round++) {
        for (const Mention *at = mentions.first; at < mentions.end; at++)
            if (!defines(at))
                heights[at->clause] = MAX(heights[at->clause], at->symbol->height + 1);
        for (const Mention *at = mentions.first; at < mentions.end; at++)
            if (defines(at))
                at->symbol->height = MAX(at->symbol->height, heights[at->clause]);
    }
}

Relevance relevance_of(const RepselProblem *problem)
{
    const Cnf *cnf = problem_cnf(problem);
    int n_clauses = (int)cnf->clauses->len;
    Relevance relevance = {g_new0(SymbolRelevance, problem->n_symbols + 1),
                           g_new0(int, n_clauses + 1)};
    g_autofree int *last = g_new0(int, problem->n_symbols + 1);
    g_autoptr(GArray) all = g_array_sized_new(FALSE, FALSE, sizeof(Mention), 1);
    for (int c = 0; c < n_clauses; c++) {
        list_mentions(cnf, c, &relevance, last, all);
        relevance.distances[c] = g_array_index(cnf->clauses, Clause, c).role == ROLE_CONJECTURE;
    }
    Mentions mentions = {(Mention *)all->data, (Mention *)all->data + all->len};
    find_definitions(mentions, n_clauses);
    measure_distances(mentions, relevance.distances);
    measure_heights(mentions, n_clauses);
    return relevance;
}

void relevance_clear(Relevance *relevance)
{
    g_free(relevance->symbols);
    g_free(relevance->distances);
}
