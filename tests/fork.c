/* Runs that turn off from others, through the public header. */
#include <math.h>

#include "narration.h"
#include "support/support.h"

static const char *const samples[] = {"tiny-pair.png", "planets.txt", "multiples-of-3.csv"};

static RepselEvent *event_at(const GPtrArray *log, guint step)
{
    return log->pdata[step];
}

static GArray *list_of(const int *examples, int count)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), examples, count);
}

/* The whole log of a branch. `added` and `removed` are one example each, or -1. */
static GPtrArray *branch(const RepselTask *task, RepselOptions options, const GPtrArray *log,
                         int kept, int added, int removed)
{
    g_autoptr(GArray) in = list_of(&added, added >= 0), out = list_of(&removed, removed >= 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselRun) run = repsel_run_fork(
        task, &options, &(RepselFork){(RepselEvent **)log->pdata, kept, in, out}, &error);
    g_assert_no_error(error);
    GPtrArray *whole = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_event_unref);
    for (int k = 0; k < kept; k++)
        g_ptr_array_add(whole, repsel_event_ref(event_at(log, k)));
    for (RepselEvent *event; (event = repsel_run_step(run));)
        g_ptr_array_add(whole, event);
    g_assert_cmpint(event_at(whole, kept)->kind, ==, REPSEL_EDITED);
    return whole;
}

static RepselState *state_at(const RepselTask *task, const GPtrArray *log, int count)
{
    RepselState *state = repsel_state_new(task);
    repsel_state_seek(state, (RepselEvent **)log->pdata, count);
    return state;
}

/* `out` is the test's own record of what was taken out by hand. */
static void assert_may_follow(const RepselState *state, const RepselEvent *event, bool *out)
{
    for (int k = 0; k < event->n_picks; k++) {
        RepselPick pick = event->picks[k];
        g_assert_cmpint(state->position[pick.example], ==, -1);
        g_assert_false(out[pick.example] && pick.origin == REPSEL_BY_METHOD);
        g_assert_true((pick.origin == REPSEL_BY_HAND) == (event->kind == REPSEL_EDITED));
        out[pick.example] = false;
    }
    for (int k = 0; k < event->n_dropped; k++) {
        g_assert_cmpint(state->position[event->dropped[k]], >=, 0);
        out[event->dropped[k]] = event->kind == REPSEL_EDITED;
    }
    for (int k = 0; k < event->n_wrong; k++)
        g_assert_cmpint(state->position[event->wrong[k]], ==, -1);
    if (state->last) {
        g_assert_cmpfloat(event->seconds.total, >=, state->last->seconds.total);
        g_assert_cmpint(event->solver_calls, >=, state->last->solver_calls);
    }
}

static void assert_lawful_and_solved(const RepselTask *task, const GPtrArray *log)
{
    g_autoptr(RepselState) state = repsel_state_new(task);
    g_autofree bool *out = g_new0(bool, task->n_examples);
    for (guint step = 0; step < log->len; step++) {
        RepselEvent *event = event_at(log, step);
        assert_may_follow(state, event, out);
        repsel_state_apply(state, event);
        g_assert_cmpmem(state->withheld, task->n_examples, out, task->n_examples);
        if (event->kind == REPSEL_EDITED)
            g_assert_true(!state->candidate && !state->witness && !event->representative);
        g_autofree char *sentence = narrate(state);
        g_assert_null(strstr(sentence, "nan"));
    }
    g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
    g_assert_nonnull(repsel_state_solution(state));
}

static void test_random_forks(const void *sample)
{
    static const char *const methods[] = {"nn", "h1", "random", "cegis", "full"};
    g_autoptr(RepselTask) task = task_from_sample(sample);
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){});
    for (int round = 0; round < 24; round++) {
        /* Half of the forks are from the last few steps, where the later phases are. */
        int length = (int)log->len;
        int kept = g_rand_int_range(random, round % 2 ? 1 : MAX(length - 3, 1), length + 1);
        g_autoptr(RepselState) state = state_at(task, log, kept);
        int member = state->n_subset
                         ? state->subset[g_rand_int_range(random, 0, state->n_subset)].example
                         : -1;
        int any = g_rand_int_range(random, 0, task->n_examples);
        g_autoptr(GArray) given = list_of((int[]){any, MAX(member, 0), 1}, 3);
        RepselOptions options = {.method = methods[round % G_N_ELEMENTS(methods)],
                                 .given = round % 7 == 6 ? given : NULL,
                                 .predict = round % 3 == 0,
                                 .check = round % 4 == 1};
        GPtrArray *next = branch(task, options, log, kept, any, member);
        g_ptr_array_unref(log);
        log = next;
        assert_lawful_and_solved(task, log);
    }
}

static void test_no_change(const void *sample)
{
    g_autoptr(RepselTask) task = task_from_sample(sample);
    RepselOptions options = {.method = "nn", .select_only = true};
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    g_autoptr(RepselState) original = state_after(task, log);
    for (guint kept = 1; kept <= log->len; kept += log->len / 4) {
        g_autoptr(GPtrArray) other = branch(task, options, log, (int)kept, -1, -1);
        g_autoptr(RepselState) state = state_after(task, other);
        g_assert_cmpint(state->n_subset, ==, original->n_subset);
        for (int k = 0; k < state->n_subset; k++)
            g_assert_cmpint(state->subset[k].example, ==, original->subset[k].example);
    }
}

static void test_removal_is_forgotten(const void *sample)
{
    g_autoptr(RepselTask) task = task_from_sample(sample);
    RepselOptions options = {.predict = true, .select_only = true};
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    int kept = (int)log->len / 2, removed = event_at(log, 2)->picks[0].example;
    g_autoptr(GPtrArray) other = branch(task, options, log, kept, -1, removed);
    g_autoptr(RepselState) edited = state_at(task, other, kept + 1);

    g_autoptr(GArray) given = list_of(NULL, 0);
    for (int k = 0; k < edited->n_subset; k++)
        g_array_append_val(given, edited->subset[k].example);
    options.given = given;
    g_autoptr(GPtrArray) fresh_log = log_of_run(task, options);
    g_autoptr(RepselState) fresh = state_after(task, fresh_log);
    g_assert_cmpint(fresh->position[removed], ==, -1);
    for (int e = 0; e < task->n_examples; e++)
        if (fresh->position[e] < 0)
            g_assert_cmpfloat_with_epsilon(edited->p_true[e], fresh->p_true[e], 1e-4);
}

/* No other relation implies one of the Hasse diagram, so counts can no longer end on a
 * representative subset. */
static void test_counts_claim_nothing(void)
{
    g_autoptr(RepselTask) task = task_from_sample("planets.txt");
    RepselOptions options = {.method = "count", .select_only = true};
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    g_autoptr(RepselState) original = state_after(task, log);
    g_assert_cmpint(original->last->representative, ==, REPSEL_YES);
    int needed = original->subset[original->n_subset - 1].example, kept = (int)log->len;

    g_autoptr(GPtrArray) without = branch(task, options, log, kept, -1, needed);
    g_autoptr(RepselState) state = state_after(task, without);
    g_assert_cmpfloat(event_at(without, kept)->programs, >, original->last->programs);
    g_assert_cmpint(state->position[needed], ==, -1);
    g_assert_cmpint(state->last->representative, ==, REPSEL_NO);

    options.certify = true;
    g_autoptr(GPtrArray) mended = branch(task, options, without, (int)without->len, -1, -1);
    g_autoptr(RepselState) end = state_after(task, mended);
    g_assert_cmpint(end->last->representative, ==, REPSEL_YES);
    g_assert_cmpint(end->subset[end->position[needed]].origin, ==, REPSEL_BY_WITNESS);
}

static void test_pick_knows_its_probability(void)
{
    g_autoptr(RepselTask) task = task_from_sample("tree.png");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.select_only = true});
    g_autoptr(RepselState) before = state_at(task, log, 20);
    int next[3];
    repsel_state_surprising(before, next, 3);
    g_autoptr(GPtrArray) other =
        branch(task, (RepselOptions){.select_only = true}, log, 20, next[2], -1);
    g_assert_cmpint(event_at(other, 20)->picks[0].example, ==, next[2]);
    g_assert_cmpfloat_with_epsilon(event_at(other, 20)->picks[0].probability,
                                   repsel_state_probability(before, next[2]), 1e-4);
}

/* Nothing else is left to relieve the solver, which would otherwise stall for ever. */
static void test_stall_brings_back(void)
{
    g_autoptr(RepselTask) task = task_from_sample("tree.png");
    RepselOptions options = {
        .method = "full", .space = "paper", .patience = 1, .no_hints = true, .select_only = true};
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    options.select_only = false;
    options.predict = true;
    g_autoptr(GArray) removed = list_of(&(int){7}, 1);
    g_autoptr(RepselRun) run = repsel_run_fork(
        task, &options, &(RepselFork){(RepselEvent **)log->pdata, 2, NULL, removed}, NULL);
    repsel_event_unref(repsel_run_step(run));
    g_autoptr(RepselEvent) stall = repsel_run_step(run);
    g_assert_cmpint(stall->kind, ==, REPSEL_STALLED);
    g_assert_cmpint(stall->n_picks, ==, 1);
    g_assert_cmpint(stall->picks[0].example, ==, 7);
}

static void test_contradiction(void)
{
    g_autoptr(GBytes) cycle = g_bytes_new_static("a < b\nb < c\nc < a\n", 18);
    g_autoptr(RepselTask) task = repsel_task_parse("cycle.txt", cycle, &(RepselOptions){}, NULL);
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){});
    g_autoptr(GPtrArray) other = branch(task, (RepselOptions){}, log, 1, 2, -1);
    g_assert_true(isnan(event_at(other, 1)->picks[0].probability));
    g_assert_cmpint(event_at(other, 2)->status, ==, REPSEL_UNSATISFIABLE);

    g_autoptr(GArray) stranger = list_of(&task->n_examples, 1);
    g_autoptr(GError) error = NULL;
    RepselFork fork = {(RepselEvent **)log->pdata, 1, stranger, NULL};
    g_assert_null(repsel_run_fork(task, &(RepselOptions){}, &fork, &error));
    g_assert_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION);
}

static void add_for_samples(const char *name, GTestDataFunc test)
{
    for (size_t k = 0; k < G_N_ELEMENTS(samples); k++) {
        g_autofree char *path = g_strdup_printf("/fork/%s/%s", name, samples[k]);
        g_test_add_data_func(path, samples[k], test);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    add_for_samples("random forks end solved", test_random_forks);
    add_for_samples("no change changes nothing", test_no_change);
    add_for_samples("a removal is forgotten", test_removal_is_forgotten);
    g_test_add_func("/fork/counts claim nothing unchecked", test_counts_claim_nothing);
    g_test_add_func("/fork/a pick knows its probability", test_pick_knows_its_probability);
    g_test_add_func("/fork/a stall brings back", test_stall_brings_back);
    g_test_add_func("/fork/a contradictory task", test_contradiction);
    return support_run();
}
