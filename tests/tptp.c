/* The reader of TPTP problems. */
#include <time.h>

#include "precedence/problem.h"
#include "support/problems.h"

/* `expected` has name/arity for each function and name:arity for each predicate. */
static void assert_symbols(const char *text, const char *expected)
{
    g_autoptr(RepselProblem) problem = problem_of(text);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int s = 0; s < problem->n_symbols; s++) {
        RepselSymbol symbol = problem->symbols[s];
        g_string_append_printf(found, "%s%s%c%d", s ? " " : "", symbol.name,
                               symbol.is_predicate ? ':' : '/', symbol.arity);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void assert_refused(const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselProblem) problem = problem_try(text, &error);
    g_assert_null(problem);
    g_assert_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT);
    assert_contains(error ? error->message : NULL, message);
}

static void assert_text(const char *text, const char *expected)
{
    g_autoptr(RepselProblem) problem = problem_of(text);
    gsize size;
    const char *bytes = g_bytes_get_data(problem->text, &size);
    g_autofree char *found = g_strndup(bytes, size);
    g_assert_cmpstr(found, ==, expected);
}

static void test_names(void)
{
    assert_symbols("cnf(cnf, axiom, fof(cnf, include) | ~ tff).", "cnf/0 include/0 fof:2 tff:0");
    assert_symbols("cnf('a, (b', axiom, 'p), ['('it\\'s', 'a\\\\', '% /*')).",
                   "'it\\'s'/0 'a\\\\'/0 '% /*'/0 'p), [':3");
    assert_symbols("cnf(1, axiom, p('a', a, 'A', 'é')).", "'a'/0 'A'/0 'é'/0 p:4");
    assert_symbols("cnf(n, axiom, p(12, -3, +4, 1/2, -0.5, 6.02E+23, 1e-3)).",
                   "12/0 -3/0 +4/0 1/2/0 -0.5/0 6.02E+23/0 1e-3/0 p:7");
    assert_symbols("cnf(o, axiom, \"a, \\\"b\\\"\" != \"c\" | c = X).",
                   "\"a, \\\"b\\\"\"/0 \"c\"/0 c/0");
    assert_symbols("cnf(t, axiom, $true | ~ $false | $$own(a)). cnf(f, axiom, $false).",
                   "a/0 $$own:1");
    assert_symbols("cnf(b, axiom, ((~ (p(X)) | (q)) | ~ X = a)).", "p:1 q:0 a/0");
}

static void test_text_for_prover(void)
{
    assert_text("% one\n/* two\n * cnf(no, axiom, q). */ cnf('A name', hypothesis,\n"
                "  'p'(/* three */X) % four\n | 'Q' != X,\n"
                "  inference(rule, [status(thm), a:b, 'x.y)'], [1, $cnf(~ r)]), [useful(1.5)]).",
                "cnf(f1,hypothesis,p( X) | 'Q' != X).\n");
}

static void test_counts(void)
{
    g_autoptr(RepselProblem) problem = problem_of("cnf(a, axiom, f(f(X)) = f(X)).\n"
                                                  "cnf(b, axiom, p(f(c)) | ~ p(f(c))).\n"
                                                  "cnf(c, negated_conjecture, ~ p(f(c))).\n");
    const int expected[][3] = {{6, 4, 1}, {3, 1, 1}, {3, 1, 1}};
    g_assert_cmpint(problem->n_clauses, ==, 3);
    g_assert_cmpint(problem->n_symbols, ==, 3);
    for (int s = 0; s < 3; s++) {
        g_assert_cmpint(problem->symbols[s].frequency, ==, expected[s][0]);
        g_assert_cmpint(problem->symbols[s].unit_frequency, ==, expected[s][1]);
        g_assert_cmpint(problem->symbols[s].conjecture_frequency, ==, expected[s][2]);
    }
    const Cnf *cnf = problem_cnf(problem);
    g_assert_cmpint(cnf->terms->len, ==, 7); /* X, f(X), f(f(X)), the equation, c, f(c), p(f(c)) */
    const Clause *second = &g_array_index(cnf->clauses, Clause, 1);
    g_assert_true(cnf_literal(cnf, second, 0).positive && !cnf_literal(cnf, second, 1).positive);
}

static void test_as_saved(void)
{
    assert_text("\xef\xbb\xbf% caf\xe9\r\ncnf(a,\taxiom,\r\np\u00a0| q).\r\n\r\n",
                "cnf(f1,axiom,p | q).\n");
    assert_refused("% one\r\n\r\ncnf(a, axiom, p q).", "problem.p: line 3:");
    assert_refused("% one\r\rcnf(a, axiom, p q).", "problem.p: line 3:");
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"cnf(a, axiom, p(a).", "expected ')', but found ."},
        {"cnf(a, axiom, p(a))).", "expected '.', but found )"},
        {"cnf(a, axiom, (p]).", "expected | or the end of the clause, but found ]"},
        {"cnf(a, axiom, p(a", "expected ')', but the file ends"},
        {"cnf(a, axiom, p)", "expected '.', but the file ends"},
        {"cnf(a, axiom, p & q).", "expected | or the end of the clause, but found &"},
        {"cnf(a, axiom, ~ (p | q)).", "expected ')', but found |"},
        {"cnf(a, axiom, ).", "expected a literal"},
        {"cnf(a, axiom, p(a,)).", "expected a term"},
        {"cnf(a, axiom, X).", "expected = or !="},
        {"cnf(a, axoim, p).", "expected a role, such as axiom, but found axoim"},
        {"cnf(a, axiom, p(a) | p).",
         "p is a predicate of arity 0 here, but was a predicate of arity 1"},
        {"cnf(a, axiom, p(p(a))).", "p is a predicate of arity 1 here, but was a function"},
        {"cnf(a, axiom, 'p).\n'", "a quote that is not closed"},
        {"cnf(a, axiom, ¬p).", "a character that TPTP allows only in quotes"},
        {"/* cnf(a, axiom, p).\n\n", "a comment that is never closed"},
        {"tff(a, type, p: $o).", "the dialect tff is not supported"},
        {"thf(a, axiom, p @ a).", "the dialect thf is not supported"},
        {"input_clause(a, axiom, [++p]).", "the dialect input_clause is not supported"},
        {"(assert p)", "expected cnf, fof or include"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autofree char *text =
            g_strconcat("/* one\ntwo */ cnf(z, axiom, z).\n", cases[k][0], NULL);
        g_autofree char *message = g_strconcat("problem.p: line 3: ", cases[k][1], NULL);
        assert_refused(text, message);
    }
    assert_refused("% nothing\n", "problem.p: the file holds no formula");
}

static void test_includes(void)
{
    shell("mkdir -p library/Axioms library/Problems/ABC");
    scratch_print("library/Axioms/inner.ax", "cnf(r, axiom, r). cnf(s, axiom, s).");
    scratch_print("library/Axioms/outer.ax",
                  "cnf(p, axiom, p).\ninclude('inner.ax', [r]).\ncnf(7, axiom, q).\n");
    assert_refused("\ninclude('Axioms/outer.ax').",
                   "line 2: cannot find Axioms/outer.ax; set TPTP");
    g_autoptr(RepselProblem) in_library = repsel_problem_load(
        scratch_print("library/Problems/ABC/one.p", "include('Axioms/outer.ax')."),
        &(RepselProver){}, NULL);
    g_assert_true(in_library && in_library->n_clauses == 3);

    g_setenv("TPTP", scratch("library"), TRUE);
    assert_symbols("cnf(a, axiom, a). include('Axioms/outer.ax'). cnf(z, axiom, z).",
                   "a:0 p:0 r:0 q:0 z:0");
    assert_symbols("include('Axioms/outer.ax', [7, 'r']). cnf(z, axiom, z).", "r:0 q:0 z:0");
    assert_refused("include('Axioms/outer.ax', [p,\ns]).", "problem.p: line 2: ");
    assert_refused("include('Axioms/outer.ax', [p, s]).", "outer.ax has no formula named s");
    assert_refused("include('Axioms/outer.ax', [p r]).", "expected ']'");
    assert_refused("include('Axioms/outer.ax').\ncnf(a, axiom, |).", "problem.p: line 2: ");
    assert_refused("cnf(a, axiom, q(a)). include('Axioms/outer.ax').", "outer.ax: line 3: q is");
    g_unsetenv("TPTP");
}

static void test_self_inclusion(void)
{
    scratch_print("loop.ax", "cnf(a, axiom, p).\ninclude('loop.ax').\ninclude('loop.ax').");
    assert_refused("include('loop.ax').", "loop.ax: line 2: includes go more than 32 deep");
}

static void test_fof(void)
{
    g_autoptr(RepselProblem) problem =
        problem_of("fof(a, axiom, ! [X] : ? [Y] : ('is above'(Y, X) <=> fof(X))).\n"
                   "cnf(b, axiom, fof(1)).\nfof(c, conjecture, ? [Z] : 'is above'(Z, 1)).");
    g_assert_true(problem->clausified && problem->has_conjecture);
    g_assert_cmpint(problem->n_symbols, ==, 4);
    for (int s = 0; s < problem->n_symbols; s++)
        g_assert_cmpint(problem->symbols[s].introduced, !=,
                        g_strv_contains((const char *[]){"'is above'", "fof", "1", NULL},
                                        problem->symbols[s].name));
    scratch_print("wrong.ax", "%% one\n\nfof(a, axiom, p => & q).");
    assert_refused("fof(b, axiom, r).\ninclude('wrong.ax').", "wrong.ax: line 3");
}

/* A problem is `start`, then `count` times `part` with its number for #, then `middle`, `count`
 * times `close`, and the end of a clause. */
typedef struct {
    const char *name, *start, *part, *middle, *close;
} Growth;

static const Growth growths[] = {
    {"depth", "cnf(a,axiom,a=", "f(", "X", ")"},
    {"brackets", "cnf(a,axiom,", "(", "p", ")"},
    {"clauses", "", "cnf(c,axiom,p#).", "cnf(a,axiom,p", ""},
    {"literals", "cnf(a,axiom,", "p(X#)|", "q", ""},
    {"arguments", "cnf(a,axiom,p(", "c#,", "X)", ""},
    {"small clauses after a large one", "cnf(a,axiom,p(", "X#,", "X)", ").cnf(b,axiom,q(X)"},
};

static double seconds_to_read(const Growth *growth, int count)
{
    g_autoptr(GString) text = g_string_new(growth->start);
    int before = (int)strcspn(growth->part, "#");
    for (int k = 0; k < count; k++)
        if (growth->part[before])
            g_string_append_printf(text, "%.*s%d%s", before, growth->part, k,
                                   growth->part + before + 1);
        else
            g_string_append(text, growth->part);
    g_string_append(text, growth->middle);
    for (int k = 0; k < count; k++)
        g_string_append(text, growth->close);
    g_string_append(text, ").");
    clock_t start = clock();
    repsel_problem_free(problem_of(text->str));
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* Ten times the size would take a hundred times as long, were anything quadratic. */
static void test_growth(gconstpointer growth)
{
    g_assert_cmpfloat(seconds_to_read(growth, 100000), <,
                      40 * seconds_to_read(growth, 10000) + 0.1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_unsetenv("TPTP");
    g_test_add_func("/tptp/names", test_names);
    g_test_add_func("/tptp/text for the prover", test_text_for_prover);
    g_test_add_func("/tptp/counts", test_counts);
    g_test_add_func("/tptp/as people save it", test_as_saved);
    g_test_add_func("/tptp/mistakes", test_mistakes);
    g_test_add_func("/tptp/includes", test_includes);
    g_test_add_func("/tptp/self-inclusion", test_self_inclusion);
    g_test_add_func("/tptp/fof", test_fof);
    for (size_t k = 0; k < G_N_ELEMENTS(growths); k++) {
        g_autofree char *name = g_strconcat("/tptp/large/", growths[k].name, NULL);
        g_test_add_data_func(name, &growths[k], test_growth);
    }
    return support_run();
}
