/* That a precedence takes effect in the real provers, and that their answers are read rightly. */
#include <string.h>

#include "support/problems.h"

static bool lacks(const char *prover)
{
    g_autofree char *program =
        g_str_equal(prover, "e") ? g_strdup("") : g_find_program_in_path(prover);
    if (!program)
        g_test_skip("Vampire is not on the PATH");
    return !program;
}

/* A wrapper that keeps what the prover prints, with options that make it show its ordering. */
static const char *spy_on(const char *prover)
{
    const char *path = scratch_print(
        "spy", "#!/bin/sh\necho run >>'%s'\n%s \"$@\" >'%s'\ncode=$?; cat '%s'; exit $code\n",
        scratch("runs"),
        g_str_equal(prover, "e") ? "eprover --print-saturated=e" : "vampire --show_ordering on",
        scratch("seen"), scratch("seen"));
    shell("chmod +x spy; rm -f runs");
    return path;
}

/* E prints an equation with its greater side first, and Vampire lists its symbols smallest first.
 */
static void assert_greater(const char *prover, const char *output, const char *high,
                           const char *low)
{
    if (g_str_equal(prover, "e")) {
        g_autofree char *rule = g_strdup_printf("(%s=%s)", high, low);
        assert_contains(output, rule);
        return;
    }
    g_autofree char *first = g_strdup_printf("\n%% %s 0\n", low),
                    *second = g_strdup_printf("\n%% %s 0\n", high);
    assert_contains(output, first);
    assert_contains(g_strstr_len(output, -1, first), second);
}

static RepselAttempt attempt_on(const RepselProblem *problem, RepselProver prover,
                                const int *precedence)
{
    g_autoptr(GError) error = NULL;
    RepselAttempt attempt;
    repsel_attempt(problem, &prover, precedence, &attempt, &error);
    g_assert_no_error(error);
    return attempt;
}

/* The first two symbols are put on top, either way round. */
static void assert_orients(const char *prover, const char *text, const char *left,
                           const char *right, int omitted)
{
    g_autoptr(RepselProblem) problem = problem_of(text);
    int count = problem->n_symbols;
    g_autofree int *precedence = g_new(int, count);
    for (int k = 0; k < count; k++)
        precedence[k] = count - 1 - k;
    RepselProver options = {.name = prover, .program = spy_on(prover), .seconds = 5};
    g_assert_cmpint(attempt_on(problem, options, precedence).omitted, ==, omitted);
    assert_greater(prover, scratch_text("seen"), left, right);
    precedence[count - 1] = 1;
    precedence[count - 2] = 0;
    attempt_on(problem, options, precedence);
    assert_greater(prover, scratch_text("seen"), right, left);
}

static void test_spellings(gconstpointer prover)
{
    if (lacks(prover))
        return;
    assert_orients(prover, "cnf(a,axiom,a = b).", "a", "b", 0);
    g_assert_cmpstr(scratch_text("runs"), ==,
                    g_str_equal(prover, "e") ? "run\nrun\n" : "run\nrun\nrun\n");
    assert_orients(prover, "cnf(a,axiom,'A, (b>' = c).", "'A, (b>'", "c", 0);
    assert_orients(prover, "cnf(a,axiom,'A' = 'it\\'s').", "'A'", "'it\\'s'", 0);
    assert_orients(prover, "cnf(a,axiom,'a' = b). cnf(b,axiom,p(a)).", "a", "b", 0);
    assert_orients(prover, "cnf(a,axiom,a = b). cnf(b,axiom,$true | p(c)).", "a", "b", 0);
    assert_orients(prover, "cnf(a,axiom,p = q | $false).", "p", "q", 0);
}

static void test_special_symbols(void)
{
    assert_orients("e", "cnf(a,axiom,12 = b).", "12", "b", 0);
    assert_orients("e", "cnf(a,axiom,a = b). cnf(b,axiom,p(\"x\", 2/4, 1/2, -1, $c)).", "a", "b",
                   5);
}

static void test_vampire_predicates(void)
{
    if (lacks("vampire"))
        return;
    g_autoptr(RepselProblem) problem =
        problem_of("cnf(a,axiom,p | 'Q q'). cnf(b,axiom,~p | ~'Q q').");
    RepselProver options = {.name = "vampire", .program = spy_on("vampire")};
    attempt_on(problem, options, (int[]){0, 1});
    assert_greater("vampire", scratch_text("seen"), "'Q q'", "p");
    attempt_on(problem, options, (int[]){1, 0});
    assert_greater("vampire", scratch_text("seen"), "p", "'Q q'");
}

static RepselProblem *wide_problem(int count, int length)
{
    g_autoptr(GString) text = g_string_new("cnf(a,axiom,a = b).\n");
    for (int k = 2; k < count; k++)
        g_string_append_printf(text, "cnf(a,axiom,p%0*d).\n", length, k);
    return problem_of(text->str);
}

static void test_many_symbols(void)
{
    g_autoptr(RepselProblem) problem = wide_problem(250, 1);
    g_autofree float *costs = g_new0(float, 250);
    g_autofree int *precedence = repsel_precedence_of(costs, 250);
    RepselProver options = {.program = spy_on("e"), .seconds = 5};
    g_assert_cmpint(attempt_on(problem, options, precedence).omitted, ==, 0);
    assert_greater("e", scratch_text("seen"), "b", "a");
    memcpy(precedence, (int[]){1, 0}, 2 * sizeof(int));
    attempt_on(problem, options, precedence);
    assert_greater("e", scratch_text("seen"), "a", "b");
    options.seconds = 0.1;
    g_assert_cmpint(attempt_on(problem, options, precedence).omitted, ==, 250);

    g_autoptr(RepselProblem) wordy = wide_problem(200, 1000);
    RepselAttempt attempt = attempt_on(wordy, (RepselProver){}, precedence);
    g_assert_cmpstr(attempt.status, ==, "Satisfiable");
    g_assert_cmpint(attempt.omitted, ==, 200 - 129);
}

static void assert_status(const char *prover, const char *text, const char *status, int code)
{
    scratch_print("p.p", "%s", text);
    Outcome outcome = shell("repsel precedence prove p.p --prover %s", prover);
    g_autofree char *line = g_strdup_printf("%% SZS status %s for p.p\n", status);
    assert_contains(outcome.out, line);
    g_assert_cmpint(outcome.code, ==, code);
}

static void test_statuses(gconstpointer prover)
{
    if (lacks(prover))
        return;
    assert_status(prover, "cnf(a,axiom,p(X)). cnf(b,negated_conjecture,~p(a)).", "Unsatisfiable",
                  0);
    assert_status(prover, "cnf(a,axiom,$false).", "Unsatisfiable", 0);
    assert_status(prover, "cnf(a,axiom,p('% SZS status Theorem')).", "Satisfiable", 1);
    assert_status(prover, "fof(a,axiom,p | ~p).", "Satisfiable", 1);
    assert_status(prover, "fof(a,axiom,p). fof(b,conjecture,q).", "CounterSatisfiable", 1);
    assert_status(prover, "cnf(a,axiom,$odd(a)).", "GaveUp", 3);
    assert_status(prover, "fof(a,axiom,![X]:p(X)). fof(b,conjecture,?[X]:p(X)).", "Theorem", 0);
    Outcome proof = shell("repsel precedence prove - --proof --prover %s <p.p", (char *)prover);
    assert_contains(strstr(proof.out, "% SZS output start"), "$false");
    g_assert_true(g_str_has_suffix(proof.out, ").\n% SZS output end CNFRefutation\n"));
}

static void test_objections(gconstpointer prover)
{
    if (lacks(prover))
        return;
    scratch_print("p.p", "%% A comment\n\nfof(a,axiom,p).\n\nfof(b,axiom,\np & & q).\n");
    Outcome outcome = shell("repsel precedence prove p.p --prover %s", (char *)prover);
    g_assert_cmpint(outcome.code, ==, 2);
    assert_contains(outcome.err, "p.p: line 5: ");
    g_assert_null(strstr(outcome.err, "Column"));

    scratch_print("p.p", "cnf(a,axiom,p).\n\n\ncnf(b,conjecture,p).\n");
    outcome = shell("repsel precedence prove p.p --prover %s", (char *)prover);
    g_assert_cmpint(outcome.code, ==, 2);
    assert_contains(outcome.err, "clause 2 (conjecture,p): ");
}

/* Runs the printed command. By frequency, `high` is the greater. */
static void assert_pastes(const char *prover, const char *text, const char *options,
                          const char *high, const char *low)
{
    bool is_e = g_str_equal(prover, "e");
    scratch_print("it's.p", "%s", text);
    Outcome outcome =
        shell("repsel precedence recommend \"it's.p\" --model frequency --prover %s %s | sed -n "
              "'/^For %s:/,/^$/p' | "
              "sed '1d; s/^[a-z]* /&%s /' | sh",
              prover, options, is_e ? "E" : "Vampire",
              is_e ? "--auto --no-preprocessing --print-saturated=e" : "--show_ordering on");
    g_assert_null(strstr(outcome.err, "-o clauses.p"));
    assert_greater(prover, outcome.out, high, low);
}

static void test_pasting(gconstpointer prover)
{
    if (lacks(prover))
        return;
    const char *quoted = g_str_equal(prover, "e") ? "'a'" : "a";
    assert_pastes(prover, "cnf(a,axiom,'X $y' = c). cnf(b,axiom,p(c) | p(d) | q(d) | q(c)).", "",
                  "'X $y'", "c");
    assert_pastes(prover, "cnf(a,axiom,'X $y' = c). cnf(b,axiom,p('X $y') | q('X $y')).", "", "c",
                  "'X $y'");
    assert_pastes(prover, "cnf(a,axiom,'a' = c). cnf(b,axiom,p(c) | q(c)).", "", quoted, "c");
    assert_pastes(prover, "cnf(a,axiom,'a' = c). cnf(b,axiom,p(a) | q(a)).", "-o c.p", "c", "a");
    assert_pastes(prover, "cnf(a,axiom,'A' = 'B'). cnf(b,axiom,'P'('B')).", "-o c.p", "'A'", "'B'");
    assert_pastes(prover, "cnf(a,axiom,'A' = 'B'). cnf(b,axiom,'P'('A')).", "-o c.p", "'B'", "'A'");
}

static void test_lists(gconstpointer prover)
{
    if (lacks(prover))
        return;
    write_group_problems("list", 2);
    Outcome outcome = shell("p='--prover %s'; rm -f d.jsonl; repsel precedence collect list $p "
                            "--runs 3 --limit 20000 -o d.jsonl &&"
                            "repsel precedence evaluate list d.jsonl $p --model arity --json &&"
                            "repsel precedence race list $p -t 5 --json",
                            (char *)prover);
    g_assert_cmpint(outcome.code, ==, 0);
    assert_contains(outcome.out, "\"model\":\"arity\",\"solved\":2");
    assert_contains(outcome.out,
                    "\"solved\":2,\"solved_by_own\":2,\"crashes_of_own\":0,\"won\":0,\"lost\":0");
}

static void add_for_both(const char *name, GTestDataFunc test)
{
    const char *const provers[] = {"e", "vampire"};
    for (size_t k = 0; k < G_N_ELEMENTS(provers); k++) {
        g_autofree char *path = g_strdup_printf("/provers/%s/%s", provers[k], name);
        g_test_add_data_func(path, provers[k], test);
    }
}

static void test_race_outlives_a_crash(void)
{
    Outcome outcome = shell("echo samples/group.p >one.list;"
                            "printf '#!/bin/sh\\ncase \"$*\" in *--auto*) kill -ABRT $$;; esac\\n"
                            "exec eprover \"$@\"' >frail; chmod +x frail;"
                            "repsel precedence race one.list --prover-path ./frail -t 5 --json");
    assert_contains(outcome.out, "\"solved\":1,\"solved_by_own\":0,\"crashes_of_own\":1,");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    add_for_both("any spelling is ordered", test_spellings);
    add_for_both("statuses", test_statuses);
    add_for_both("objections", test_objections);
    add_for_both("pasted commands take effect", test_pasting);
    add_for_both("collect, evaluate and race", test_lists);
    g_test_add_func("/provers/e/special symbols", test_special_symbols);
    g_test_add_func("/provers/e/many symbols", test_many_symbols);
    g_test_add_func("/provers/vampire/predicates", test_vampire_predicates);
    g_test_add_func("/provers/a race outlives a crash", test_race_outlives_a_crash);
    return support_run();
}
