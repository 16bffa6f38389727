#include "drawing/print.h"

static const char *const loop_names[LOOPS] = {"i", "j"};
static const char *const axis_names[AXES] = {"x", "y"};

static GString *indent(GString *text, int depth)
{
    g_string_append_printf(text, "%*s", 2 * depth, "");
    return text;
}

/* x = 8 + 9*i + j */
static void print_position(GString *text, const Drawing *drawing, int axis)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    char term[32];
    if (drawing->origin[axis]) {
        g_snprintf(term, sizeof term, "%d", drawing->origin[axis]);
        g_strv_builder_add(builder, term);
    }
    for (int l = 0; l < LOOPS; l++) {
        int step = drawing->loops[l].step[axis];
        g_snprintf(term, sizeof term, "%d*%s", step, loop_names[l]);
        if (drawing->loops[l].count > 1 && step)
            g_strv_builder_add(builder, step == 1 ? loop_names[l] : term);
    }
    g_auto(GStrv) terms = g_strv_builder_end(builder);
    g_autofree char *sum = g_strjoinv(" + ", terms);
    g_string_append_printf(text, "%s = %s\n", axis_names[axis], *sum ? sum : "0");
}

/* x+3, y */
static void print_point(GString *text, const int point[AXES])
{
    for (int axis = 0; axis < AXES; axis++) {
        g_string_append_printf(text, "%s%s", axis ? ", " : "", axis_names[axis]);
        if (point[axis])
            g_string_append_printf(text, "%+d", point[axis]);
    }
}

/* The test under which a shape is drawn: "" for always, NULL for never. */
static const char *condition_of(const Drawing *drawing, const Shape *shape)
{
    static const char *const tests[2][2] = {{"", "j > 0"}, {"i > 0", "i > 0 and j > 0"}};
    for (int l = 0; l < LOOPS; l++)
        if (shape->skip_first[l] && drawing->loops[l].count == 1)
            return NULL;
    return tests[shape->skip_first[LOOP_I]][shape->skip_first[LOOP_J]];
}

static void print_shape(GString *text, const Shape *shape)
{
    g_string_append(text, shape->kind == SHAPE_SQUARE ? "square(" : "elbow(");
    print_point(text, shape->from);
    g_string_append(text, ", ");
    if (shape->kind == SHAPE_SQUARE)
        g_string_append_printf(text, "radius=%d", shape->radius);
    else
        print_point(text, shape->to);
    g_string_append(text, ")\n");
}

char *drawing_text(const Drawing *drawing)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "canvas(%d, %d)\n", drawing->size[X], drawing->size[Y]);
    int depth = 0;
    for (int l = 0; l < LOOPS; l++)
        if (drawing->loops[l].count > 1)
            g_string_append_printf(indent(text, depth++), "for %s in range(%d):\n", loop_names[l],
                                   drawing->loops[l].count);
    for (int axis = 0; axis < AXES && (depth || drawing->n_shapes); axis++)
        print_position(indent(text, depth), drawing, axis);

    const char *open_test = "";
    for (int s = 0; s < drawing->n_shapes; s++) {
        const char *test = condition_of(drawing, &drawing->shapes[s]);
        if (!test)
            continue;
        if (*test && !g_str_equal(test, open_test))
            g_string_append_printf(indent(text, depth), "if %s:\n", test);
        open_test = test;
        print_shape(indent(text, depth + (*test != '\0')), &drawing->shapes[s]);
    }
    return g_string_free(text, FALSE);
}

static void add_point(cJSON *object, const char *name, const int point[AXES])
{
    cJSON_AddItemToObject(object, name, cJSON_CreateIntArray(point, AXES));
}

static cJSON *shape_json(const Shape *shape)
{
    cJSON *json = cJSON_CreateObject();
    if (shape->kind == SHAPE_SQUARE) {
        cJSON_AddStringToObject(json, "kind", "square");
        add_point(json, "center", shape->from);
        cJSON_AddNumberToObject(json, "radius", shape->radius);
        return json;
    }
    cJSON_AddStringToObject(json, "kind", "elbow");
    add_point(json, "from", shape->from);
    add_point(json, "to", shape->to);
    cJSON_AddBoolToObject(json, "skip_first_i", shape->skip_first[LOOP_I]);
    cJSON_AddBoolToObject(json, "skip_first_j", shape->skip_first[LOOP_J]);
    return json;
}

cJSON *drawing_json(const Drawing *drawing)
{
    cJSON *group = cJSON_CreateObject();
    add_point(group, "origin", drawing->origin);
    for (int l = 0; l < LOOPS; l++) {
        cJSON *loop = cJSON_AddObjectToObject(group, loop_names[l]);
        cJSON_AddNumberToObject(loop, "count", drawing->loops[l].count);
        add_point(loop, "step", drawing->loops[l].step);
    }
    cJSON *shapes = cJSON_AddArrayToObject(group, "shapes");
    for (int s = 0; s < drawing->n_shapes; s++)
        cJSON_AddItemToArray(shapes, shape_json(&drawing->shapes[s]));

    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "width", drawing->size[X]);
    cJSON_AddNumberToObject(json, "height", drawing->size[Y]);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(json, "groups"), group);
    return json;
}
