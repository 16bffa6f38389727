#include "drawing/any/runs.h"

GArray *merged_runs(const RepselPicture *picture)
{
    GArray *rects = g_array_new(FALSE, FALSE, sizeof(Motif));
    /* By column: the rect that last began there, counted from 1. */
    g_autofree guint *latest = g_new0(guint, picture->width);
    for (int y = 0; y < picture->height; y++) {
        const bool *row = picture->ink + y * picture->width;
        for (int x = 0; x < picture->width; x++) {
            if (!row[x])
                continue;
            int left = x;
            while (x + 1 < picture->width && row[x + 1])
                x++;
            Shape *above =
                latest[left] ? &g_array_index(rects, Motif, latest[left] - 1).shape : NULL;
            if (above && above->to[X] == x && above->to[Y] == y - 1) {
                above->to[Y] = y;
                continue;
            }
            Motif run = {{.kind = REPSEL_RECT, .from = {left, y}, .to = {x, y}}, NO_LOOPS};
            latest[left] = g_array_append_val(rects, run)->len;
        }
    }
    return rects;
}
