#include "drawing/any/synthesizer.h"

#include "drawing/any/runs.h"

typedef struct {
    Synthesizer base;
    const RepselPicture *picture;
} AnySynthesizer;

static void constrain(Synthesizer *base G_GNUC_UNUSED, int pixel G_GNUC_UNUSED)
{
}

static void *settle(Synthesizer *base)
{
    const RepselPicture *picture = ((AnySynthesizer *)base)->picture;
    g_autoptr(GArray) rects = merged_runs(picture);
    RepselDrawing *drawing = repsel_drawing_new(picture->width, picture->height);
    RepselGroup group = {.loops = {{.count = 1}, {.count = 1}},
                         .n_shapes = (int)rects->len,
                         .shapes = (Shape *)rects->data};
    if (rects->len)
        repsel_drawing_add(drawing, &group);
    return drawing;
}

static Answer solve(Synthesizer *base, const Budget *budget G_GNUC_UNUSED, void **program,
                    GError **error G_GNUC_UNUSED)
{
    *program = settle(base);
    return ANSWER_FOUND;
}

static void free_synthesizer(Synthesizer *base)
{
    g_free(base);
}

Synthesizer *any_synthesizer_new(const RepselTask *task, const RepselOptions *options G_GNUC_UNUSED,
                                 GError **error G_GNUC_UNUSED)
{
    AnySynthesizer *self = g_new(AnySynthesizer, 1);
    *self = (AnySynthesizer){{constrain, solve, free_synthesizer, settle}, task->data};
    return &self->base;
}
