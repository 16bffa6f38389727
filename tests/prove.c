/* The commands recommend and prove, with scripts in the place of a prover. */
#include <string.h>

#include "support/problems.h"

#define THREE_SYMBOLS "cnf(a,axiom,a = b). cnf(b,negated_conjecture,f(a,b) != f(b,b))."
#define PROVE "repsel precedence prove p.p --model frequency --prover-path ./mock "
#define GIVE_UP "echo '# SZS status ResourceOut'; exit 7"
#define SUCCEED "echo '# SZS status Unsatisfiable'; exit 0"

/* The script finds its limit and precedence in $limit and $order, and they are added to `log`. */
static void mock(const char *problem, const char *script)
{
    scratch_print("p.p", "%s", problem);
    scratch_print("mock",
                  "#!/bin/sh\nlimit=none\nfor a; do case $a in --tb-insert-limit=*) "
                  "limit=${a#*=};; --precedence=*) order=${a#*=};; esac; done\n"
                  "echo $limit $order >>log\n%s\n",
                  script);
    shell("chmod +x mock; rm -f log pids");
}

static void assert_ends(const char *options, int code, const char *status, const char *message)
{
    Outcome outcome = shell(PROVE "%s", options);
    g_assert_cmpint(outcome.code, ==, code);
    assert_contains(outcome.out, status);
    assert_contains(outcome.err, message);
}

static void assert_none_left(void)
{
    g_auto(GStrv) pids = g_strsplit(shell("printf %%s \"$(xargs <pids)\"").out, " ", -1);
    g_assert_nonnull(pids[0]);
    for (char **pid = pids; *pid; pid++)
        expect_state((int)g_ascii_strtoll(*pid, NULL, 10), 'Z');
}

static void test_broken_provers(void)
{
    mock(THREE_SYMBOLS, "kill -SEGV $$");
    assert_ends("", 3, "status Error", "E was ended by signal 11");
    mock(THREE_SYMBOLS, "echo hello");
    assert_ends("", 3, "status Error", "no answer and exit code 0; it said: hello");
    assert_ends("--prover vampire --json", 3, "\"status\":\"Error\"", "Vampire gave no answer");
    mock(THREE_SYMBOLS, "echo '# SZS status Unsatisfiable'; exit 9");
    assert_ends("", 3, "status Error", "exit code 9");
    mock(THREE_SYMBOLS, "echo '# SZS status GaveUp'; exit 1");
    assert_ends("", 3, "status GaveUp", "");
    mock("fof(a,axiom,p).", "");
    assert_ends("", 3, "status Error", "no answer");
    shell("rm mock");
    assert_ends("", 2, "", "the prover ./mock is not installed");
}

static void test_memory(void)
{
    mock("cnf(a,axiom,m(m(X,Y),Z) = m(X,m(Y,Z))). cnf(b,axiom,m(a,m(b,a)) = m(b,m(a,b))). "
         "cnf(c,axiom,m(c,m(b,c)) = m(b,m(c,b))). cnf(d,axiom,m(a,c) = m(c,a)). cnf(e,axiom,a != "
         "b).",
         "exec eprover --tstp-format -s");
    assert_ends("--memory 24", 3, "status MemoryOut", "");
}

static void test_hanging(void)
{
    mock(THREE_SYMBOLS, "trap '' TERM; sleep 600 & echo $$ $! >>pids; wait");
    gint64 start = g_get_monotonic_time();
    assert_ends("-t 0.3 -j 2", 3, "status Timeout", "");
    g_assert_cmpint(g_get_monotonic_time() - start, <, 2 * G_USEC_PER_SEC);
    assert_none_left();
}

static void test_signals(void)
{
    const char *stop = "%s& until test -s pids; do sleep 0.02; done; kill -%s $!; wait $!";
    for (int formulas = 0; formulas < 2; formulas++) {
        mock(formulas ? "fof(a,axiom,p)." : THREE_SYMBOLS, "sleep 600 & echo $$ $! >>pids; wait");
        Outcome outcome = shell(stop, PROVE, "TERM");
        g_assert_cmpint(outcome.code, ==, 130);
        assert_contains(outcome.out, "status User");
        assert_none_left();
    }
    shell("rm pids");
    shell(stop, PROVE, "KILL");
    assert_none_left();
}

static void test_cpu_time(void)
{
    mock(THREE_SYMBOLS, "");
    const char *program = scratch_print("mock", "#!/bin/sh\nwhile :; do :; done\n");
    shell("chmod +x mock");
    g_autoptr(RepselProblem) problem = problem_of(THREE_SYMBOLS);
    RepselProving options = {.prover = {.program = program, .seconds = 0.15}};
    g_autoptr(RepselVerdict) verdict = repsel_prove(problem, (float[]){0, 1, 2}, &options, NULL);
    g_assert_cmpstr(verdict->attempt.status, ==, "Timeout");
    g_assert_cmpfloat_with_epsilon(verdict->seconds, 0.15, 0.05);
}

static void test_schedule(void)
{
    mock(THREE_SYMBOLS, GIVE_UP);
    assert_ends("", 3, "7 attempts", "");
    g_assert_cmpstr(shell("sed -n '1p; $p' log").out, ==, "300000 f>a>b\nnone f>a>b\n");
    g_assert_cmpstr(shell("head -6 log | cut -d ' ' -f 2 | sort -u | wc -l").out, ==, "6\n");

    mock(THREE_SYMBOLS, "test $order = 'b>a>f' || { " GIVE_UP "; }; " SUCCEED);
    assert_ends("--json -j 3", 0, "\"precedence\":[\"f\",\"a\",\"b\"]", "");

    mock("cnf(a,axiom,p(a,b,c,d,e,f,g)).", "test $limit -gt 4000000 || { " GIVE_UP "; }; " SUCCEED);
    assert_ends("", 0, "under the recommended precedence", "");
    g_assert_cmpstr(shell("wc -l <log").out, ==, "15\n");
}

static void test_losers_are_stopped(void)
{
    mock(THREE_SYMBOLS, "test $limit = 300000 && { echo $$ >pids; exec sleep 600; }; until test -s "
                        "pids; do sleep 0.02; done; " SUCCEED);
    assert_ends("-j 2", 0, "under a variation of the recommended precedence", "");
    assert_none_left();
}

static void test_recommend(void)
{
    scratch_print("p.p",
                  "cnf(a,axiom,'a' = b | 'P q'(\"x\",b)). cnf(b,negated_conjecture,'P q'(b,b)).");
    Outcome outcome =
        shell("repsel precedence recommend p.p --model frequency --prover-path ./none --json");
    g_assert_cmpint(outcome.code, ==, 0);
    assert_contains(outcome.out, "\"precedence\":[\"b\",\"'P q'\",\"'a'\",\"\\\"x\\\"\"]");
    assert_contains(outcome.out, "\"input\":\"problem\",\"omitted\":1");
    assert_contains(outcome.err, "E cannot be given the place of 1 of the 4 symbols");
    assert_contains(shell("repsel precedence recommend - --model frequency <p.p").out,
                    "\n'P q'      2.000  predicate     2      2        1       1\n");
    g_assert_cmpint(shell("repsel precedence recommend p.p -o p.p").code, ==, 2);

    const char *const unfit[] = {"fof(a,axiom,?[X]:p(X)).", "cnf(a,axiom,p(a,'a')).",
                                 "cnf(a,axiom,'P'('A')).", "include('p.p',[b])."};
    for (size_t k = 0; k < G_N_ELEMENTS(unfit); k++) {
        scratch_print("q.p", "%s", unfit[k]);
        outcome = shell("repsel precedence recommend q.p");
        assert_contains(outcome.out, " clauses.p\n");
        assert_contains(outcome.err, "add '-o clauses.p'");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/prove/broken provers", test_broken_provers);
    g_test_add_func("/prove/out of memory", test_memory);
    g_test_add_func("/prove/a prover that hangs", test_hanging);
    g_test_add_func("/prove/signals leave nothing running", test_signals);
    g_test_add_func("/prove/a fraction of a second", test_cpu_time);
    g_test_add_func("/prove/schedule", test_schedule);
    g_test_add_func("/prove/a proof stops the other jobs", test_losers_are_stopped);
    g_test_add_func("/prove/recommend", test_recommend);
    return support_run();
}
