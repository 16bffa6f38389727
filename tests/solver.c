/* The clause interface and order-encoded integers. */
#include "random.h"
#include "solver/gates.h"
#include "solver/integer.h"
#include "support/support.h"

static const Budget unlimited = {};

static Answer solve(Solver *solver, Lit assumption)
{
    return solver_solve(solver, &assumption, 1, &unlimited, NULL);
}

static void test_assumptions_bind_one_call(gconstpointer backend)
{
    g_autoptr(Solver) solver = solver_new(backend, 0, NULL);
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
static void check_sums(const char *backend, int cap)
{
    g_autoptr(Solver) solver = solver_new(backend, 0, NULL);
    Integer a = integer_new(solver, -2, 3), b = integer_new(solver, 0, 3);
    Integer sum = integer_sum(solver, a, b, cap);
    for (int x = a.low; x <= a.high; x++)
        for (int y = b.low; y <= b.high; y++) {
            Lit given =
                ALL_OF(solver, at_least(a, x), at_most(a, x), at_least(b, y), at_most(b, y));
            Lit other = solver_fresh(solver);
            int expected = MIN(x + y, cap);
            g_assert_cmpint(solve(solver, given), ==, ANSWER_FOUND);
            g_assert_cmpint(integer_value(solver, sum), ==, expected);
            CLAUSE(solver, -other, given);
            CLAUSE(solver, -other, at_least(sum, expected + 1), at_most(sum, expected - 1));
            g_assert_cmpint(solve(solver, other), ==, ANSWER_NONE);
        }
}

static void test_sums(gconstpointer backend)
{
    for (int cap = -3; cap <= 7; cap++)
        check_sums(backend, cap);
}

/* Unsatisfiable, and far too hard to prove so. */
static Solver *pigeonholes(const char *backend)
{
    enum { HOLES = 16 };
    Solver *solver = solver_new(backend, 0, NULL);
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

static void test_stall_can_be_resumed(gconstpointer backend)
{
    g_autoptr(Solver) solver = pigeonholes(backend);
    for (int k = 0; k < 2; k++)
        g_assert_cmpint(solver_solve(solver, NULL, 0, &(Budget){.conflicts = 200}, NULL), ==,
                        ANSWER_STALLED);
    CLAUSE(solver, LIT_FALSE);
    g_assert_cmpint(solve(solver, LIT_TRUE), ==, ANSWER_NONE);
}

static void test_deadline_stops_a_search(gconstpointer backend)
{
    g_autoptr(Solver) solver = pigeonholes(backend);
    Budget budget = {.deadline = g_get_monotonic_time() + 100 * G_TIME_SPAN_MILLISECOND};
    g_assert_cmpint(solver_solve(solver, NULL, 0, &budget, NULL), ==, ANSWER_STOPPED);
}

/* Whether it follows the last search at once, or after a rest. */
static void test_cancel_stops_a_later_search(gconstpointer backend)
{
    for (gulong rest = 0; rest <= 100; rest += 100) {
        g_autoptr(Solver) solver = pigeonholes(backend);
        atomic_bool cancelled = false;
        Budget budget = {.conflicts = 10, .cancelled = &cancelled};
        g_assert_cmpint(solver_solve(solver, NULL, 0, &budget, NULL), ==, ANSWER_STALLED);
        g_usleep(rest * G_TIME_SPAN_MILLISECOND);
        cancelled = true;
        budget.conflicts = 0;
        g_assert_cmpint(solver_solve(solver, NULL, 0, &budget, NULL), ==, ANSWER_STOPPED);
    }
}

enum { VARIABLES = 8, WIDTH = 3, CLAUSES = 45 };

/* Bit v of an assignment is variable v, whose bit 1 is always set. */
static bool satisfies(unsigned assignment, Lit clauses[][WIDTH], int count)
{
    for (int c = 0; c < count; c++) {
        bool any = false;
        for (int k = 0; k < WIDTH; k++)
            any |= (assignment >> ABS(clauses[c][k]) & 1) == (clauses[c][k] > 0);
        if (!any)
            return false;
    }
    return true;
}

/* Random clauses, one at a time until none can be met, in a solver that is cleared between rounds.
 */
static void test_against_brute_force(gconstpointer backend)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Solver) solver = solver_new(backend, 0, NULL);
    int refuted = 0;
    for (int round = 0; round < 12; round++, solver_clear(solver)) {
        while (solver_fresh(solver) < VARIABLES)
            continue;
        Lit clauses[CLAUSES][WIDTH];
        bool possible = true;
        for (int count = 1; count <= CLAUSES && possible; count++) {
            for (int k = 0; k < WIDTH; k++)
                clauses[count - 1][k] =
                    random_between(random, 1, VARIABLES) * (g_rand_boolean(random) ? 1 : -1);
            solver_add(solver, clauses[count - 1], WIDTH);
            possible = false;
            for (unsigned assignment = 2; assignment < 2U << VARIABLES; assignment += 4)
                possible |= satisfies(assignment, clauses, count);
            g_assert_cmpint(solve(solver, LIT_TRUE), ==, possible ? ANSWER_FOUND : ANSWER_NONE);
            unsigned found = 0;
            for (int v = 1; v <= VARIABLES && possible; v++)
                found |= (unsigned)solver_value(solver, v) << v;
            g_assert_true(!possible || satisfies(found, clauses, count));
        }
        refuted += !possible;
    }
    g_assert_cmpint(refuted, >, 3);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc test;
    } tests[] = {
        {"assumptions bind one call", test_assumptions_bind_one_call},
        {"sums", test_sums},
        {"against brute force", test_against_brute_force},
        {"a stall can be resumed", test_stall_can_be_resumed},
        {"a deadline stops a search", test_deadline_stops_a_search},
        {"a cancel stops a later search", test_cancel_stops_a_later_search},
    };
    support_init(&argc, &argv);
    for (size_t k = 0; k < 2 * G_N_ELEMENTS(tests); k++) {
        const char *backend = k % 2 ? "z3" : "cadical";
        g_autofree char *path = g_strdup_printf("/solver/%s/%s", backend, tests[k / 2].name);
        g_test_add_data_func(path, backend, tests[k / 2].test);
    }
    return support_run();
}
