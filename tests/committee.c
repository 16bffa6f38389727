#include <math.h>

#include "narration.h"
#include "support/orderings.h"
#include "support/support.h"

static const char line_sketch[] = "(declare-const x Int) (declare-const y Int)\n"
                                  "(declare-const slope Int) (declare-const offset Int)\n"
                                  "(assert (= y (+ (* slope x) offset)))\n";

/* Rows of y = 3x + 7, and then `more`. */
static RepselTask *line_task(int n_rows, const char *more)
{
    GString *table = g_string_new("x,y\n");
    for (int x = 1; x <= n_rows; x++)
        g_string_append_printf(table, "%d,%d\n", x, 3 * x + 7);
    g_autoptr(GBytes) sketch = g_bytes_new_static(line_sketch, strlen(line_sketch));
    g_autoptr(GBytes) rows = g_string_free_to_bytes(g_string_append(table, more));
    RepselFile files[] = {{"line.smt2", sketch}, {"line.csv", rows}};
    RepselTask *task = repsel_task_read(files, 2, &(RepselOptions){}, NULL);
    g_assert_nonnull(task);
    return task;
}

static RepselStatus status_of(const GPtrArray *log)
{
    return ((const RepselEvent *)log->pdata[log->len - 1])->status;
}

/* With a seat for every order, the vote is the count. */
static void test_converges(void)
{
    g_autoptr(RepselTask) task = ordering_from("a < b\nb < c\nc < d\na < c\nb < d\na < d\n");
    RepselOptions options = {.method = "committee", .committee = 1000};
    g_autoptr(GPtrArray) voted = log_of_run(task, options);
    g_autoptr(GPtrArray) counted = log_of_run(task, (RepselOptions){.method = "count"});
    g_autoptr(RepselState) vote = repsel_state_new(task), count = repsel_state_new(task);
    for (int picks = 0; picks <= 3; picks++) {
        repsel_state_seek(vote, (RepselEvent **)voted->pdata, 2 + picks);
        repsel_state_seek(count, (RepselEvent **)counted->pdata, 1 + picks);
        g_assert_cmpint(vote->committee->n_members, ==, count->last->programs);
        for (int e = 0; e < task->n_examples; e++)
            if (count->position[e] < 0)
                g_assert_cmpfloat_with_epsilon(vote->p_true[e], count->p_true[e], 1e-5);
    }
}

static bool member_fits(const RepselMember *member, int x)
{
    g_autoptr(cJSON) json = cJSON_Parse(member->program_json);
    gint64 holes[2];
    for (int h = 0; h < 2; h++) {
        const char *text = json_at(json, h ? "holes.offset" : "holes.slope")->valuestring;
        holes[h] =
            *text == '(' ? -g_ascii_strtoll(text + 2, NULL, 10) : g_ascii_strtoll(text, NULL, 10);
    }
    return holes[0] * x + holes[1] == 3 * x + 7;
}

static void assert_votes_add_up(const RepselState *state)
{
    const RepselEvent *seated = state->committee;
    for (int e = 0; e < state->task->n_examples; e++) {
        int votes = 0;
        for (int k = 0; k < seated->n_members; k++)
            votes += member_fits(&seated->committee[k], e + 1);
        g_assert_cmpint(votes, ==, lroundf(state->p_true[e] * (float)seated->n_members));
        g_assert_true(state->position[e] < 0 || votes == seated->n_members);
    }
    for (int k = 0; k < seated->n_members; k++)
        for (int j = 0; j < k; j++)
            g_assert_cmpstr(seated->committee[j].program_json, !=,
                            seated->committee[k].program_json);
}

static void test_members_fit(gconstpointer method)
{
    g_autoptr(RepselTask) task = line_task(1500, "");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.method = method, .predict = true});
    g_autoptr(RepselState) state = repsel_state_new(task);
    repsel_state_apply(state, log->pdata[0]);
    g_assert_null(state->committee);
    for (guint k = 1; k < log->len; k++) {
        repsel_state_apply(state, log->pdata[k]);
        assert_votes_add_up(state);
    }
    g_assert_cmpint(state->committee->n_members, ==, 1);
    g_assert_cmpint(status_of(log), ==, REPSEL_SOLVED);
}

static void test_every_domain(void)
{
    RepselTask *tasks[] = {line_task(50, ""), ordering_generated(8, 1),
                           task_from_sample("ends-in-ab.csv"), task_from_sample("tiny-pair.png")};
    const char *spaces[] = {NULL, NULL, NULL, "tiny"};
    for (size_t k = 0; k < G_N_ELEMENTS(tasks); k++) {
        g_autoptr(RepselTask) task = tasks[k];
        RepselOptions options = {.method = "committee", .committee = 4, .space = spaces[k]};
        g_autoptr(GPtrArray) log = log_of_run(task, options);
        g_autoptr(RepselState) state = state_after(task, log);
        g_assert_cmpint(status_of(log), ==, REPSEL_SOLVED);
        g_assert_cmpint(state->n_by_origin[REPSEL_BY_METHOD], >, 0);
        g_assert_cmpint(state->n_subset, <, task->n_examples);
    }
}

static char *story_of(const RepselTask *task, const GPtrArray *log, guint n_events)
{
    GString *story = g_string_new(NULL);
    g_autoptr(RepselState) state = repsel_state_new(task);
    for (guint k = 0; k < n_events; k++) {
        repsel_state_apply(state, log->pdata[k]);
        g_autofree char *sentence = narrate(state);
        g_string_append(story, sentence);
        for (int m = 0; m < state->last->n_members; m++)
            g_string_append(story, state->last->committee[m].program_json);
    }
    return g_string_free(story, FALSE);
}

static void test_repeats_and_replays(void)
{
    g_autoptr(RepselTask) task = line_task(40, "");
    RepselOptions options = {.seed = 5, .committee = 6};
    g_autoptr(GPtrArray) first = log_of_run(task, options), again = log_of_run(task, options);
    g_autoptr(GBytes) content = repsel_record(task, &options, again);
    g_autoptr(RepselRecording) recording = repsel_recording_parse("run", content, NULL);
    g_assert_cmpint(recording->options.committee, ==, 6);
    g_autofree char *story = story_of(task, first, first->len - 1);
    g_autofree char *replayed = story_of(task, recording->log, recording->log->len - 1);
    g_assert_cmpstr(story, ==, replayed);
    assert_contains(story, "of the committee's 6 programs");
    g_assert_null(strstr(story, "network"));
}

static void test_selection_meets_conflict(void)
{
    g_autoptr(RepselTask) task = line_task(30, "40,1\n");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.select_only = true});
    g_autoptr(RepselState) state = state_after(task, log);
    g_assert_cmpint(status_of(log), ==, REPSEL_UNSATISFIABLE);
    g_assert_null(state->committee);
}

static void test_stops(void)
{
    g_autoptr(RepselTask) task = task_from_sample("gallery-grid.png");
    RepselOptions options = {.method = "committee", .space = "gallery", .timeout = 0.0005};
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    g_assert_cmpint(status_of(log), ==, REPSEL_TIMEOUT);
}

static void assert_refused(const RepselTask *task, RepselOptions options, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(repsel_run_new(task, &options, &error));
    assert_contains(error->message, words);
}

static void test_refusals(void)
{
    g_autoptr(RepselTask) sketch = line_task(5, ""), picture = task_from_art("#.\n.#\n");
    assert_refused(sketch, (RepselOptions){.method = "nn"}, "use committee");
    assert_refused(sketch, (RepselOptions){.method = "count"}, "use committee");
    assert_refused(sketch, (RepselOptions){.model = "weights"}, "takes no model");
    assert_refused(sketch, (RepselOptions){.committee = 1001}, "at most 1000");
    assert_refused(picture, (RepselOptions){.method = "committee"}, "narrower --space");
    g_assert_cmpstr(repsel_contender_at(sketch, 0)->method, ==, "committee");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/committee/converges", test_converges);
    g_test_add_data_func("/committee/members-fit/leading", "committee", test_members_fit);
    g_test_add_data_func("/committee/members-fit/beside-cegis", "cegis", test_members_fit);
    g_test_add_data_func("/committee/members-fit/beside-random", "random", test_members_fit);
    g_test_add_func("/committee/every-domain", test_every_domain);
    g_test_add_func("/committee/repeats-and-replays", test_repeats_and_replays);
    g_test_add_func("/committee/selection-meets-conflict", test_selection_meets_conflict);
    g_test_add_func("/committee/stops", test_stops);
    g_test_add_func("/committee/refusals", test_refusals);
    return support_run();
}
