/* The ground rewriter, and the other ways in which the library shows a problem. */
#include "support/support.h"

static RepselProblem *problem_from(const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    RepselProblem *problem = repsel_problem_parse("test.p", content, &(RepselProver){}, &error);
    g_assert_no_error(error);
    return problem;
}

/* Symbols are single letters, and `order` lists them lowest first. */
static RepselDerivation *derive(const char *text, const char *order)
{
    g_autoptr(RepselProblem) problem = problem_from(text);
    g_autofree float *costs = g_new(float, problem->n_symbols);
    for (int s = 0; s < problem->n_symbols; s++)
        costs[s] = (float)(order - strchr(order, *problem->symbols[s].name));
    g_autofree int *precedence = repsel_precedence_of(costs, problem->n_symbols);
    return repsel_problem_rewrite(problem, precedence);
}

static void assert_derives(const char *text, const char *order, const char *goals, bool refuted)
{
    g_autoptr(RepselDerivation) derivation = derive(text, order);
    g_ptr_array_add(derivation->goals, NULL);
    g_autofree char *joined = g_strjoinv("; ", (char **)derivation->goals->pdata);
    g_assert_cmpstr(joined, ==, goals);
    g_assert_cmpint(derivation->refuted, ==, refuted);
}

static void test_slides(void)
{
    const char *text = shell("cat samples/slides.p").out;
    assert_derives(text, "fab",
                   "f(a,b) != f(b,b); f(a,a) != f(b,b); f(a,a) != f(a,b); f(a,a) != f(a,a)", true);
    assert_derives(text, "fba", "f(a,b) != f(b,b); f(b,b) != f(b,b)", true);
}

static void test_no_proof(void)
{
    assert_derives("cnf(e,axiom,a=g(a)). cnf(e,axiom,b=b). cnf(n,axiom,b!=g(g(a))).", "gab",
                   "b != g(g(a)); b != g(a); b != a", false);
}

static void test_unsuitable(void)
{
    const char *texts[] = {"cnf(e,axiom,g(X)=a). cnf(n,axiom,a!=b).", "cnf(e,axiom,a=b).",
                           "cnf(e,axiom,g). cnf(n,axiom,a!=b).", "cnf(n,axiom,a!=b|a=g).",
                           "cnf(n,axiom,a!=b). cnf(n,axiom,a!=g)."};
    for (size_t k = 0; k < G_N_ELEMENTS(texts); k++)
        g_assert_null(derive(texts[k], "gab"));
}

/* ---- The order, against the textbook's definition on terms in Polish notation ---- */

/* NOLINTBEGIN(misc-no-recursion): as the definition is. */

static int arity_of(char symbol)
{
    return symbol == 'f' ? 2 : symbol == 'g';
}

static const char *end_of(const char *term)
{
    const char *end = term + 1;
    for (int k = 0; k < arity_of(*term); k++)
        end = end_of(end);
    return end;
}

static bool equal(const char *s, const char *t)
{
    return strncmp(s, t, end_of(s) - s) == 0;
}

static bool textbook_greater(const char *order, const char *s, const char *t)
{
    for (const char *argument = s + 1; argument < end_of(s); argument = end_of(argument))
        if (equal(argument, t) || textbook_greater(order, argument, t))
            return true;
    for (const char *argument = t + 1; argument < end_of(t); argument = end_of(argument))
        if (!textbook_greater(order, s, argument))
            return false;
    if (*s != *t || equal(s, t))
        return strchr(order, *s) > strchr(order, *t);
    for (s++, t++; equal(s, t); t = end_of(t))
        s = end_of(s);
    return textbook_greater(order, s, t);
}

static void draw_term(GRand *random, int depth, GString *polish, GString *text)
{
    char symbol = "abgff"[g_rand_int_range(random, 0, depth ? 5 : 2)];
    g_string_append_c(polish, symbol);
    g_string_append_c(text, symbol);
    for (int k = 0; k < arity_of(symbol); k++)
        draw_term(random, depth - 1, polish, g_string_append_c(text, k ? ',' : '('));
    g_string_append(text, arity_of(symbol) ? ")" : "");
}

/* NOLINTEND(misc-no-recursion) */

static void test_orientation(void)
{
    const char *orders[] = {"abgf", "fgba", "afbg", "gafb", "bfga", "fabg"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 1200; round++) {
        g_autoptr(GString) s = g_string_new(NULL), t = g_string_new(NULL);
        g_autoptr(GString) left = g_string_new(NULL), right = g_string_new(NULL);
        draw_term(random, 3, s, left);
        draw_term(random, 3, t, right);
        const char *order = orders[round % G_N_ELEMENTS(orders)];
        g_autofree char *text = g_strdup_printf("cnf(e,axiom,%s=%s). cnf(n,axiom,%s!=%s).",
                                                left->str, right->str, left->str, right->str);
        g_autoptr(RepselDerivation) derivation = derive(text, order);
        bool forwards = textbook_greater(order, s->str, t->str);
        g_autofree char *rule = g_strdup_printf("%s -> %s", (forwards ? left : right)->str,
                                                (forwards ? right : left)->str);
        g_assert_cmpstr(derivation->rules->len ? derivation->rules->pdata[0] : NULL, ==,
                        g_string_equal(s, t) ? NULL : rule);
    }
}

/* ---- Showing ---- */

static void test_clauses(void)
{
    g_autoptr(RepselProblem) problem =
        problem_from("cnf(c, axiom, ( ~ p(X) |\n 'a b'!=X )). % note\ncnf(d,axiom,p(c)).");
    g_auto(GStrv) clauses = repsel_problem_clauses(problem);
    g_assert_cmpstrv(clauses, ((const char *[]){"~p(X) | 'a b' != X", "p(c)", NULL}));
}

static void test_outline(void)
{
    g_autoptr(RepselProblem) problem = problem_from("cnf(c,axiom,~p(g(X),g(X))).");
    g_autoptr(GArray) nodes = repsel_problem_outline(problem);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const RepselNode *node = (RepselNode *)nodes->data;
         node < (RepselNode *)nodes->data + nodes->len; node++)
        g_string_append_printf(text, "%d%s%s:%s ", node->depth, node->shared ? "=" : "", node->kind,
                               node->symbol ? node->symbol : "");
    g_assert_cmpstr(text->str, ==,
                    "0problem: 1clause: 2negated atom:p 3term:g 4variable: 3=term:g ");
}

static bool is_problem(const char *path, const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    return repsel_is_problem(path, content);
}

static void test_recognition(void)
{
    g_assert_true(is_problem("X.P", ""));
    g_assert_true(is_problem("-", "% note\n/* more */ fof(a, axiom, p)."));
    g_assert_true(is_problem("x.txt", "\xef\xbb\xbf"
                                      "cnf(a,axiom,p).\r\n"));
    g_assert_true(is_problem("x", "include('a.ax')."));
    g_assert_false(is_problem("x.txt", "cnf < fof\n"));
    g_assert_false(is_problem("x.txt", "include (salt) < stir\n"));
    g_assert_false(is_problem("x.png", ""));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/rewrite/the slides' two derivations", test_slides);
    g_test_add_func("/rewrite/a goal that does not follow", test_no_proof);
    g_test_add_func("/rewrite/other problems are declined", test_unsuitable);
    g_test_add_func("/rewrite/rules follow the textbook's order", test_orientation);
    g_test_add_func("/showing/clauses", test_clauses);
    g_test_add_func("/showing/outline", test_outline);
    g_test_add_func("/showing/what is a problem", test_recognition);
    return support_run();
}
