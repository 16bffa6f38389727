/* What a placeholder can ask of a run on a first-order problem. */
#include <math.h>

#include "facts.h"

static const Tryout *tryout_of(const Subject *subject)
{
    return subject->docket->orders[subject->example];
}

static Value count(double number)
{
    return (Value){g_strdup(phrase_number(number).text), number};
}

static Value symbols(const Subject *subject)
{
    return count(subject->docket->problem->n_symbols);
}

static Value precedences(const Subject *subject)
{
    return count(round(tgamma(subject->docket->problem->n_symbols + 1)));
}

static Value order(const Subject *subject)
{
    return (Value){docket_chain(subject->docket, subject->example), NAN};
}

static Value name_at(const Subject *subject, int place)
{
    const RepselProblem *problem = subject->docket->problem;
    const int *precedence = tryout_of(subject)->precedence;
    return (Value){problem->n_symbols ? g_strdup(problem->symbols[precedence[place]].name) : NULL,
                   NAN};
}

static Value lowest(const Subject *subject)
{
    return name_at(subject, 0);
}

static Value greatest(const Subject *subject)
{
    return name_at(subject, subject->docket->problem->n_symbols - 1);
}

static Value cost(const Subject *subject)
{
    const Docket *docket = subject->docket;
    double mean = repsel_precedence_cost(docket->costs, tryout_of(subject)->precedence,
                                         docket->problem->n_symbols);
    return (Value){g_strdup_printf("%.2f", mean), mean};
}

static Value rewrites(const Subject *subject)
{
    g_autoptr(RepselDerivation) derivation =
        repsel_problem_rewrite(subject->docket->problem, tryout_of(subject)->precedence);
    return derivation && derivation->refuted ? count(derivation->goals->len - 1)
                                             : (Value){NULL, NAN};
}

static Value status(const Subject *subject)
{
    return (Value){g_strdup(tryout_of(subject)->attempt.status), NAN};
}

static Value effort(const Subject *subject)
{
    const RepselAttempt *attempt = &tryout_of(subject)->attempt;
    return attempt->status && attempt->effort >= 0 ? count(attempt->effort) : (Value){NULL, NAN};
}

const Fact problem_fact_table[] = {
    {"symbols", symbols},   {"precedences", precedences},
    {"order", order},       {"lowest", lowest},
    {"greatest", greatest}, {"cost", cost},
    {"rewrites", rewrites}, {"status", status},
    {"effort", effort},     {},
};
