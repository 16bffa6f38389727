/* repsel render, given an input or a recording. */

#include "figure/figure.h"
#include "job.h"
#include "render.h"
#include "transcript.h"

typedef enum { KIND_STEP, KIND_STRIP, KIND_HASSE, KIND_SCREEN } Kind;

enum { END = -1, MOST_STEPS = 12 };

typedef struct {
    Kind kind;
    Layer layer;   /* LAYERS if none is named */
    GArray *steps; /* of ints; NULL if none are named */
    bool all;      /* every step, as text */
    Size screen;
} Request;

static void request_clear(Request *request)
{
    g_clear_pointer(&request->steps, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool parse_steps(Request *request, const char *text, GError **error)
{
    request->all = g_str_equal(text, "all");
    if (request->all)
        return true;
    request->steps = g_array_new(FALSE, FALSE, sizeof(int));
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++) {
        gint64 step = END;
        if (!g_str_equal(g_strstrip(*word), "end") &&
            !g_ascii_string_to_signed(*word, 10, 0, G_MAXINT, &step, NULL))
            return options_refuse(error, "--step takes numbers from 0, end or all, not '%s'",
                                  *word);
        g_array_append_vals(request->steps, &(int){(int)step}, 1);
    }
    if (request->kind != KIND_STRIP && request->steps->len > 1)
        return options_refuse(error, "only --figure strip takes several steps");
    return request->steps->len <= MOST_STEPS ||
           options_refuse(error, "a strip holds at most %d steps", MOST_STEPS);
}

static bool parse_screen(Request *request, const char *text, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(text, "x", 2);
    gint64 columns, rows;
    if (!sides[1] || !g_ascii_string_to_signed(sides[0], 10, 20, 400, &columns, NULL) ||
        !g_ascii_string_to_signed(sides[1], 10, 10, 200, &rows, NULL))
        return options_refuse(error, "--screen takes a size from 20x10 to 400x200, not '%s'", text);
    request->screen = (Size){(int)columns, (int)rows};
    return request->kind == KIND_SCREEN || options_refuse(error, "--screen needs --figure screen");
}

static bool parse_request(Request *request, const FigureArguments *given, GError **error)
{
    static const char *const kinds[] = {"step", "strip", "hasse", "screen", NULL};
    static const char *const layers[LAYERS + 1] = {
        [LAYER_TARGET] = "chosen",       [LAYER_PREDICTION] = "prediction",
        [LAYER_SURPRISE] = "surprise",   [LAYER_REFERENCE] = "hasse",
        [LAYER_HOLES] = "holes",         [LAYER_COMMITTEE] = "committee",
        [LAYER_CANDIDATE] = "candidate", [LAYER_PROGRAM] = "program"};
    int kind = given->kind ? render_choice("figure", given->kind, kinds, error) : KIND_STEP;
    int layer =
        given->layer && kind >= 0 ? render_choice("layer", given->layer, layers, error) : LAYERS;
    if (kind < 0 || layer < 0)
        return false;
    *request = (Request){kind, layer, .screen = {80, 24}};
    if (kind == KIND_HASSE && (given->steps || given->layer))
        return options_refuse(error,
                              "--figure hasse shows whole runs, and takes no --step or --layer");
    return (!given->steps || parse_steps(request, given->steps, error)) &&
           (!given->size || parse_screen(request, given->size, error));
}

static bool check_media(const Request *request, const GPtrArray *outputs, GError **error)
{
    guint n_texts = 0;
    for (guint k = 0; k < outputs->len; k++)
        n_texts += render_medium(outputs->pdata[k], NULL) == MEDIUM_TEXT;
    if ((n_texts || !outputs->len) && (request->kind != KIND_STEP || request->layer != LAYERS))
        return options_refuse(
            error, "that figure has no text form; name a picture, as in '-o figure.png'");
    return !request->all || n_texts == outputs->len ||
           options_refuse(error, "--step all is for text; for a picture, try --figure strip");
}

static bool check_domain(const Request *request, const RepselTask *task, GError **error)
{
    bool hasse = request->kind == KIND_HASSE || request->layer == LAYER_REFERENCE;
    if (hasse && !view_has(task, LAYER_REFERENCE))
        return options_refuse(error, "only an ordering has a Hasse diagram, and %s is read as a %s",
                              task->path, repsel_task_terms(task)->name);
    return request->layer == LAYERS || view_has(task, request->layer) ||
           options_refuse(error, "%s is read as a %s, which has no such layer", task->path,
                          repsel_task_terms(task)->name);
}

/* Gives "end" its number. */
static bool resolve_steps(const Request *request, const GPtrArray *log, GError **error)
{
    int last = (int)log->len - 1;
    for (guint k = 0; request->steps && k < request->steps->len; k++) {
        int *step = &g_array_index(request->steps, int, k);
        if (*step > last)
            return options_refuse(error, "there is no step %d: this run has steps 0 to %d", *step,
                                  last);
        *step = *step == END ? last : *step;
    }
    return true;
}

static RepselState *state_asked_for(const Request *request, const Job *job)
{
    RepselState *state = repsel_state_new(job->task);
    int count = request->steps ? g_array_index(request->steps, int, 0) + 1 : (int)job->log->len;
    repsel_state_seek(state, (RepselEvent **)job->log->pdata, count);
    return state;
}

static GBytes *text_of(const Request *request, const Job *job)
{
    g_autoptr(RepselState) state = state_asked_for(request, job);
    return text_to_bytes(request->all ? transcript_run(job->task, job->log)
                                      : transcript_step(state));
}

static Scene *scene_of(const Request *request, const Job *job, GError **error)
{
    if (request->kind == KIND_HASSE)
        return figure_hasse(job->task, &job->options, error);
    if (request->kind == KIND_STRIP)
        return figure_strip(job->task, job->log, request->steps, request->layer);
    g_autoptr(RepselState) state = state_asked_for(request, job);
    return request->kind == KIND_STEP
               ? figure_step(state, request->layer)
               : figure_screen(state, job->log, request->layer, request->screen);
}

static bool deliver(const Request *request, const Job *job, const Arguments *arguments,
                    GError **error)
{
    if (arguments->outputs->len == 0) {
        g_autoptr(GBytes) text = text_of(request, job);
        console_write(text);
    }
    g_autoptr(Scene) scene = NULL;
    for (guint k = 0; k < arguments->outputs->len; k++) {
        const char *path = arguments->outputs->pdata[k];
        bool text = render_medium(path, NULL) == MEDIUM_TEXT;
        if (!text && !scene && !(scene = scene_of(request, job, error)))
            return false;
        g_autoptr(GBytes) content =
            text ? text_of(request, job) : render_scene(scene, path, arguments, error);
        if (!content || !repsel_file_write(path, content, error))
            return false;
    }
    return true;
}

bool render_run(const Arguments *arguments, GBytes *content, GError **error)
{
    g_auto(Request) request = {};
    if (!parse_request(&request, &arguments->figure, error) ||
        !check_media(&request, arguments->outputs, error))
        return false;
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    Arguments for_job = *arguments;
    for_job.outputs = none; /* they are figures, and not the job's results */
    for_job.content = content;
    for_job.engine.predict = true;
    g_autoptr(Job) job = job_open(&for_job, error);
    if (!job || !check_domain(&request, job->task, error))
        return false;
    if (request.kind != KIND_HASSE &&
        (!job_log(job, error) || !resolve_steps(&request, job->log, error)))
        return false;
    return deliver(&request, job, arguments, error);
}
