/* A domain given as callbacks, against brute force. A program is an interval, and an example is a
 * point with whether it lies inside. */
#include "support/support.h"

enum { SIDE = 12, POINTS = 10, TASKS = 12 };

typedef struct {
    int low, high;
} Interval;

typedef struct {
    int at[POINTS];
    bool inside[POINTS];
    atomic_bool cancelled;
} Points;

static bool passes(const void *program, int example, void *data)
{
    const Interval *interval = program;
    const Points *points = data;
    int at = points->at[example];
    return (interval->low <= at && at < interval->high) == points->inside[example];
}

static void *find(const RepselQuery *query, void *, GError **)
{
    int start = g_rand_int_range(query->random, 0, SIDE * SIDE);
    for (int k = start; k < start + SIDE * SIDE; k++) {
        Interval interval = {k % SIDE, k / SIDE % SIDE};
        if (repsel_query_accepts(query, &interval))
            return g_memdup2(&interval, sizeof interval);
    }
    return NULL;
}

static char *print(const void *program, void *)
{
    const Interval *interval = program;
    return g_strdup_printf("%d to %d", interval->low, interval->high);
}

static const RepselCustom intervals = {.name = "interval",
                                       .example = "point",
                                       .find = find,
                                       .find_witness = find,
                                       .passes = passes,
                                       .print = print};

static Points points_of(int seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int low = g_rand_int_range(random, 0, SIDE / 2), high = g_rand_int_range(random, low, SIDE);
    Points points = {};
    for (int e = 0; e < POINTS; e++) {
        points.at[e] = g_rand_int_range(random, 0, SIDE);
        points.inside[e] = low <= points.at[e] && points.at[e] < high;
    }
    return points;
}

/* Sets of examples are bits. */
enum { ALL = (1 << POINTS) - 1 };

static int passed_by(Interval interval, Points *points)
{
    int passed = 0;
    for (int e = 0; e < POINTS; e++)
        passed |= passes(&interval, e, points) << e;
    return passed;
}

static bool is_representative(int subset, Points *points)
{
    for (int k = 0; k < SIDE * SIDE; k++) {
        int passed = passed_by((Interval){k % SIDE, k / SIDE}, points);
        if ((passed & subset) == subset && passed != ALL)
            return false;
    }
    return true;
}

static int subset_of(const RepselState *state)
{
    int subset = 0;
    for (int k = 0; k < state->n_subset; k++)
        subset |= 1 << state->subset[k].example;
    return subset;
}

static void assert_solved(const RepselState *state, Points *points)
{
    g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
    char *rest;
    Interval found = {.low = (int)strtol(repsel_state_solution(state)->program_text, &rest, 10)};
    found.high = (int)strtol(rest + strlen(" to "), NULL, 10);
    g_assert_cmpint(passed_by(found, points), ==, ALL);
}

static void test_methods(void)
{
    const char *const methods[] = {NULL, "auto", "committee", "cegis", "random", "full"};
    for (int seed = 0; seed < TASKS * (int)G_N_ELEMENTS(methods); seed++) {
        Points points = points_of(seed % TASKS);
        g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
        RepselOptions options = {.method = methods[seed / TASKS], .seed = seed, .check = true};
        g_autoptr(RepselState) checked = repsel_solve(task, &options, NULL);
        assert_solved(checked, &points);
        g_assert_cmpint(checked->last->representative, ==,
                        is_representative(subset_of(checked), &points) ? REPSEL_YES : REPSEL_NO);

        options.minimize = true;
        g_autoptr(RepselState) least = repsel_solve(task, &options, NULL);
        assert_solved(least, &points);
        g_assert_cmpint(least->last->irreducible, ==, REPSEL_YES);
        g_assert_true(is_representative(subset_of(least), &points));
        for (int k = 0; k < least->n_subset; k++)
            g_assert_false(
                is_representative(subset_of(least) ^ 1 << least->subset[k].example, &points));
    }
}

static void test_optimum(void)
{
    for (int seed = 0; seed < TASKS; seed++) {
        Points points = points_of(seed);
        int fewest = POINTS;
        for (int subset = 0; subset < ALL; subset++)
            if (is_representative(subset, &points))
                fewest = MIN(fewest, __builtin_popcount(subset));
        g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
        g_autoptr(RepselOptimum) optimum = repsel_optimum(task, &(RepselOptions){}, NULL);
        g_assert_true(repsel_optimum_is_proved(optimum));
        g_assert_cmpint(optimum->at_least, ==, fewest);
    }
}

static void test_trials(void)
{
    Points points = points_of(1);
    g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
    size_t k = 0;
    for (const RepselContender *contender; (contender = repsel_contender_at(task, k)); k++) {
        RepselTrial trial = {};
        g_autoptr(GError) error = NULL;
        repsel_trial(task, contender, &(RepselOptions){}, &trial, &error);
        g_assert_no_error(error);
        g_assert_cmpint(trial.status, ==, REPSEL_SOLVED);
        g_assert_cmpint(trial.representative, !=, REPSEL_UNPROVED);
    }
    g_assert_cmpuint(k, >=, 4);
}

static void test_fork(void)
{
    Points points = points_of(2);
    g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
    RepselOptions options = {.minimize = true};
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    g_autoptr(RepselState) before = state_after(task, log);
    g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(removed, before->subset[0].example);
    RepselFork fork = {(RepselEvent **)log->pdata, (int)log->len, .removed = removed};
    g_autoptr(RepselRun) run = repsel_run_fork(task, &options, &fork, NULL);
    for (RepselEvent *event; (event = repsel_run_step(run));)
        repsel_event_unref(event);
    assert_solved(repsel_run_state(run), &points);
    g_assert_true(is_representative(subset_of(repsel_run_state(run)), &points));
}

static void test_result(void)
{
    Points points = points_of(3);
    g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
    g_autoptr(RepselState) state = repsel_solve(task, &(RepselOptions){.certify = true}, NULL);
    const RepselFormat *format = repsel_format_for(task, REPSEL_EXPORT_RESULT, "a.json", NULL);
    g_autoptr(GBytes) result = repsel_export(state, format, NULL);
    g_autoptr(GArray) subset = repsel_subset_load(task, scratch_write("a.json", result), NULL);
    assert_contains(scratch_text("a.json"), "\"domain\":\"interval\",\"status\":\"solved\"");
    assert_contains(scratch_text("a.json"), "\"scope\":\"programs of the interval domain\"");
    g_assert_cmpint(subset->len, ==, state->n_subset);
    for (int k = 0; k < state->n_subset; k++)
        g_assert_cmpint(g_array_index(subset, int, k), ==, state->subset[k].example);
}

static void test_recording(void)
{
    Points points = points_of(3);
    g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){});
    g_autoptr(GBytes) content = repsel_record(task, &(RepselOptions){}, log);
    g_autoptr(GError) error = NULL;
    g_assert_null(repsel_recording_parse("a.jsonl", content, &error));
    g_assert_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT);
}

static void *find_empty(const RepselQuery *, void *, GError **)
{
    return g_new0(Interval, 1);
}

static void *find_ignoring_suspects(const RepselQuery *, void *, GError **)
{
    return g_memdup2(&(Interval){1, 2}, sizeof(Interval));
}

static void *find_failing(const RepselQuery *query, void *data, GError **error)
{
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_SOLVER, "out of ink");
    return find(query, data, NULL);
}

static void *find_forever(const RepselQuery *query, void *, GError **)
{
    while (!repsel_query_must_stop(query))
        g_usleep(1000);
    return NULL;
}

static void *find_cancelled(const RepselQuery *query, void *data, GError **error)
{
    ((Points *)data)->cancelled = true;
    return find_forever(query, data, error);
}

static void test_endings(void)
{
    static const struct {
        RepselSearch find, find_witness;
        RepselStatus status;
        const char *reason;
    } cases[] = {
        {find_empty, find, REPSEL_UNKNOWN,
         "find gave a wrong program, which fails point 1: 0 to 0"},
        {find, find_ignoring_suspects, REPSEL_UNKNOWN, "which fails no suspect: 1 to 2"},
        {find_failing, find, REPSEL_UNKNOWN, "out of ink"},
        {find, NULL, REPSEL_UNKNOWN, "the interval domain has no find_witness"},
        {find_forever, find, REPSEL_TIMEOUT, NULL},
        {find, find_forever, REPSEL_TIMEOUT, NULL},
        {find_cancelled, find, REPSEL_CANCELLED, NULL},
    };
    for (size_t k = 0; k < 2 * G_N_ELEMENTS(cases); k++) {
        Points points = {.at = {0, 1, 2, 2}, .inside[1] = true};
        RepselCustom custom = intervals;
        custom.find = cases[k / 2].find;
        custom.find_witness = cases[k / 2].find_witness;
        g_autoptr(RepselTask) task = repsel_task_new(&custom, POINTS, &points, NULL);
        RepselOptions options = {.method = k % 2 ? "committee" : "cegis",
                                 .certify = true,
                                 .timeout = cases[k / 2].status == REPSEL_TIMEOUT ? 0.05 : 0,
                                 .cancelled = &points.cancelled};
        g_autoptr(RepselState) state = repsel_solve(task, &options, NULL);
        g_assert_cmpint(state->last->status, ==, cases[k / 2].status);
        g_assert_cmpint(state->last->representative, ==, REPSEL_UNPROVED);
        if (cases[k / 2].reason)
            assert_contains(state->last->reason, cases[k / 2].reason);
    }
}

/* Two points inside have one between them that is not. */
static void test_unsatisfiable(void)
{
    Points points = {.at = {0, 1, 2, 3}, .inside = {[1] = true, [3] = true}};
    g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
    const RepselOptions ways[] = {
        {}, {.method = "cegis"}, {.method = "full", .select_only = true, .minimize = true}};
    for (size_t k = 0; k < G_N_ELEMENTS(ways); k++) {
        g_autoptr(RepselState) state = repsel_solve(task, &ways[k], NULL);
        g_assert_cmpint(state->last->status, ==, REPSEL_UNSATISFIABLE);
        g_assert_null(repsel_state_solution(state));
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(repsel_optimum(task, &ways[0], &error));
    g_assert_cmpstr(error->message, ==, "no program passes every point of the subset");
}

static void test_without_proofs(void)
{
    Points points = points_of(4);
    RepselCustom custom = {.find = find, .passes = passes, .print = print};
    g_autoptr(RepselTask) task = repsel_task_new(&custom, POINTS, &points, NULL);
    g_autoptr(RepselState) state = repsel_solve(task, &(RepselOptions){}, NULL);
    assert_solved(state, &points);
    g_assert_cmpint(state->last->representative, ==, REPSEL_UNPROVED);
}

static void test_refusals(void)
{
    Points points = points_of(5);
    g_assert_null(repsel_task_new(&(RepselCustom){.find = find}, POINTS, &points, NULL));
    g_assert_null(repsel_task_new(&intervals, 0, &points, NULL));
    g_autoptr(RepselTask) task = repsel_task_new(&intervals, POINTS, &points, NULL);
    const RepselOptions refused[] = {
        {.method = "nn"}, {.method = "count"}, {.method = "h1"}, {.model = "a"}, {.solver = "z3"}};
    for (size_t k = 0; k < G_N_ELEMENTS(refused); k++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(repsel_solve(task, &refused[k], &error));
        g_assert_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/custom/methods", test_methods);
    g_test_add_func("/custom/optimum", test_optimum);
    g_test_add_func("/custom/trials", test_trials);
    g_test_add_func("/custom/fork", test_fork);
    g_test_add_func("/custom/result", test_result);
    g_test_add_func("/custom/recording", test_recording);
    g_test_add_func("/custom/endings", test_endings);
    g_test_add_func("/custom/unsatisfiable", test_unsatisfiable);
    g_test_add_func("/custom/without-proofs", test_without_proofs);
    g_test_add_func("/custom/refusals", test_refusals);
    return support_run();
}
