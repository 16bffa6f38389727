#include "revision.h"

typedef struct {
    int line;
    Memento before;
} Change;

const RepselCodeLine *revision_line(const Revision *revision)
{
    return &g_array_index(revision->preview.lines, RepselCodeLine, revision->preview.line);
}

static bool *blank_canvas(const RepselDrawing *drawing)
{
    return g_malloc0_n(drawing->size[0], drawing->size[1] * sizeof(bool));
}

void revision_go_to(Revision *revision, int line)
{
    Preview *preview = &revision->preview;
    preview->line = CLAMP(line, 0, (int)preview->lines->len - 1);
    g_free(preview->lit);
    preview->lit = blank_canvas(revision->drawing);
    int g = revision_line(revision)->group, shape = revision_line(revision)->shape;
    for (int s = 0; g >= 0 && s < revision->drawing->groups[g].n_shapes; s++)
        if (shape < 0 || s == shape)
            repsel_drawing_stamp(revision->drawing, g, s, preview->lit);
}

static void refresh(Revision *revision)
{
    const RepselDrawing *drawing = revision->drawing;
    Preview *preview = &revision->preview;
    g_clear_pointer(&preview->lines, g_array_unref);
    preview->lines = repsel_drawing_listing(drawing);
    g_free(preview->picture.ink);
    preview->picture = (RepselPicture){drawing->size[0], drawing->size[1], preview->target->scale,
                                       blank_canvas(drawing)};
    repsel_drawing_render(drawing, preview->picture.ink);
    revision_go_to(revision, preview->line);
}

Revision *revision_new(RepselDrawing *drawing, const RepselPicture *target)
{
    Revision *revision = g_new(Revision, 1);
    *revision = (Revision){drawing, {.target = target}, g_array_new(FALSE, FALSE, sizeof(Change))};
    refresh(revision);
    return revision;
}

void revision_free(Revision *revision)
{
    repsel_drawing_free(revision->drawing);
    g_array_unref(revision->preview.lines);
    g_free(revision->preview.picture.ink);
    g_free(revision->preview.lit);
    g_array_unref(revision->history);
    g_free(revision);
}

void revision_commit(Revision *revision, const Memento *before)
{
    Memento after = memento_take(revision->drawing, revision_line(revision));
    if (memento_equal(before, &after))
        return;
    Change change = {revision->preview.line, *before};
    g_array_append_val(revision->history, change);
    refresh(revision);
}

void revision_undo(Revision *revision, guint count)
{
    for (GArray *history = revision->history; history->len && count; count--) {
        const Change *change = &g_array_index(history, Change, history->len - 1);
        revision->preview.line = change->line;
        memento_restore(&change->before, revision->drawing, revision_line(revision));
        g_array_set_size(history, history->len - 1);
    }
    refresh(revision);
}
