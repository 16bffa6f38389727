/* The recording of a run: what comes back out of it, and what becomes of a damaged one. */
#include "frame.h"
#include "report.h"
#include "support/screens.h"
#include "transcript.h"

static const char *const stored[] = {"drawing", "ordering", "dfa", "sketch"};

static GBytes *read_stored(const char *domain)
{
    g_autofree char *path = g_strdup_printf("tests/stored/%s-v1.jsonl", domain);
    return repsel_file_read(path, NULL);
}

static GString *stored_text(const char *domain)
{
    g_autoptr(GBytes) content = read_stored(domain);
    return g_string_new_len(g_bytes_get_data(content, NULL), (gssize)g_bytes_get_size(content));
}

/* From a block of just that size, so that a sanitizer sees any read past its end. */
static RepselRecording *parse(const char *text, size_t length, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new(text, length);
    return repsel_recording_parse("run.jsonl", content, error);
}

static Cells *screen_at(const RepselState *state, const GPtrArray *log, Layer layer)
{
    g_autoptr(Scene) scene = scene_new(100, 30);
    Layout layout = frame_layout(state->task, scene->width, scene->height);
    Scroll scrolls[LAYERS] = {};
    frame_draw(
        scene, &layout,
        &(Frame){.state = state, .log = log, .layer = layer, .activity = "", .scrolls = scrolls});
    return cells_render(scene, displays[0]);
}

/* Everything that a step can be shown or exported as. */
static GString *show_step(const RepselState *state, const GPtrArray *log)
{
    g_autofree char *transcript = transcript_step(state);
    g_autofree char *report = report_text(state);
    GString *shown = g_string_append(g_string_new(transcript), strchr(report, '\n'));
    for (Layer layer = 0; layer < LAYERS; layer++) {
        g_autoptr(Cells) cells = screen_at(state, log, layer);
        g_autofree char *text = cells_text(cells);
        g_string_append(shown, text);
    }
    const RepselFormat *format;
    for (size_t k = 0;
         state->last->kind == REPSEL_FINISHED && (format = repsel_format_at(state->task, k)); k++) {
        g_autoptr(GBytes) file = repsel_export(state, format, NULL);
        if (file)
            g_string_append_len(shown, g_bytes_get_data(file, NULL),
                                (gssize)g_bytes_get_size(file));
    }
    return shown;
}

static void assert_same_bits(const RepselState *a, const RepselState *b)
{
    size_t size = a->task->n_examples * sizeof(float);
    g_assert_cmpmem(a->p_true, a->p_true ? size : 0, b->p_true, b->p_true ? size : 0);
    g_assert_cmpmem(&a->last->seconds, sizeof(RepselSeconds), &b->last->seconds,
                    sizeof(RepselSeconds));
    g_assert_cmpint(a->n_subset, ==, b->n_subset);
}

static void assert_replays(const RepselTask *task, const RepselOptions *options,
                           const GPtrArray *log)
{
    g_autoptr(GBytes) content = repsel_record(task, options, log);
    g_assert_true(repsel_is_recording(content));
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselRecording) copy = repsel_recording_parse("run.jsonl", content, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(copy->log->len, ==, log->len);
    g_assert_true(g_bytes_equal(copy->task->files[0].content, task->files[0].content));
    g_autoptr(GBytes) again = repsel_record(copy->task, &copy->options, copy->log);
    g_assert_true(g_bytes_equal(content, again));

    g_autoptr(RepselState) live = repsel_state_new(task);
    g_autoptr(RepselState) replayed = repsel_state_new(copy->task);
    for (guint k = 0; k < log->len; k++) {
        repsel_state_apply(live, log->pdata[k]);
        repsel_state_apply(replayed, copy->log->pdata[k]);
        assert_same_bits(live, replayed);
        g_autoptr(GString) expected = show_step(live, log);
        g_autoptr(GString) shown = show_step(replayed, copy->log);
        g_assert_cmpstr(shown->str, ==, expected->str);
        g_assert_true(g_string_equal(shown, expected));
    }
}

static void test_every_step(void)
{
    const struct {
        const char *sample;
        RepselOptions options;
    } runs[] = {
        {"tree.png", {.space = "paper"}},
        {"tiny-pair.png", {.space = "tiny", .method = "count", .minimize = true, .predict = true}},
        {"crossroads.png", {.space = "tiny"}},
        {"dressing.txt", {.method = "cegis", .certify = true, .seed = G_MAXUINT64}},
        {"planets.txt", {.method = "random", .fraction = 0.1, .select_only = true, .check = true}},
        {"multiples-of-3.csv", {.minimize = true, .threshold = 0.7}},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(runs); k++) {
        g_autoptr(RepselTask) task = task_from_sample(runs[k].sample);
        g_autoptr(GPtrArray) log = log_of_run(task, runs[k].options);
        assert_replays(task, &runs[k].options, log);
    }
}

/* The readers tidy a mark, an accent and a no-break space, which a recording must not. */
static void test_untidy_input(void)
{
    g_autoptr(RepselTask) task = task_from(NULL, "\xef\xbb\xbf"
                                                 "e\xcc\x81 <\xc2\xa0z\r\nz < y\r\ny < e\xcc\x81");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){});
    assert_replays(task, &(RepselOptions){}, log);
}

static void test_fork(void)
{
    g_autoptr(RepselTask) task = task_from_sample("dressing.txt");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){});
    g_autoptr(RepselState) state = repsel_state_new(task);
    repsel_state_seek(state, (RepselEvent **)log->pdata, 3);
    int outsider;
    repsel_state_surprising(state, &outsider, 1);
    g_autoptr(GArray) added =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), &outsider, 1);
    g_autoptr(GArray) removed =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), &state->subset[0].example, 1);
    RepselOptions options = {.method = "cegis"};
    g_autoptr(RepselRun) run = repsel_run_fork(
        task, &options, &(RepselFork){(RepselEvent **)log->pdata, 3, added, removed}, NULL);
    g_ptr_array_set_size(log, 3);
    for (RepselEvent *event; (event = repsel_run_step(run));)
        g_ptr_array_add(log, event);
    assert_replays(task, &options, log);
}

static void test_stored(void)
{
    const char *const results[] = {"for i in range(2)", "a < ", "accept", "per_km = 3"};
    for (size_t k = 0; k < G_N_ELEMENTS(stored); k++) {
        g_autoptr(GString) text = stored_text(stored[k]);
        g_string_replace(text, "\n", "\r\n \r\n", 0);
        g_string_prepend(text, "\xef\xbb\xbf\n");
        g_autoptr(GError) error = NULL;
        g_autoptr(RepselRecording) recording = parse(text->str, text->len, &error);
        g_assert_no_error(error);
        g_autoptr(RepselState) state = state_after(recording->task, recording->log);
        g_assert_cmpstr(repsel_task_terms(state->task)->name, ==, stored[k]);
        g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
        assert_contains(state->candidate->program_text, results[k]);
    }
}

static void test_every_prefix(void)
{
    g_autoptr(GString) text = stored_text("ordering");
    guint whole_lines = 0;
    for (size_t length = 1; length <= text->len; length++) {
        whole_lines += text->str[length] == '\n';
        g_autoptr(GBytes) content = g_bytes_new(text->str, length);
        g_assert_true(repsel_is_recording(content));
        g_autoptr(GError) error = NULL;
        g_autoptr(RepselRecording) recording = parse(text->str, length, &error);
        if (whole_lines < 2)
            assert_contains(error->message,
                            (whole_lines ? "before its first step" : "inside its header"));
        else
            g_assert_cmpuint(recording->log->len, ==, whole_lines - 1);
    }
}

#define ONE_OF(random, array) (array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))]

static char *with_other_kind(const char *line, GRand *random)
{
    static const char *const kinds[] = {"started", "picked",  "candidate", "counterexample",
                                        "stalled", "witness", "proved",    "dropped",
                                        "edited",  "finished"};
    return g_strdup_printf("{\"event\":\"%s\"%s", ONE_OF(random, kinds), line + strcspn(line, ","));
}

/* Renames a member, spoils a string or replaces a number. */
static char *with_other_value(const char *line, GRand *random)
{
    static const char *const values[] = {"0",   "1",     "2",    "7",  "-1",  "0.5",
                                         "999", "1e999", "null", "[]", "\"\""};
    const char *spot = line + g_rand_int_range(random, 0, (int)strlen(line));
    spot += strcspn(spot, ":[,");
    spot += *spot != '\0';
    bool quoted = *spot == '"';
    return g_strdup_printf("%.*s%s%s", (int)(spot - line), line,
                           quoted ? "\"_" : ONE_OF(random, values),
                           spot + (quoted ? 1 : strspn(spot, "0123456789.e-")));
}

/* Loses, moves or changes a line, in ways that the JSON mostly survives. */
static void damage(GPtrArray *lines, GRand *random)
{
    int at = g_rand_int_range(random, 0, (int)lines->len), way = g_rand_int_range(random, 0, 8);
    g_autofree char *line = g_ptr_array_steal_index(lines, at);
    if (way == 1)
        g_ptr_array_insert(lines, g_rand_int_range(random, 0, (int)lines->len), g_strdup(line));
    else if (way > 1)
        g_ptr_array_insert(lines, at, (way < 4 ? with_other_kind : with_other_value)(line, random));
}

static char *damaged(const char *text, GRand *random)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        g_ptr_array_add(lines, g_strndup(text, end - text));
    for (int k = g_rand_int_range(random, 1, 3); k > 0; k--)
        damage(lines, random);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void test_damage(void)
{
    int rounds = g_test_thorough() ? 2000 : 150, opened = 0;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < rounds; round++) {
        g_autoptr(GString) sound = stored_text(stored[round % G_N_ELEMENTS(stored)]);
        g_autofree char *text = damaged(sound->str, random);
        g_autoptr(GError) error = NULL;
        g_autoptr(RepselRecording) recording = parse(text, strlen(text), &error);
        if (!recording) {
            g_assert_true(g_str_has_prefix(error->message, "run.jsonl: line "));
            continue;
        }
        opened++;
        g_autoptr(RepselState) state = repsel_state_new(recording->task);
        for (guint k = 0; k < recording->log->len; k++) {
            repsel_state_apply(state, recording->log->pdata[k]);
            g_string_free(show_step(state, recording->log), TRUE);
        }
    }
    g_assert_cmpint(opened, >, rounds / 10);
    g_assert_cmpint(opened, <, rounds * 9 / 10);
}

static void test_network_that_is_none(void)
{
    g_autoptr(GString) text = stored_text("sketch");
    g_assert_cmpuint(
        g_string_replace(text, "\"predictor\":\"committee\"", "\"predictor\":\"network\"", 0), >,
        0);
    g_autoptr(RepselRecording) recording = parse(text->str, text->len, NULL);
    g_autoptr(RepselState) state = repsel_state_new(recording->task);
    for (guint k = 0; k < recording->log->len; k++) {
        repsel_state_apply(state, recording->log->pdata[k]);
        g_autoptr(GString) shown = show_step(state, recording->log);
        g_assert_null(strstr(shown->str, "The network saw"));
    }
}

static void test_refusals(void)
{
    const struct {
        const char *domain, *from, *to, *message;
    } faults[] = {
        {"ordering", "\"version\":1", "\"version\":2",
         "line 1: a recording of version 2 needs a newer repsel"},
        {"ordering", "a < b", "b < a",
         "line 1: the input that it holds, abcd.txt, no longer reads"},
        {"ordering", "{\"event\":\"started\"", "{\"event\":started", "line 2: not one JSON object"},
        {"ordering", "\"started\"", "\"begun\"", "line 2: \"event\" is not a name"},
        {"ordering", "\"started\"", "\"proved\"", "line 2: a run has one \"started\" event"},
        {"ordering", "\"picks\":[", "\"picks\":[{\"example\":99},", "line 3: \"picks\" is not"},
        {"ordering", "\"picks\":[", "\"picks\":[{\"example\":4},{\"example\":4},",
         "line 3: an example is picked twice"},
        {"ordering", "\"picks\":[", "\"dropped\":[0],\"picks\":[", "line 3: an example is dropped"},
        {"ordering", "\"order\":[", "\"order\":[7,", "\"program\" is not a program"},
        {"ordering", "\"space\":\"any\"", "\"space\":\"\\u001b[2J\"", "line 2: \"space\" is not"},
        {"dfa", "\"transitions\":[[", "\"transitions\":[[0,", "\"program\" is not a program"},
        {"dfa", "\"accepting\":[]", "\"accepting\":[99]", "\"program\" is not a program"},
        {"drawing", "\"width\":", "\"width\":1", "\"program\" is not a program"},
        {"drawing", "\"text\":", "\"code\":", "its \"text\" is missing"},
        {"drawing", "\"predictions\":\"e", "\"predictions\":\"A", "line 2: \"predictions\" is not"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(faults); k++) {
        g_autoptr(GString) text = stored_text(faults[k].domain);
        g_assert_cmpuint(g_string_replace(text, faults[k].from, faults[k].to, 1), ==, 1);
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(text->str, text->len, &error));
        assert_contains(error->message, faults[k].message);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/recording/every-step", test_every_step);
    g_test_add_func("/recording/untidy-input", test_untidy_input);
    g_test_add_func("/recording/fork", test_fork);
    g_test_add_func("/recording/stored", test_stored);
    g_test_add_func("/recording/every-prefix", test_every_prefix);
    g_test_add_func("/recording/damage", test_damage);
    g_test_add_func("/recording/refusals", test_refusals);
    g_test_add_func("/recording/a network that is none", test_network_that_is_none);
    return support_run();
}
