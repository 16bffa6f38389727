#include "drawing/program.h"

RepselDrawing *repsel_drawing_new(int width, int height)
{
    RepselDrawing *drawing = g_new(RepselDrawing, 1);
    *drawing = (RepselDrawing){.size = {width, height}};
    return drawing;
}

void repsel_drawing_free(RepselDrawing *drawing)
{
    for (int g = 0; g < drawing->n_groups; g++)
        g_free(drawing->groups[g].shapes);
    g_free(drawing->groups);
    g_free(drawing);
}

void repsel_drawing_add(RepselDrawing *drawing, const RepselGroup *group)
{
    /* The room doubles whenever the count is a power of two. */
    int count = drawing->n_groups++;
    if ((count & (count - 1)) == 0)
        drawing->groups = g_renew(RepselGroup, drawing->groups, MAX(2 * count, 1));
    drawing->groups[count] = *group;
    drawing->groups[count].shapes = group->n_shapes
                                        ? g_memdup2(group->shapes, group->n_shapes * sizeof(Shape))
                                        : g_new0(Shape, 1); /* never NULL, so that it has an end */
}

int repsel_drawing_cost(const RepselDrawing *drawing)
{
    int cost = 0;
    for (int g = 0; g < drawing->n_groups; g++) {
        const RepselGroup *group = &drawing->groups[g];
        cost +=
            group->n_shapes + (group->loops[LOOP_I].count > 1) + (group->loops[LOOP_J].count > 1);
    }
    return cost;
}

/* The group borrows the drawing's shapes. */
static RepselGroup group_of(const Drawing *drawing)
{
    return (RepselGroup){{drawing->origin[X], drawing->origin[Y]},
                         {drawing->loops[LOOP_I], drawing->loops[LOOP_J]},
                         drawing->n_shapes,
                         (Shape *)drawing->shapes};
}

Drawing drawing_specialize(const RepselDrawing *general)
{
    RepselGroup group = general->n_groups ? general->groups[0]
                                          : (RepselGroup){.loops = {{.count = 1}, {.count = 1}}};
    Drawing drawing = {.size = {general->size[X], general->size[Y]},
                       .origin = {group.origin[X], group.origin[Y]},
                       .loops = {group.loops[LOOP_I], group.loops[LOOP_J]},
                       .n_shapes = group.n_shapes};
    for (int s = 0; s < group.n_shapes; s++)
        drawing.shapes[s] = group.shapes[s];
    return drawing;
}

RepselDrawing *drawing_generalize(const Drawing *drawing)
{
    RepselDrawing *general = repsel_drawing_new(drawing->size[X], drawing->size[Y]);
    RepselGroup group = group_of(drawing);
    repsel_drawing_add(general, &group);
    return general;
}

void drawing_render(const Drawing *drawing, bool *ink)
{
    RepselGroup group = group_of(drawing);
    repsel_drawing_render(&(RepselDrawing){{drawing->size[X], drawing->size[Y]}, 1, &group}, ink);
}

bool drawing_fits(const Drawing *drawing, const RepselPicture *picture, const int *pixels,
                  int count, bool *canvas)
{
    drawing_render(drawing, canvas);
    for (int k = 0; k < count; k++)
        if (canvas[pixels[k]] != picture->ink[pixels[k]])
            return false;
    return true;
}
