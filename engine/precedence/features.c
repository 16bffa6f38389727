#include "precedence/features.h"

#include <math.h>

#include "precedence/relevance.h"

typedef struct {
    int size, depth;
    int variables;          /* occurrences */
    int positive, negative; /* literals that it is, or is a side of */
    int parents;            /* terms that have it as an argument */
    bool is_flat;           /* its arguments are all variables */
} TermFacts;

typedef struct {
    int positive, negative; /* as in TermFacts, of the terms that it heads */
    int flat, ground;       /* how many of those are so */
    int heavier, lighter;   /* sides of positive equations that it heads */
    int choices[2];         /* its literals that vie with others to be resolved on, by sign */
    float rank;             /* the share of the symbols that are rarer */
} SymbolFacts;

struct Survey {
    const RepselProblem *problem;
    const Cnf *cnf;
    TermFacts *terms;
    SymbolFacts *symbols;
    Relevance relevance;
    int n_units, n_horn, n_equational, n_goals;
};

typedef struct {
    int positive, equations, size, variables;
} ClauseFacts;

static ClauseFacts clause_facts(const Survey *survey, const Clause *clause)
{
    ClauseFacts facts = {};
    for (int k = 0; k < clause->n_literals; k++) {
        Literal literal = cnf_literal(survey->cnf, clause, k);
        facts.positive += literal.positive;
        facts.equations += cnf_term(survey->cnf, literal.atom)->head == HEAD_EQUALITY;
        facts.size += survey->terms[literal.atom].size;
        facts.variables += survey->terms[literal.atom].variables;
    }
    return facts;
}

static void measure_terms(Survey *survey)
{
    for (guint t = 0; t < survey->cnf->terms->len; t++) {
        const Term *term = cnf_term(survey->cnf, (int)t);
        TermFacts facts = {.size = 1, .variables = term->head == HEAD_VARIABLE};
        for (int k = 0; k < term->arity; k++) {
            TermFacts *part = &survey->terms[cnf_argument(survey->cnf, term, k)];
            part->parents++;
            facts.size += part->size;
            facts.variables += part->variables;
            facts.depth = MAX(facts.depth, part->depth + 1);
        }
        facts.is_flat = facts.depth == 1 && facts.variables == term->arity;
        survey->terms[t] = facts;
    }
}

static void note_top(Survey *survey, int term, bool positive)
{
    TermFacts *facts = &survey->terms[term];
    ++*(positive ? &facts->positive : &facts->negative);
    int head = cnf_term(survey->cnf, term)->head;
    if (head < 0)
        return;
    SymbolFacts *symbol = &survey->symbols[head];
    ++*(positive ? &symbol->positive : &symbol->negative);
    symbol->flat += facts->is_flat;
    symbol->ground += facts->variables == 0;
}

static void note_literal(Survey *survey, Literal literal)
{
    note_top(survey, literal.atom, literal.positive);
    const Term *atom = cnf_term(survey->cnf, literal.atom);
    for (int k = 0; atom->head == HEAD_EQUALITY && k < 2; k++) {
        int side = cnf_argument(survey->cnf, atom, k), other = cnf_argument(survey->cnf, atom, !k);
        note_top(survey, side, literal.positive);
        int head = cnf_term(survey->cnf, side)->head;
        if (head >= 0 && literal.positive) {
            survey->symbols[head].heavier += survey->terms[side].size > survey->terms[other].size;
            survey->symbols[head].lighter += survey->terms[side].size < survey->terms[other].size;
        }
    }
}

/* A prover resolves on one of a clause's negative literals or, if it has none, on its greatest. */
static void note_choices(Survey *survey, const Clause *clause, int n_positive)
{
    bool among_positive = n_positive == clause->n_literals;
    int n_rivals = among_positive ? n_positive : clause->n_literals - n_positive;
    for (int k = 0; k < clause->n_literals && n_rivals > 1; k++) {
        Literal literal = cnf_literal(survey->cnf, clause, k);
        int head = cnf_term(survey->cnf, literal.atom)->head;
        if (head >= 0 && literal.positive == among_positive)
            survey->symbols[head].choices[among_positive]++;
    }
}

static void rank_symbols(Survey *survey)
{
    int count = survey->problem->n_symbols;
    g_autofree float *rarity = g_new(float, count + 1);
    for (int s = 0; s < count; s++)
        rarity[s] = -(float)survey->problem->symbols[s].frequency;
    g_autofree int *order = repsel_precedence_of(rarity, count);
    for (int k = 0, rarer = 0; k < count; k++) {
        rarer = rarity[order[k]] == rarity[order[rarer]] ? rarer : k;
        survey->symbols[order[k]].rank = (float)rarer / (float)count;
    }
}

Survey *survey_new(const RepselProblem *problem)
{
    const Cnf *cnf = problem_cnf(problem);
    Survey *survey = g_new(Survey, 1);
    *survey =
        (Survey){problem, cnf, g_new0(TermFacts, cnf->terms->len + 1),
                 .symbols = g_new0(SymbolFacts, problem->n_symbols + 1), relevance_of(problem)};
    measure_terms(survey);
    for (guint c = 0; c < cnf->clauses->len; c++) {
        const Clause *clause = &g_array_index(cnf->clauses, Clause, c);
        for (int k = 0; k < clause->n_literals; k++)
            note_literal(survey, cnf_literal(cnf, clause, k));
        ClauseFacts facts = clause_facts(survey, clause);
        note_choices(survey, clause, facts.positive);
        survey->n_units += clause->n_literals == 1;
        survey->n_horn += facts.positive <= 1;
        survey->n_equational += facts.equations > 0;
        survey->n_goals += clause->role == ROLE_CONJECTURE;
    }
    rank_symbols(survey);
    return survey;
}

void survey_free(Survey *survey)
{
    relevance_clear(&survey->relevance);
    g_free(survey->terms);
    g_free(survey->symbols);
    g_free(survey);
}

/* Counts span orders of magnitude. */
static float scale(int count)
{
    return count ? log1pf((float)count) / 2 : 0;
}

static float share(int part, int whole)
{
    return whole ? (float)part / (float)whole : 0;
}

static float nearness(int distance)
{
    return share(2, distance);
}

Features features_of_problem(const Survey *survey)
{
    int all = survey->problem->n_clauses;
    return (Features){{0, scale(all), scale(survey->problem->n_symbols),
                       share(survey->n_units, all), share(survey->n_horn, all),
                       share(survey->n_equational, all), share(survey->n_goals, all)}};
}

Features features_of_clause(const Survey *survey, const Clause *clause)
{
    ClauseFacts facts = clause_facts(survey, clause);
    int distance = survey->relevance.distances[clause - (Clause *)survey->cnf->clauses->data];
    int negative = clause->n_literals - facts.positive;
    return (Features){{0, clause->role == ROLE_CONJECTURE, clause->role == ROLE_HYPOTHESIS,
                       scale(facts.positive), scale(negative), facts.positive == 0, negative == 0,
                       facts.positive == 1, clause->n_literals == 1, scale(facts.size),
                       facts.variables == 0, share(facts.equations, clause->n_literals),
                       nearness(distance)}};
}

Features features_of_term(const Survey *survey, int term)
{
    TermFacts facts = survey->terms[term];
    return (Features){{0, scale(facts.size), scale(facts.depth), scale(facts.variables),
                       facts.variables == 0, facts.is_flat, scale(facts.positive),
                       scale(facts.negative), scale(facts.parents)}};
}

Features features_of_argument(const Term *term, int place)
{
    return (Features){{0, place == 0, place == 1, place + 1 == term->arity, scale(term->arity)}};
}

Features features_of_symbol(const Survey *survey, int index)
{
    const RepselSymbol *symbol = &survey->problem->symbols[index];
    SymbolFacts facts = survey->symbols[index];
    SymbolRelevance relevance = survey->relevance.symbols[index];
    return (Features){{[FEATURE_INTRODUCED] = symbol->introduced,
                       symbol->conjecture_frequency > 0,
                       symbol->conjecture_frequency == symbol->frequency,
                       symbol->arity == 0,
                       symbol->arity == 1,
                       2 * scale(symbol->arity),
                       scale(symbol->frequency),
                       scale(symbol->unit_frequency),
                       scale(symbol->conjecture_frequency),
                       2 * facts.rank - 1,
                       scale(facts.positive),
                       scale(facts.negative),
                       scale(facts.flat),
                       scale(facts.ground),
                       scale(facts.heavier),
                       scale(facts.lighter),
                       nearness(relevance.distance),
                       scale(relevance.defining),
                       (float)relevance.height / 4,
                       scale(relevance.clauses),
                       scale(facts.choices[true]),
                       scale(facts.choices[false])}};
}
