#include "drawing/print.h"

const char *const loop_names[LOOPS] = {"i", "j"};
const char *const shape_names[] = {[REPSEL_SQUARE] = "square",     [REPSEL_ELBOW] = "elbow",
                                   [REPSEL_RECT] = "rect",         [REPSEL_FRAME] = "frame",
                                   [REPSEL_DIAGONAL] = "diagonal", NULL};

static void add_point(cJSON *object, const char *name, const int point[AXES])
{
    cJSON_AddItemToObject(object, name, cJSON_CreateIntArray(point, AXES));
}

static cJSON *shape_json(const void *shapes, int index)
{
    const Shape *shape = (const Shape *)shapes + index;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "kind", shape_names[shape->kind]);
    if (shape->kind == REPSEL_SQUARE) {
        add_point(json, "center", shape->from);
        cJSON_AddNumberToObject(json, "radius", shape->radius);
    } else {
        add_point(json, "from", shape->from);
        add_point(json, "to", shape->to);
    }
    if (shape->kind == REPSEL_ELBOW || shape->skip_first[LOOP_I] || shape->skip_first[LOOP_J]) {
        cJSON_AddBoolToObject(json, "skip_first_i", shape->skip_first[LOOP_I]);
        cJSON_AddBoolToObject(json, "skip_first_j", shape->skip_first[LOOP_J]);
    }
    return json;
}

static cJSON *group_json(const void *groups, int index)
{
    const RepselGroup *group = (const RepselGroup *)groups + index;
    cJSON *json = cJSON_CreateObject();
    add_point(json, "origin", group->origin);
    for (int l = 0; l < LOOPS; l++) {
        cJSON *loop = cJSON_AddObjectToObject(json, loop_names[l]);
        cJSON_AddNumberToObject(loop, "count", group->loops[l].count);
        add_point(loop, "step", group->loops[l].step);
    }
    json_add_array(json, "shapes", shape_json, group->shapes, group->n_shapes);
    return json;
}

cJSON *drawing_json(const RepselDrawing *drawing)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "width", drawing->size[X]);
    cJSON_AddNumberToObject(json, "height", drawing->size[Y]);
    json_add_array(json, "groups", group_json, drawing->groups, drawing->n_groups);
    return json;
}

char *repsel_drawing_json(const RepselDrawing *drawing)
{
    g_autoptr(cJSON) json = drawing_json(drawing);
    return json_print(json);
}
