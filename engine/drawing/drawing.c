#include "drawing/drawing.h"

#include "drawing/any/synthesizer.h"
#include "drawing/checker.h"
#include "drawing/course.h"
#include "drawing/formats.h"
#include "drawing/image.h"
#include "drawing/import.h"
#include "drawing/picture.h"
#include "drawing/predictor.h"
#include "drawing/print.h"
#include "drawing/sampler.h"
#include "drawing/scenery.h"
#include "drawing/subset.h"
#include "drawing/synthesizer.h"
#include "drawing/witness.h"
#include "error.h"

static GBytes *drawing_model(void)
{
    static const guint8 weights[] = {
#embed "drawing.safetensors"
    };
    return g_bytes_new_static(weights, sizeof weights);
}

static GBytes *any_model(void)
{
    static const guint8 weights[] = {
#embed "drawing-any.safetensors"
    };
    return g_bytes_new_static(weights, sizeof weights);
}

static const Approach unbounded = {
    .fastest_method = "full",
    .threshold = 0.9,
    .built_in_model = any_model,
    .solvers = (const char *const[]){"search", NULL},
    .universal = true,
    .narrower = (const char *const[]){"tiny", "paper", "gallery", NULL},
};

static const Approach bounded = {
    .fastest_method = "nn",
    .threshold = 0.95,
    .built_in_model = drawing_model,
    .solvers = (const char *const[]){"cadical", "z3", NULL},
};

static const NamedSpace spaces[] = {
    {"any", NULL, NULL, &unbounded},
    {"paper", &paper_space, "any", &bounded},
    {"gallery", &gallery_space, "any", &bounded},
    {"tiny", &tiny_space, "any", &bounded},
    {},
};

static double resembles(const char *path, GBytes *content)
{
    return image_is_png(content) ? 1 : g_str_has_suffix(path, ".png") ? 0.01 : 0;
}

static bool read_picture(RepselTask *task, GBytes *content, const RepselOptions *options,
                         GError **error)
{
    RepselPicture *picture = picture_import(content, options, &task->reading, error);
    if (!picture)
        return false;
    task->data = picture;
    task->n_examples = picture_area(picture);
    task->outputs = picture->ink;
    return true;
}

static void free_picture(void *picture)
{
    picture_free(picture);
}

/* A large picture has this done for a million pixels, of which printf would take most. */
static char *prepend_coordinate(char *text, char before, int value)
{
    do
        *--text = (char)('0' + value % 10);
    while (value /= 10);
    *--text = before;
    return text;
}

enum { PIXEL_TEXT = 32 };

/* Within `room`, at its end. */
static const char *spell_pixel(char room[PIXEL_TEXT], const RepselPicture *picture, int pixel,
                               const char *brackets)
{
    char *text = memcpy(room + PIXEL_TEXT - 2, brackets + 1, 2);
    text = prepend_coordinate(text, ',', pixel / picture->width);
    return prepend_coordinate(text, brackets[0], pixel % picture->width);
}

static char *describe(const RepselTask *task, int pixel)
{
    return g_strdup(spell_pixel((char[PIXEL_TEXT]){}, task->data, pixel, "()"));
}

static void append_input(GString *json, const RepselTask *task, int pixel)
{
    g_string_append(json, spell_pixel((char[PIXEL_TEXT]){}, task->data, pixel, "[]"));
}

static Predictor *predictor_new(const RepselTask *task, const Weights *weights, GError **error)
{
    return drawing_predictor_new(task->data, weights, error);
}

static void heuristic(const RepselTask *task, bool *taken)
{
    picture_edges(task->data, taken);
}

static char *rule_out(const RepselTask *task, const void *space)
{
    const RepselPicture *picture = task->data;
    int canvas = space ? ((const Space *)space)->canvas : PICTURE_MAX_SIDE;
    if (MAX(picture->width, picture->height) <= canvas)
        return NULL;
    return g_strdup_printf("the picture is %dx%d and the canvas at most %dx%d", picture->width,
                           picture->height, canvas, canvas);
}

static bool fits_canvas(const RepselTask *task, const void *space, GError **error)
{
    g_autofree char *reason = rule_out(task, space);
    return !reason || fail(error, REPSEL_ERROR_LIMIT, "%s", reason);
}

static Synthesizer *synthesizer_new(const RepselTask *task, const void *space,
                                    const RepselOptions *options, GError **error)
{
    if (!fits_canvas(task, space, error))
        return NULL;
    return space ? drawing_synthesizer_new(task->data, space, options, error)
                 : any_synthesizer_new(task, options, error);
}

static Checker *checker_new(const RepselTask *task, const void *space, const RepselOptions *options,
                            GError **error)
{
    if (!fits_canvas(task, space, error))
        return NULL;
    return space ? drawing_checker_new(task->data, space, options, error)
                 : any_checker_new(task->data, options->certify);
}

static Predictor *counter_new(const RepselTask *task, const void *space, const RepselOptions *,
                              GError **error)
{
    if (!space)
        return fail_null(error, REPSEL_ERROR_LIMIT,
                         "the space 'any' has too many programs to count; try --space tiny on a "
                         "picture of up to 8x8");
    return drawing_counter_new(task, space, error);
}

static void evaluate(const RepselTask *, const void *program, bool *outputs)
{
    repsel_drawing_render(program, outputs);
}

static char *program_text(const RepselTask *, const void *program)
{
    return repsel_drawing_text(program);
}

static cJSON *program_json(const RepselTask *, const void *program)
{
    return drawing_json(program);
}

static bool is_program(const RepselTask *task, const cJSON *json)
{
    const RepselPicture *picture = task->data;
    g_autofree char *text = json_print(json);
    g_autoptr(RepselDrawing) drawing = repsel_drawing_parse(text, strlen(text), NULL);
    return drawing && drawing->size[X] == picture->width && drawing->size[Y] == picture->height;
}

static int cost(const void *program)
{
    return repsel_drawing_cost(program);
}

static void free_program(void *program)
{
    repsel_drawing_free(program);
}

static GBytes *generate(const void *space, const RepselOptions *options, GRand *random)
{
    g_autoptr(RepselPicture) picture = NULL;
    if (space) {
        Drawing drawing = space_sample(space, random);
        picture = picture_new(drawing.size[X], drawing.size[Y]);
        drawing_render(&drawing, picture->ink);
    } else {
        picture = scenery_sample(MIN(options->size, PICTURE_MAX_SIDE), random);
    }
    return repsel_picture_png(picture, 1);
}

const RepselDomain drawing_domain = {
    .terms = {.name = "drawing",
              .example = "pixel",
              .program = "program",
              .outputs = {"blank", "ink"},
              .heuristic = "that touch an edge between ink and blank"},
    .resembles = resembles,
    .read = read_picture,
    .read_subset = drawing_read_subset,
    .free_data = free_picture,
    .describe = describe,
    .append_input = append_input,

    .fraction = 0.2,
    .predictor_new = predictor_new,
    .counter_new = counter_new,
    .sampler_new = drawing_sampler_new,
    .heuristic = heuristic,

    .spaces = spaces,
    .patience = 1500,
    .rule_out = rule_out,
    .synthesizer_new = synthesizer_new,
    .checker_new = checker_new,

    .evaluate = evaluate,
    .program_text = program_text,
    .program_json = program_json,
    .is_program = is_program,
    .cost = cost,
    .free_program = free_program,

    .formats = drawing_formats,
    .extension = ".png",
    .generated_space = "paper",
    .generate = generate,
    .courses = drawing_courses,
};
