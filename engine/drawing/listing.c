/* Drawing programs as code for people. */
#include "drawing/print.h"

static const char *const axis_names[AXES] = {"x", "y"};

typedef struct {
    GArray *lines;
    int group, depth;
} Lister;

/* Takes over the text. */
static void add_line(Lister *lister, int shape, int loop, char *text)
{
    RepselCodeLine line = {g_strdup_printf("%*s%s", 2 * lister->depth, "", text), lister->group,
                           shape, loop};
    g_array_append_val(lister->lines, line);
    g_free(text);
}

/* x = 8 + 9*i - j */
static char *position_text(const RepselGroup *group, int axis)
{
    g_autoptr(GString) sum = g_string_new(NULL);
    if (group->origin[axis])
        g_string_printf(sum, "%d", group->origin[axis]);
    for (int l = 0; l < LOOPS; l++) {
        int step = group->loops[l].step[axis];
        if (group->loops[l].count < 2 || step == 0)
            continue;
        g_string_append(sum, sum->len ? (step < 0 ? " - " : " + ") : (step < 0 ? "-" : ""));
        if (ABS(step) > 1)
            g_string_append_printf(sum, "%d*", ABS(step));
        g_string_append(sum, loop_names[l]);
    }
    return g_strdup_printf("%s = %s", axis_names[axis], sum->len ? sum->str : "0");
}

/* "x+3, y" inside loops; outside them `origin` is given, and the numbers stand alone. */
static void append_point(GString *text, const int point[AXES], const int *origin)
{
    for (int axis = 0; axis < AXES; axis++) {
        g_string_append(text, axis ? ", " : "");
        if (origin)
            g_string_append_printf(text, "%d", origin[axis] + point[axis]);
        else if (point[axis])
            g_string_append_printf(text, "%s%+d", axis_names[axis], point[axis]);
        else
            g_string_append(text, axis_names[axis]);
    }
}

static char *shape_text(const Shape *shape, const int *origin)
{
    GString *text = g_string_new(shape_names[shape->kind]);
    append_point(g_string_append_c(text, '('), shape->from, origin);
    if (shape->kind == REPSEL_SQUARE)
        g_string_append_printf(text, ", radius=%d", shape->radius);
    else
        append_point(g_string_append(text, ", "), shape->to, origin);
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

/* The test under which a shape is drawn: "" for always, NULL for never. */
static const char *condition_of(const RepselGroup *group, const Shape *shape)
{
    static const char *const tests[2][2] = {{"", "j > 0"}, {"i > 0", "i > 0 and j > 0"}};
    for (int l = 0; l < LOOPS; l++)
        if (group->loops[l].count <= shape->skip_first[l])
            return NULL;
    return tests[shape->skip_first[LOOP_I]][shape->skip_first[LOOP_J]];
}

static void list_group(Lister *lister, const RepselGroup *group)
{
    lister->depth = 0;
    for (int l = 0; l < LOOPS; l++)
        if (group->loops[l].count > 1) {
            add_line(lister, -1, l,
                     g_strdup_printf("for %s in range(%d):", loop_names[l], group->loops[l].count));
            lister->depth++;
        }
    int depth = lister->depth;
    for (int axis = 0; axis < AXES && depth; axis++)
        add_line(lister, -1, -1, position_text(group, axis));

    const char *open_test = "";
    for (int s = 0; s < group->n_shapes; s++) {
        const char *test = condition_of(group, &group->shapes[s]);
        if (!test)
            continue;
        lister->depth = depth;
        if (*test && !g_str_equal(test, open_test))
            add_line(lister, s, -1, g_strdup_printf("if %s:", test));
        open_test = test;
        lister->depth += *test != '\0';
        add_line(lister, s, -1, shape_text(&group->shapes[s], depth ? NULL : group->origin));
    }
}

static void clear_line(gpointer line)
{
    g_free(((RepselCodeLine *)line)->text);
}

GArray *repsel_drawing_listing(const RepselDrawing *drawing)
{
    Lister lister = {g_array_new(FALSE, FALSE, sizeof(RepselCodeLine)), .group = -1};
    g_array_set_clear_func(lister.lines, clear_line);
    add_line(&lister, -1, -1,
             g_strdup_printf("canvas(%d, %d)", drawing->size[X], drawing->size[Y]));
    while (++lister.group < drawing->n_groups)
        list_group(&lister, &drawing->groups[lister.group]);
    return lister.lines;
}

char *repsel_drawing_text(const RepselDrawing *drawing)
{
    g_autoptr(GArray) lines = repsel_drawing_listing(drawing);
    GString *text = g_string_new(NULL);
    for (guint k = 0; k < lines->len; k++)
        g_string_append_printf(text, "%s\n", g_array_index(lines, RepselCodeLine, k).text);
    return g_string_free(text, FALSE);
}
