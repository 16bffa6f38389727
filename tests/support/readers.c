#include "readers.h"

#include <glob.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cells.h"
#include "domain.h"
#include "figure/figure.h"
#include "lesson/lesson.h"
#include "nn/safetensors.h"
#include "precedence/samples.h"
#include "report.h"
#include "sketch/table.h"
#include "transcript.h"

enum { FEW_EXAMPLES = 600, MOST_STEPS = 12 };

static bool verdict(bool accepted, const GError *error)
{
    g_assert(accepted ? !error : error && *error->message);
    return accepted;
}

/* A path at which to read the content, good until the next call. */
static const char *as_file(GBytes *content)
{
    static int fd;
    static char path[32];
    fd = fd ? fd : memfd_create("input", MFD_CLOEXEC);
    gsize size;
    const void *bytes = g_bytes_get_data(content, &size);
    if (ftruncate(fd, 0) != 0 || pwrite(fd, bytes, size, 0) != (ssize_t)size)
        g_error("no room for the input");
    g_snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    return path;
}

/* Takes over the scene, which may be NULL. */
static void assert_printable(Scene *scene)
{
    g_autoptr(Cells) cells = scene ? cells_render(scene, (Display){256, true}) : NULL;
    for (int k = 0; cells && k < cells->width * cells->height; k++)
        g_assert(!cells->cells[k].character || !g_unichar_iscntrl(cells->cells[k].character));
    g_clear_pointer(&scene, scene_free);
}

static void assert_comes_back(const RepselState *state, GBytes *subset)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) examples = repsel_subset_load(state->task, as_file(subset), &error);
    g_assert_no_error(error);
    g_assert_cmpint(examples->len, ==, state->n_subset);
    for (guint k = 0; k < examples->len; k++)
        g_assert(state->position[g_array_index(examples, int, k)] >= 0);
}

static void show_and_export(const RepselTask *task, const GPtrArray *log, guint n_steps)
{
    g_autoptr(RepselState) state = repsel_state_new(task);
    repsel_state_seek(state, (RepselEvent **)log->pdata, (int)n_steps);
    g_free(transcript_step(state));
    assert_printable(
        figure_screen(state, log, LAYERS, n_steps % 2 ? (Size){80, 24} : (Size){140, 40}));
    const RepselFormat *format;
    for (size_t k = 0; (format = repsel_format_at(task, k)); k++) {
        g_autoptr(GBytes) content = repsel_export(state, format, NULL);
        if (format->kind == REPSEL_EXPORT_RESULT && state->n_subset &&
            g_strv_contains((const char *[]){".json", ".csv", ".txt", NULL}, format->extension))
            assert_comes_back(state, content);
    }
}

static bool accepts_task(const RepselFile *files, int count, const char *domain)
{
    RepselOptions options = {.domain = domain, .method = "random", .timeout = 0.02};
    options.select_only = g_str_equal(domain, "drawing") || g_str_equal(domain, "dfa");
    g_autoptr(GError) error = NULL;
    domain_recognize(files->path, files->content, NULL);
    g_autoptr(RepselTask) task = repsel_task_read(files, count, &options, &error);
    g_autoptr(GPtrArray) log =
        task && task->n_examples <= FEW_EXAMPLES ? repsel_run_log(task, &options, NULL) : NULL;
    if (log)
        show_and_export(task, log, log->len);
    return verdict(task, error);
}

static bool accepts_strings(GBytes *content)
{
    return accepts_task(&(RepselFile){"input", content}, 1, "dfa");
}

static bool accepts_ordering(GBytes *content)
{
    return accepts_task(&(RepselFile){"input", content}, 1, "ordering");
}

static bool accepts_picture(GBytes *content)
{
    return accepts_task(&(RepselFile){"input", content}, 1, "drawing");
}

static GBytes *text(const char *literal)
{
    return g_bytes_new_static(literal, strlen(literal));
}

static bool accepts_sketch(GBytes *content)
{
    g_autoptr(GBytes) table = text("gross,member,withheld,x,y\n2517,true,305.90,#x1f,3\n");
    g_autoptr(GError) error = NULL;
    g_autoptr(Script) script = script_read(content, &error);
    if (script)
        accepts_task((RepselFile[]){{"sketch", content}, {"table", table}}, 2, "sketch");
    return verdict(script, error);
}

/* The sketch has a column of each sort, and is read just once. */
static bool accepts_table(GBytes *content)
{
    static Script *script;
    g_autoptr(GBytes) sketch = text("(declare-const gross Int) (declare-const member Bool)"
                                    "(declare-const withheld Real) (declare-const x (_ BitVec 12))"
                                    "(declare-const hole Int) (assert (< hole gross))");
    script = script ? script : script_read(sketch, NULL);
    g_autoptr(GError) error = NULL;
    Table *table = table_read(content, script, &error);
    if (!table)
        return verdict(false, error);
    g_autoptr(GBytes) excerpt = table_excerpt(table, &(int){}, 1);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(int));
    table_find_rows(table, excerpt, rows, &error);
    g_assert_no_error(error);
    g_assert(rows->len == 1 && g_array_index(rows, int, 0) == 0);
    sketch_table_free(table);
    return true;
}

static bool accepts_problem(GBytes *content)
{
    static RepselRecommender *recommender;
    recommender = recommender ? recommender : repsel_recommender_new("gcn", 0, NULL);
    const RepselProver absent = {.program = "/nonexistent"};
    g_autoptr(GError) error = NULL;
    repsel_is_problem("input", content);
    g_autoptr(RepselProblem) problem = repsel_problem_parse("samples/p", content, &absent, &error);
    if (!problem)
        return verdict(false, error);
    g_autofree float *costs = repsel_recommend(recommender, problem);
    g_autofree int *precedence = repsel_precedence_of(costs, problem->n_symbols);
    g_autoptr(RepselAdvice) advice = repsel_advise(problem, &absent, precedence, true, NULL);
    g_autoptr(RepselDerivation) steps = repsel_problem_rewrite(problem, precedence);
    g_autoptr(GArray) outline = repsel_problem_outline(problem);
    g_strfreev(repsel_problem_clauses(problem));
    return verdict(true, error);
}

static const RepselTask *sample_task(size_t index)
{
    static const char *const paths[] = {"samples/tiny-pair.png", "samples/planets.txt",
                                        "samples/ends-in-ab.csv"};
    static RepselTask *tasks[G_N_ELEMENTS(paths)];
    if (index >= G_N_ELEMENTS(paths))
        return NULL;
    if (!tasks[index])
        tasks[index] = repsel_task_load(paths[index], &(RepselOptions){}, NULL);
    return tasks[index];
}

/* As `check` and `render` read them. */
static bool accepts_result(GBytes *content)
{
    bool accepted = false;
    for (size_t k = 0; sample_task(k); k++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GArray) subset = repsel_subset_load(sample_task(k), as_file(content), &error);
        accepted |= verdict(subset, error);
    }
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    g_autoptr(RepselDrawing) drawing = repsel_drawing_parse(bytes, size, NULL);
    if (drawing)
        g_free(repsel_drawing_text(drawing));
    g_autoptr(cJSON) json = cJSON_ParseWithLength(bytes, size);
    const cJSON *program = cJSON_GetObjectItem(json, "program");
    Scene *scene = cJSON_IsObject(cJSON_GetObjectItem(program, "holes"))
                       ? figure_filling(program, cJSON_GetObjectItem(json, "subset"))
                       : figure_result(program, NULL);
    accepted |= drawing || scene;
    g_clear_pointer(&scene, scene_free);
    return accepted;
}

static bool accepts_recording(GBytes *content)
{
    g_autoptr(GError) error = NULL;
    repsel_is_recording(content);
    g_autoptr(RepselRecording) recording = repsel_recording_parse("input", content, &error);
    if (recording && recording->task->n_examples <= FEW_EXAMPLES) {
        g_free(transcript_run(recording->task, recording->log));
        guint n_steps = recording->log->len;
        show_and_export(recording->task, recording->log, n_steps);
        show_and_export(recording->task, recording->log, 1 + g_bytes_hash(content) % n_steps);
    }
    return verdict(recording, error);
}

static bool accepts_lesson(GBytes *content)
{
    g_autoptr(GError) error = NULL;
    lesson_resembles("input", content);
    g_autoptr(Lesson) lesson = lesson_parse("input", content, &error);
    return verdict(lesson, error);
}

static bool accepts_weights(GBytes *content)
{
    RepselOptions options = {.model = as_file(content), .select_only = true};
    g_autoptr(RepselRecommender) recommender = repsel_recommender_new(options.model, 0, NULL);
    bool accepted = recommender;
    for (size_t k = 0; sample_task(k); k++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(RepselRun) run = repsel_run_new(sample_task(k), &options, &error);
        RepselEvent *event;
        for (int step = 0; run && step < MOST_STEPS && (event = repsel_run_step(run)); step++)
            repsel_event_unref(event);
        accepted |= verdict(run, error);
    }
    return accepted;
}

static bool accepts_attempts(GBytes *content)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GHashTable) samples = samples_new();
    bool accepted = samples_load(samples, as_file(content), &error);
    return verdict(accepted, error);
}

const Reader readers[] = {
    {"strings", "samples/{*.abbadingo,ends-in-ab.csv,file-protocol.txt}", accepts_strings},
    {"orderings", "samples/{planets.txt,dressing.txt,courses.csv}", accepts_ordering},
    {"problems", "samples/{group,slides}.p", accepts_problem},
    {"tables", "tests/stored/table.csv", accepts_table},
    {"sketches", "samples/*.smt2", accepts_sketch},
    {"results", "tests/stored/*-v1.json", accepts_result},
    {"recordings", "tests/stored/{dfa,drawing,ordering,sketch}-v1.jsonl", accepts_recording},
    {"lessons", "lessons/*.lesson", accepts_lesson},
    {"weights", "models/{ordering,dfa,drawing-any,precedence-linear}.safetensors", accepts_weights},
    {"attempts", "tests/stored/attempts-v1.jsonl", accepts_attempts},
    {"pictures", "samples/tiny-pair.png", accepts_picture},
    {},
};

GStrv reader_samples(const Reader *reader)
{
    glob_t found;
    if (glob(reader->samples, GLOB_BRACE, NULL, &found) != 0)
        g_error("nothing is at %s; run this from the top of the source tree", reader->samples);
    GStrv paths = g_strdupv(found.gl_pathv);
    globfree(&found);
    return paths;
}
