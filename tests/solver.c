/* The clause interface and order-encoded integers. */
#include "solver/integer.h"
#include "support/support.h"

static const Budget unlimited = {0};

static Answer solve(Solver *solver, Lit assumption)
{
    return solver_solve(solver, &assumption, 1, &unlimited, NULL);
}

static void test_assumptions_bind_one_call(void)
{
    g_autoptr(Solver) solver = solver_new(NULL, 0, NULL);
    Lit a = solver_fresh(solver), b = solver_fresh(solver);
    CLAUSE(solver, -a, b, LIT_FALSE);
    CLAUSE(solver, -a, -b);
    CLAUSE(solver, a, LIT_TRUE);
    g_assert_cmpint(solve(solver, a), ==, ANSWER_NONE);
    g_assert_cmpint(solve(solver, b), ==, ANSWER_FOUND);
    g_assert_true(solver_value(solver, b) && solver_value(solver, -a));
    CLAUSE(solver, LIT_FALSE);
    g_assert_cmpint(solve(solver, LIT_TRUE), ==, ANSWER_NONE);
}

/* For every pair of terms, the sum is the right one and cannot be any other. */
static void check_sums(int cap)
{
    g_autoptr(Solver) solver = solver_new(NULL, 0, NULL);
    Integer a = integer_new(solver, -2, 3), b = integer_new(solver, 0, 3);
    Integer sum = integer_sum(solver, a, b, cap);
    for (int x = a.low; x <= a.high; x++)
        for (int y = b.low; y <= b.high; y++) {
            Lit given = solver_fresh(solver), other = solver_fresh(solver);
            integer_require_value(solver, given, a, x);
            integer_require_value(solver, given, b, y);
            int expected = MIN(x + y, cap);
            g_assert_cmpint(solve(solver, given), ==, ANSWER_FOUND);
            g_assert_cmpint(integer_value(solver, sum), ==, expected);
            CLAUSE(solver, -other, given);
            CLAUSE(solver, -other, at_least(sum, expected + 1), at_most(sum, expected - 1));
            g_assert_cmpint(solve(solver, other), ==, ANSWER_NONE);
        }
}

static void test_sums(void)
{
    for (int cap = -3; cap <= 7; cap++)
        check_sums(cap);
}

/* Unsatisfiable, and far too hard to prove so. */
static Solver *pigeonholes(void)
{
    enum { HOLES = 16 };
    Solver *solver = solver_new(NULL, 0, NULL);
    Lit sits[HOLES + 1][HOLES];
    for (int p = 0; p <= HOLES; p++) {
        for (int h = 0; h < HOLES; h++) {
            sits[p][h] = solver_fresh(solver);
            for (int q = 0; q < p; q++)
                CLAUSE(solver, -sits[p][h], -sits[q][h]);
        }
        solver_add(solver, sits[p], HOLES);
    }
    return solver;
}

static void test_stall_can_be_resumed(void)
{
    g_autoptr(Solver) solver = pigeonholes();
    for (int k = 0; k < 2; k++)
        g_assert_cmpint(solver_solve(solver, NULL, 0, &(Budget){.conflicts = 200}, NULL), ==,
                        ANSWER_STALLED);
    CLAUSE(solver, LIT_FALSE);
    g_assert_cmpint(solve(solver, LIT_TRUE), ==, ANSWER_NONE);
}

static void test_deadline_stops_a_search(void)
{
    g_autoptr(Solver) solver = pigeonholes();
    Budget budget = {.deadline = g_get_monotonic_time() + 100 * G_TIME_SPAN_MILLISECOND};
    g_assert_cmpint(solver_solve(solver, NULL, 0, &budget, NULL), ==, ANSWER_STOPPED);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/solver/assumptions bind one call", test_assumptions_bind_one_call);
    g_test_add_func("/solver/sums", test_sums);
    g_test_add_func("/solver/a stall can be resumed", test_stall_can_be_resumed);
    g_test_add_func("/solver/a deadline stops a search", test_deadline_stops_a_search);
    return support_run();
}
