/* Reads a drawing program back from JSON, alone or inside a result. */
#include "choice.h"
#include "drawing/image.h"
#include "drawing/print.h"
#include "error.h"
#include "export.h"

/* With these, no coordinate overflows. */
enum { MOST_COORDINATE = 1 << 15, MOST_TURNS = 1 << 14 };
static constexpr double most_work = 2e9; /* rows filled and pixels set */

static const cJSON *member(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static bool read_number(const cJSON *object, const char *name, int low, int high, int *number,
                        GError **error)
{
    if (!json_is_whole(member(object, name), low, high))
        return fail(error, REPSEL_ERROR_INPUT, "\"%s\" must be a whole number from %d to %d", name,
                    low, high);
    *number = member(object, name)->valueint;
    return true;
}

static bool read_point(const cJSON *object, const char *name, int point[AXES], GError **error)
{
    const cJSON *pair = member(object, name);
    for (int axis = 0; axis < AXES; axis++) {
        const cJSON *coordinate = cJSON_GetArrayItem(pair, axis);
        if (cJSON_GetArraySize(pair) != AXES ||
            !json_is_whole(coordinate, -MOST_COORDINATE, MOST_COORDINATE))
            return fail(error, REPSEL_ERROR_INPUT,
                        "\"%s\" must be two whole numbers within %d of 0", name, MOST_COORDINATE);
        point[axis] = coordinate->valueint;
    }
    return true;
}

static bool read_shape(const cJSON *json, Shape *shape, GError **error)
{
    const char *name = cJSON_GetStringValue(member(json, "kind"));
    const char *const *kind = CHOICE("kind of shape", name ? name : "", shape_names, error);
    if (!kind)
        return false;
    *shape =
        (Shape){kind - shape_names, .skip_first = {cJSON_IsTrue(member(json, "skip_first_i")),
                                                   cJSON_IsTrue(member(json, "skip_first_j"))}};
    if (shape->kind == REPSEL_SQUARE)
        return read_point(json, "center", shape->from, error) &&
               read_number(json, "radius", 0, MOST_COORDINATE, &shape->radius, error);
    if (!read_point(json, "from", shape->from, error) || !read_point(json, "to", shape->to, error))
        return false;
    return shape->kind != REPSEL_DIAGONAL ||
           ABS(shape->to[X] - shape->from[X]) == ABS(shape->to[Y] - shape->from[Y]) ||
           fail(error, REPSEL_ERROR_INPUT, "a diagonal must run at 45 degrees");
}

static bool read_group(const cJSON *json, RepselDrawing *drawing, GError **error)
{
    const cJSON *list = member(json, "shapes");
    g_autofree Shape *shapes = g_new(Shape, cJSON_GetArraySize(list));
    RepselGroup group = {.shapes = shapes};
    if (!cJSON_IsArray(list))
        return fail(error, REPSEL_ERROR_INPUT, "\"shapes\" must be a list");
    if (!read_point(json, "origin", group.origin, error))
        return false;
    for (int l = 0; l < LOOPS; l++) {
        const cJSON *loop = member(json, loop_names[l]);
        if (!read_number(loop, "count", 1, MOST_TURNS, &group.loops[l].count, error) ||
            !read_point(loop, "step", group.loops[l].step, error))
            return false;
    }
    for (const cJSON *shape = list->child; shape; shape = shape->next)
        if (!read_shape(shape, &shapes[group.n_shapes++], error))
            return false;
    repsel_drawing_add(drawing, &group);
    return true;
}

static double work_of(const RepselDrawing *drawing, const RepselGroup *group)
{
    enum { PIXELS_A_ROW = 16 }; /* that cost as much as starting one */
    double work = 0;
    for (const Shape *shape = group->shapes; shape < group->shapes + group->n_shapes; shape++) {
        int extent[AXES];
        for (int axis = 0; axis < AXES; axis++)
            extent[axis] =
                1 + (shape->kind == REPSEL_SQUARE ? 2 * shape->radius
                                                  : ABS(shape->to[axis] - shape->from[axis]));
        work += extent[Y] * (4 + MIN(extent[X], drawing->size[X]) / (double)PIXELS_A_ROW);
    }
    return work * group->loops[LOOP_I].count * group->loops[LOOP_J].count;
}

static RepselDrawing *read_program(const cJSON *json, GError **error)
{
    const cJSON *groups = member(json, "groups");
    if (!cJSON_IsArray(groups))
        return fail_null(error, REPSEL_ERROR_INPUT, "it holds no drawing program");
    g_autoptr(RepselDrawing) drawing = repsel_drawing_new(0, 0);
    if (!read_number(json, "width", 1, IMAGE_MAX_SIDE, &drawing->size[X], error) ||
        !read_number(json, "height", 1, IMAGE_MAX_SIDE, &drawing->size[Y], error))
        return NULL;
    double work = 0;
    for (const cJSON *group = groups->child; group; group = group->next) {
        if (!read_group(group, drawing, error)) {
            g_prefix_error(error, "group %d: ", drawing->n_groups + 1);
            return NULL;
        }
        work += work_of(drawing, &drawing->groups[drawing->n_groups - 1]);
    }
    if (work > most_work)
        return fail_null(error, REPSEL_ERROR_LIMIT, "the program draws too many shapes");
    return g_steal_pointer(&drawing);
}

RepselDrawing *repsel_drawing_parse(const char *text, size_t length, GError **error)
{
    g_autoptr(cJSON) json = cJSON_ParseWithLength(text, length);
    if (!cJSON_IsObject(json))
        return fail_null(error, REPSEL_ERROR_INPUT, "not a result or a program in JSON");
    if (cJSON_GetNumberValue(member(json, "version")) > RESULT_VERSION)
        return fail_null(error, REPSEL_ERROR_INPUT, "this result's version needs a newer repsel");
    return read_program(member(json, "program") ? member(json, "program") : json, error);
}
