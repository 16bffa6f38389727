/* The run loop, through the public header. */
#include "support/support.h"

static RepselEvent *event_at(const GPtrArray *log, guint step)
{
    return log->pdata[step];
}

static int count_events(const GPtrArray *log, RepselEventKind kind)
{
    int count = 0;
    for (guint k = 0; k < log->len; k++)
        count += event_at(log, k)->kind == kind;
    return count;
}

static bool is_wrong(const RepselEvent *candidate, int example)
{
    for (int k = 0; k < candidate->n_wrong; k++)
        if (candidate->wrong[k] == example)
            return true;
    return false;
}

/* No example is chosen twice, every candidate fits the subset, every counterexample refutes the
 * candidate, and a run is solved only by a candidate with no mistake. */
static void assert_lawful(const RepselTask *task, const GPtrArray *log)
{
    g_autoptr(RepselState) state = repsel_state_new(task);
    for (guint step = 0; step < log->len; step++) {
        RepselEvent *event = event_at(log, step);
        for (int k = 0; k < event->n_picks; k++)
            g_assert_cmpint(state->position[event->picks[k].example], ==, -1);
        for (int k = 0; k < event->n_wrong; k++)
            g_assert_cmpint(state->position[event->wrong[k]], ==, -1);
        for (int k = 0; event->kind == REPSEL_COUNTEREXAMPLE && k < event->n_picks; k++)
            g_assert_true(is_wrong(state->candidate, event->picks[k].example));
        if (event->status == REPSEL_SOLVED)
            g_assert_cmpint(state->candidate->n_wrong, ==, 0);
        g_assert_true((event->kind == REPSEL_STARTED) == (step == 0));
        g_assert_true((event->kind == REPSEL_FINISHED) == (step + 1 == log->len));
        repsel_state_apply(state, event);
    }
}

static void test_every_method_solves(void)
{
    static const struct {
        RepselOptions options;
        int fewest, most;
    } cases[] = {
        {{.method = "nn"}, 100, 600},
        {{.method = "nn", .space = "paper"}, 50, 200},
        {{.method = "auto"}, 1024, 1024},
        {{.method = "auto", .solver = "z3"}, 50, 200},
        {{.method = "full"}, 1024, 1024},
        {{.method = "h1"}, 200, 400},
        {{.method = "random"}, 205, 205},
        {{.method = "random", .fraction = 0.5}, 512, 512},
        {{.method = "cegis", .counterexample = "first"}, 0, 0},
        {{.method = "cegis", .counterexample = "first", .space = "paper"}, 0, 0},
        {{.method = "cegis", .counterexample = "random"}, 0, 0},
        {{.method = "cegis", .counterexample = "fixed"}, 0, 0},
    };
    g_autoptr(RepselTask) task = task_from_sample("tree.png");
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autoptr(GPtrArray) log = log_of_run(task, cases[k].options);
        assert_lawful(task, log);
        g_autoptr(RepselState) state = state_after(task, log);
        g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
        g_assert_cmpint(state->n_by_origin[REPSEL_BY_METHOD], >=, cases[k].fewest);
        g_assert_cmpint(state->n_by_origin[REPSEL_BY_METHOD], <=, cases[k].most);
    }
}

static void test_h1_takes_the_edges(void)
{
    g_autoptr(RepselTask) task = task_from_art("###...\n###...\n###...\n......\n");
    g_autoptr(RepselTask) edges = task_from_art("..##..\n..##..\n####..\n####..\n");
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.method = "h1", .select_only = true});
    g_autoptr(RepselState) state = state_after(task, log);
    for (int e = 0; e < task->n_examples; e++)
        g_assert_cmpint(state->position[e] >= 0, ==, edges->outputs[e]);
}

static void test_nn_is_greedy(void)
{
    g_autoptr(RepselTask) task = task_from_sample("notes.png");
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.threshold = 0.8, .select_only = true});
    g_autoptr(RepselState) state = repsel_state_new(task);
    for (guint step = 1; step < log->len; step++) {
        repsel_state_apply(state, event_at(log, step - 1));
        int next;
        repsel_state_surprising(state, &next, 1);
        float least = repsel_state_probability(state, next);
        g_assert_cmpfloat(state->last->least, ==, least);
        const RepselEvent *event = event_at(log, step);
        g_assert_cmpint(event->kind, ==, least < 0.8 ? REPSEL_PICKED : REPSEL_FINISHED);
        if (event->kind == REPSEL_PICKED) {
            g_assert_cmpint(event->picks[0].example, ==, next);
            g_assert_cmpfloat(event->picks[0].probability, ==, least);
            int side = 2 * event->plan.reach + 1;
            g_assert_cmpint(event->n_predictions, <=, side * side);
        }
    }
    g_assert_cmpint(event_at(log, log->len - 1)->status, ==, REPSEL_SELECTED);
}

static char *subset_of(const RepselTask *task, RepselOptions options)
{
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    g_autoptr(RepselState) state = state_after(task, log);
    GString *text = g_string_new(state->candidate->program_json);
    for (int k = 0; k < state->n_subset; k++)
        g_string_append_printf(text, " %d", state->subset[k].example);
    return g_string_free(text, FALSE);
}

static void test_a_seed_fixes_the_run(void)
{
    g_autoptr(RepselTask) task = task_from_sample("links.png");
    RepselOptions options = {.method = "random", .counterexample = "random", .seed = 1};
    g_autofree char *first = subset_of(task, options);
    options.predict = true; /* as in the explorer */
    g_autofree char *again = subset_of(task, options);
    options.seed += (guint64)1 << 40;
    g_autofree char *other = subset_of(task, options);
    g_assert_cmpstr(first, ==, again);
    g_assert_cmpstr(first, !=, other);
}

static void test_a_stall_brings_surprising_examples(void)
{
    g_autoptr(RepselTask) task = task_from_sample("crossroads.png");
    g_autoptr(GPtrArray) log = log_of_run(
        task,
        (RepselOptions){.space = "paper", .method = "cegis", .patience = 1, .no_hints = true});
    assert_lawful(task, log);
    g_assert_cmpint(event_at(log, log->len - 1)->status, ==, REPSEL_SOLVED);
    g_assert_cmpint(count_events(log, REPSEL_STALLED), >, 0);
    guint step = 0;
    while (event_at(log, step)->kind != REPSEL_STALLED && step + 1 < log->len)
        step++;
    g_assert_cmpint(event_at(log, step)->picks[0].origin, ==, REPSEL_BY_STALL);
    g_assert_cmpfloat(event_at(log, step)->picks[0].probability, <, 0.5);
}

static void test_spaces(void)
{
    g_autoptr(RepselTask) task = task_from_sample("gallery-grid.png");
    g_autoptr(GPtrArray) narrow = log_of_run(task, (RepselOptions){.space = "paper"});
    g_assert_cmpint(event_at(narrow, narrow->len - 1)->status, ==, REPSEL_UNSATISFIABLE);

    g_autoptr(GPtrArray) wide = log_of_run(task, (RepselOptions){.space = "gallery"});
    assert_lawful(task, wide);
    g_assert_cmpint(event_at(wide, wide->len - 1)->status, ==, REPSEL_SOLVED);
    g_assert_cmpstr(event_at(wide, wide->len - 1)->plan.space, ==, "gallery");
}

static void test_edge_cases(void)
{
    g_autoptr(RepselTask) blank = task_from_art("...\n...\n");
    g_autofree char *nothing = subset_of(blank, (RepselOptions){.method = "full"});
    assert_contains(nothing, "\"groups\":[]");

    g_autoptr(RepselTask) dot = task_from_art("#\n");
    g_autofree char *something = subset_of(dot, (RepselOptions){});
    assert_contains(something, "\"kind\"");

    g_autoptr(RepselTask) wide = task_from_art("#................................\n");
    g_autoptr(GPtrArray) log = log_of_run(wide, (RepselOptions){.space = "paper"});
    g_assert_cmpint(event_at(log, 1)->status, ==, REPSEL_UNSATISFIABLE);
    assert_contains(event_at(log, 1)->reason, "33x1");
}

static void test_stopping_is_never_a_no(void)
{
    g_autoptr(RepselTask) task = task_from_sample("gallery-grid.png");
    for (int milliseconds = 1; milliseconds <= 8; milliseconds *= 2) {
        RepselOptions options = {
            .method = "full", .space = "gallery", .no_hints = true, .timeout = milliseconds / 1e3};
        g_autoptr(GPtrArray) log = log_of_run(task, options);
        g_assert_cmpint(event_at(log, log->len - 1)->status, ==, REPSEL_TIMEOUT);
    }
    atomic_bool cancelled = true;
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.cancelled = &cancelled});
    g_assert_cmpint(event_at(log, log->len - 1)->status, ==, REPSEL_CANCELLED);
}

static void test_seeking_back(void)
{
    g_autoptr(RepselTask) task = task_from_sample("tree.png");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.threshold = 0.3});
    g_autoptr(RepselState) back = state_after(task, log);
    size_t n = task->n_examples;
    for (int count = (int)log->len; count > 0; count -= 5) {
        g_autoptr(RepselState) forth = repsel_state_new(task);
        repsel_state_seek(forth, (RepselEvent **)log->pdata, count);
        repsel_state_seek(back, (RepselEvent **)log->pdata, count);
        g_assert_true(back->last == forth->last && back->candidate == forth->candidate);
        g_assert_cmpint(back->n_candidates, ==, forth->n_candidates);
        g_assert_cmpmem(back->position, n * sizeof(int), forth->position, n * sizeof(int));
        g_assert_cmpmem(back->p_true, n * sizeof(float), forth->p_true, n * sizeof(float));
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/run/every method solves", test_every_method_solves);
    g_test_add_func("/run/h1 takes the edges", test_h1_takes_the_edges);
    g_test_add_func("/run/nn is greedy", test_nn_is_greedy);
    g_test_add_func("/run/a seed fixes the run", test_a_seed_fixes_the_run);
    g_test_add_func("/run/a stall brings surprising examples",
                    test_a_stall_brings_surprising_examples);
    g_test_add_func("/run/spaces", test_spaces);
    g_test_add_func("/run/edge cases", test_edge_cases);
    g_test_add_func("/run/stopping is never a no", test_stopping_is_never_a_no);
    g_test_add_func("/run/seeking back", test_seeking_back);
    return support_run();
}
