#include "drawing/formats.h"

#include <string.h>

#include "drawing/image.h"
#include "drawing/picture.h"
#include "drawing/smt.h"
#include "export.h"

static GBytes *write_csv(const RepselState *state)
{
    const RepselPicture *picture = state->task->data;
    GString *text = g_string_new("x,y,output,origin,probability\n");
    for (int k = 0; k < state->n_subset; k++) {
        RepselPick pick = state->subset[k];
        g_string_append_printf(text, "%d,%d,%d", pick.example % picture->width,
                               pick.example / picture->width, picture->ink[pick.example]);
        append_provenance(text, pick);
    }
    return g_string_free_to_bytes(text);
}

/* At the input file's size, so that the two line up. */
static GBytes *write_png(const RepselState *state)
{
    const RepselPicture *picture = state->task->data;
    g_autofree guint8 *grey = g_malloc(picture_area(picture));
    memset(grey, GREY_NOT_CHOSEN, picture_area(picture));
    for (int k = 0; k < state->n_subset; k++)
        grey[state->subset[k].example] =
            picture->ink[state->subset[k].example] ? GREY_INK : GREY_BLANK;
    return image_encode_grey(grey, picture->width, picture->height, picture->scale);
}

static GBytes *write_smt(const RepselState *state)
{
    return drawing_smt(
        state, CHOICE("space", state->last->plan.space, state->task->domain->spaces, NULL)->bounds);
}

const RepselFormat drawing_formats[] = {
    {REPSEL_EXPORT_RESULT, ".csv", "Subset as CSV", write_csv},
    {REPSEL_EXPORT_RESULT, ".png", "Subset as PNG", write_png},
    {REPSEL_EXPORT_RESULT, ".smt2", "Subset as SMT-LIB", write_smt},
    {},
};
