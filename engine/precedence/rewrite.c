/* Ground rewriting under the lexicographic path order: the part of a prover's work that shows most
 * plainly what a precedence does. A term is a tree of GNodes that hold symbols' indices. */
#include "precedence/problem.h"

enum { LONGEST_TEXT = 2048, MOST_REWRITES = 100 };

typedef struct {
    const RepselProblem *problem;
    int *places;  /* of each symbol in the precedence */
    GNode *rules; /* its children are equations, with the greater side first */
    GNode *goal;  /* the equation that the problem denies */
} Rewriter;

/* NOLINTBEGIN(misc-no-recursion): so short a text has only shallow terms. */

static int head_of(const GNode *term)
{
    return GPOINTER_TO_INT(term->data);
}

static bool same(const GNode *s, const GNode *t)
{
    if (head_of(s) != head_of(t))
        return false;
    for (s = s->children, t = t->children; s; s = s->next, t = t->next)
        if (!same(s, t))
            return false;
    return true;
}

/* ---- The order ---- */

static bool greater(const int *places, const GNode *s, const GNode *t);

static bool exceeds_all(const int *places, const GNode *s, const GNode *arguments)
{
    while (arguments && greater(places, s, arguments))
        arguments = arguments->next;
    return !arguments;
}

static bool any_reaches(const int *places, const GNode *arguments, const GNode *t)
{
    while (arguments && !same(arguments, t) && !greater(places, arguments, t))
        arguments = arguments->next;
    return arguments;
}

/* Only the arguments after the first difference are looked at again, which keeps it polynomial. */
static bool greater(const int *places, const GNode *s, const GNode *t)
{
    const GNode *left = s->children, *right = t->children;
    if (head_of(s) != head_of(t))
        return places[head_of(s)] > places[head_of(t)] ? exceeds_all(places, s, right)
                                                       : any_reaches(places, left, t);
    for (; left && same(left, right); left = left->next)
        right = right->next;
    if (!left)
        return false;
    return greater(places, left, right) ? exceeds_all(places, s, right->next)
                                        : any_reaches(places, left->next, t);
}

/* ---- Rewriting ---- */

static GNode *tree_of(const Cnf *cnf, int index)
{
    const Term *term = cnf_term(cnf, index);
    GNode *tree = g_node_new(GINT_TO_POINTER(term->head));
    for (int k = 0; k < term->arity; k++)
        g_node_append(tree, tree_of(cnf, cnf_argument(cnf, term, k)));
    return tree;
}

/* Whether it has only ground unit equations, of which just one is denied. */
static bool suits(const Cnf *cnf)
{
    for (guint k = 0; k < cnf->terms->len; k++)
        if (cnf_term(cnf, (int)k)->head == HEAD_VARIABLE)
            return false;
    int denials = 0;
    for (guint k = 0; k < cnf->clauses->len; k++) {
        const Clause *clause = &g_array_index(cnf->clauses, Clause, k);
        if (clause->n_literals != 1 ||
            cnf_term(cnf, cnf_literal(cnf, clause, 0).atom)->head != HEAD_EQUALITY)
            return false;
        denials += !cnf_literal(cnf, clause, 0).positive;
    }
    return denials == 1;
}

static void take_clause(Rewriter *rewriter, const Cnf *cnf, const Clause *clause)
{
    Literal literal = cnf_literal(cnf, clause, 0);
    GNode *equation = tree_of(cnf, literal.atom), *left = equation->children;
    if (!literal.positive) {
        rewriter->goal = equation;
    } else if (same(left, left->next)) {
        g_node_destroy(equation);
    } else {
        if (greater(rewriter->places, left->next, left))
            g_node_reverse_children(equation);
        g_node_append(rewriter->rules, equation);
    }
}

/* At the leftmost of the innermost places where a rule applies. False if there is none. */
static bool rewrite_once(const GNode *rules, GNode *term)
{
    for (GNode *argument = term->children; argument; argument = argument->next)
        if (rewrite_once(rules, argument))
            return true;
    for (const GNode *rule = rules->children; rule; rule = rule->next)
        if (same(rule->children, term)) {
            g_node_insert_before(term->parent, term, g_node_copy(rule->children->next));
            g_node_destroy(term);
            return true;
        }
    return false;
}

static void spell(GString *text, const RepselProblem *problem, const GNode *term)
{
    g_string_append(text, problem->symbols[head_of(term)].name);
    for (const GNode *argument = term->children; argument; argument = argument->next) {
        g_string_append_c(text, argument->prev ? ',' : '(');
        spell(text, problem, argument);
    }
    g_string_append(text, term->children ? ")" : "");
}

/* NOLINTEND(misc-no-recursion) */

static char *spell_sides(const RepselProblem *problem, const GNode *equation, const char *sign)
{
    GString *text = g_string_new(NULL);
    spell(text, problem, equation->children);
    g_string_append(text, sign);
    spell(text, problem, equation->children->next);
    return g_string_free(text, FALSE);
}

static RepselDerivation *derive(const Rewriter *rewriter)
{
    RepselDerivation *derivation = g_new(RepselDerivation, 1);
    *derivation = (RepselDerivation){g_ptr_array_new_with_free_func(g_free),
                                     g_ptr_array_new_with_free_func(g_free), false};
    for (const GNode *rule = rewriter->rules->children; rule; rule = rule->next)
        g_ptr_array_add(derivation->rules, spell_sides(rewriter->problem, rule, " -> "));
    GNode *goal = rewriter->goal;
    do {
        g_ptr_array_add(derivation->goals, spell_sides(rewriter->problem, goal, " != "));
        derivation->refuted = same(goal->children, goal->children->next);
    } while (!derivation->refuted && derivation->goals->len <= MOST_REWRITES &&
             rewrite_once(rewriter->rules, goal));
    return derivation;
}

RepselDerivation *repsel_problem_rewrite(const RepselProblem *problem, const int *precedence)
{
    const Cnf *cnf = problem_cnf(problem);
    if (g_bytes_get_size(problem->text) > LONGEST_TEXT || !suits(cnf))
        return NULL;
    g_autofree int *places = g_new(int, problem->n_symbols);
    for (int place = 0; place < problem->n_symbols; place++)
        places[precedence[place]] = place;
    Rewriter rewriter = {problem, places, g_node_new(NULL), NULL};
    for (guint k = 0; k < cnf->clauses->len; k++)
        take_clause(&rewriter, cnf, &g_array_index(cnf->clauses, Clause, k));
    g_assert(rewriter.goal);
    RepselDerivation *derivation = derive(&rewriter);
    g_node_destroy(rewriter.rules);
    g_node_destroy(rewriter.goal);
    return derivation;
}

void repsel_derivation_free(RepselDerivation *derivation)
{
    g_ptr_array_unref(derivation->rules);
    g_ptr_array_unref(derivation->goals);
    g_free(derivation);
}
