#include "drawing/witness.h"

#include <string.h>

#include "drawing/picture.h"
#include "drawing/program.h"

typedef struct {
    Checker base;
    const RepselPicture *picture;
    bool thorough;
    bool *chosen; /* by pixel */
} AnyChecker;

/* One rectangle for each run of ink in a row: a witness need not be short. */
static RepselDrawing *trace(const RepselPicture *picture)
{
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    for (int p = 0; p < picture_area(picture); p++) {
        int x = p % picture->width, y = p / picture->width;
        if (picture->ink[p] && x > 0 && picture->ink[p - 1])
            g_array_index(shapes, Shape, shapes->len - 1).to[X] = x;
        else if (picture->ink[p])
            g_array_append_vals(shapes, &(Shape){REPSEL_RECT, .from = {x, y}, .to = {x, y}}, 1);
    }
    RepselDrawing *drawing = repsel_drawing_new(picture->width, picture->height);
    if (shapes->len)
        repsel_drawing_add(drawing, &(RepselGroup){.loops = {{.count = 1}, {.count = 1}},
                                                   .n_shapes = (int)shapes->len,
                                                   .shapes = (Shape *)shapes->data});
    return drawing;
}

static RepselDrawing *draw_witness(const AnyChecker *self, int suspect)
{
    const RepselPicture *picture = self->picture;
    g_autoptr(RepselPicture) changed = picture_new(picture->width, picture->height);
    for (int p = 0; p < picture_area(picture); p++)
        changed->ink[p] = picture->ink[p] != (self->thorough ? !self->chosen[p] : p == suspect);
    return trace(changed);
}

static void set(Checker *base, int pixel, bool chosen)
{
    ((AnyChecker *)base)->chosen[pixel] = chosen;
}

static Answer find_witness(Checker *base, int suspect, const Budget *, void **program, GError **)
{
    const AnyChecker *self = (AnyChecker *)base;
    if (suspect == ANY_EXAMPLE) {
        const bool *gap = memchr(self->chosen, false, picture_area(self->picture));
        if (!gap)
            return ANSWER_NONE;
        suspect = (int)(gap - self->chosen);
    }
    if (program)
        *program = draw_witness(self, suspect);
    return ANSWER_FOUND;
}

static void free_checker(Checker *base)
{
    g_free(((AnyChecker *)base)->chosen);
    g_free(base);
}

Checker *any_checker_new(const RepselPicture *picture, bool thorough)
{
    AnyChecker *self = g_new(AnyChecker, 1);
    *self = (AnyChecker){{set, find_witness, free_checker, .scope = "all drawing programs"},
                         picture,
                         thorough,
                         g_new0(bool, picture_area(picture))};
    return &self->base;
}
