#include "draft.h"

typedef struct {
    int line;
    Memento before;
} Change;

const RepselCodeLine *draft_line(const Draft *draft)
{
    return &g_array_index(draft->preview.lines, RepselCodeLine, draft->preview.line);
}

static bool *blank_canvas(const RepselDrawing *drawing)
{
    return g_malloc0_n(drawing->size[0], drawing->size[1] * sizeof(bool));
}

void draft_go_to(Draft *draft, int line)
{
    Preview *preview = &draft->preview;
    preview->line = CLAMP(line, 0, (int)preview->lines->len - 1);
    g_free(preview->lit);
    preview->lit = blank_canvas(draft->drawing);
    int g = draft_line(draft)->group, shape = draft_line(draft)->shape;
    for (int s = 0; g >= 0 && s < draft->drawing->groups[g].n_shapes; s++)
        if (shape < 0 || s == shape)
            repsel_drawing_stamp(draft->drawing, g, s, preview->lit);
}

static void refresh(Draft *draft)
{
    const RepselDrawing *drawing = draft->drawing;
    Preview *preview = &draft->preview;
    g_clear_pointer(&preview->lines, g_array_unref);
    preview->lines = repsel_drawing_listing(drawing);
    g_free(preview->picture.ink);
    preview->picture = (RepselPicture){drawing->size[0], drawing->size[1], preview->target->scale,
                                       blank_canvas(drawing)};
    repsel_drawing_render(drawing, preview->picture.ink);
    draft_go_to(draft, preview->line);
}

Draft *draft_new(RepselDrawing *drawing, const RepselPicture *target)
{
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){drawing, {.target = target}, g_array_new(FALSE, FALSE, sizeof(Change))};
    refresh(draft);
    return draft;
}

void draft_free(Draft *draft)
{
    repsel_drawing_free(draft->drawing);
    g_array_unref(draft->preview.lines);
    g_free(draft->preview.picture.ink);
    g_free(draft->preview.lit);
    g_array_unref(draft->history);
    g_free(draft);
}

void draft_commit(Draft *draft, const Memento *before)
{
    Memento after = memento_take(draft->drawing, draft_line(draft));
    if (memento_equal(before, &after))
        return;
    Change change = {draft->preview.line, *before};
    g_array_append_val(draft->history, change);
    refresh(draft);
}

void draft_undo(Draft *draft, guint count)
{
    for (GArray *history = draft->history; history->len && count; count--) {
        const Change *change = &g_array_index(history, Change, history->len - 1);
        draft->preview.line = change->line;
        memento_restore(&change->before, draft->drawing, draft_line(draft));
        g_array_set_size(history, history->len - 1);
    }
    refresh(draft);
}
