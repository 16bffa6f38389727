/* Group 1 becomes "g1-body", its shapes; "g1-j", the inner loop; and the outer loop in the picture
 * itself. Shapes that skip a first turn make a body and loops of their own. */
#include "drawing_svg.h"

static void add_box(GString *path, int x0, int y0, int x1, int y1)
{
    int width = ABS(x1 - x0) + 1;
    g_string_append_printf(path, "M%d %dh%dv%dh%dz", MIN(x0, x1), MIN(y0, y1), width,
                           ABS(y1 - y0) + 1, -width);
}

static void add_shape(GString *svg, const RepselShape *shape)
{
    int x0 = shape->from[0], y0 = shape->from[1], x1 = shape->to[0], y1 = shape->to[1],
        r = shape->radius;
    g_string_append(svg, "      <path d='");
    if (shape->kind == REPSEL_SQUARE)
        add_box(svg, x0 - r, y0 - r, x0 + r, y0 + r);
    if (shape->kind == REPSEL_RECT)
        add_box(svg, x0, y0, x1, y1);
    if (shape->kind == REPSEL_ELBOW || shape->kind == REPSEL_FRAME) {
        add_box(svg, x0, y0, x1, y0);
        add_box(svg, x1, y0, x1, y1);
    }
    if (shape->kind == REPSEL_FRAME) {
        add_box(svg, x0, y0, x0, y1);
        add_box(svg, x0, y1, x1, y1);
    }
    for (int k = 0; shape->kind == REPSEL_DIAGONAL && k <= ABS(x1 - x0); k++) {
        int x = x0 + (x1 > x0 ? k : -k), y = y0 + (y1 > y0 ? k : -k);
        add_box(svg, x, y, x, y);
    }
    g_string_append(svg, "'/>\n");
}

static void add_turns(GString *svg, const char *body, const RepselLoop *loop, int first)
{
    for (int turn = first; turn < loop->count; turn++)
        g_string_append_printf(svg, "      <use xlink:href='#%s' x='%d' y='%d'/>\n", body,
                               turn * loop->step[0], turn * loop->step[1]);
}

/* The group's shapes that start at turns `first_i` and `first_j`. */
static void add_part(GString *svg, const RepselGroup *group, int number, bool first_i, bool first_j)
{
    g_autoptr(GString) shapes = g_string_new(NULL);
    for (const RepselShape *shape = group->shapes; shape < group->shapes + group->n_shapes; shape++)
        if (shape->skip_first[0] == first_i && shape->skip_first[1] == first_j)
            add_shape(shapes, shape);
    if (shapes->len == 0)
        return;
    g_autofree char *name =
        g_strdup_printf("g%d%s%s", number, first_i ? "-i1" : "", first_j ? "-j1" : "");
    g_autofree char *body = g_strconcat(name, "-body", NULL);
    g_autofree char *inner = g_strconcat(name, "-j", NULL);
    g_string_append_printf(svg, "    <defs><g id='%s'>\n%s    </g><g id='%s'>\n", body, shapes->str,
                           inner);
    add_turns(svg, body, &group->loops[1], first_j);
    g_string_append_printf(svg, "    </g></defs>\n    <g id='%s-i'>\n", name);
    add_turns(svg, inner, &group->loops[0], first_i);
    g_string_append(svg, "    </g>\n");
}

char *drawing_svg(const RepselDrawing *drawing, int scale)
{
    int width = drawing->size[0], height = drawing->size[1];
    GString *svg = g_string_new(NULL);
    g_string_printf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'\n"
        "     width='%d' height='%d' viewBox='0 0 %d %d' fill='white' "
        "shape-rendering='crispEdges'>\n"
        "  <rect width='%d' height='%d' fill='black'/>\n",
        width * scale, height * scale, width, height, width, height);
    for (int g = 0; g < drawing->n_groups; g++) {
        const RepselGroup *group = &drawing->groups[g];
        g_string_append_printf(svg, "  <g id='g%d' transform='translate(%d %d)'>\n", g + 1,
                               group->origin[0], group->origin[1]);
        for (int skips = 0; skips < 4; skips++)
            add_part(svg, group, g + 1, skips / 2, skips % 2);
        g_string_append(svg, "  </g>\n");
    }
    return g_string_free(g_string_append(svg, "</svg>\n"), FALSE);
}
