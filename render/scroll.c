#include "scroll.h"

enum { NUDGE_ROWS = 2 };

void scroll_nudge(Scroll *scroll, int across, int down)
{
    scroll->x += NUDGE_COLUMNS * across;
    scroll->y += NUDGE_ROWS * down;
}

void scroll_point(Scroll *scroll, int example)
{
    *scroll = (Scroll){.camera.zoom = scroll->camera.zoom,
                       .pointing = example >= 0,
                       .pointer = example,
                       .stride = scroll->stride};
}

int scroll_beside(const Scroll *scroll, int count, int across, int down)
{
    int from = MAX(scroll->pointer, 0), to = from + across + down * MAX(scroll->stride, 1);
    return to >= 0 && to < count ? to : from;
}

void scroll_zoom(Scroll *scroll, int direction)
{
    scroll->camera.zoom = MAX(scroll->camera.zoom + direction, 0);
}

void scroll_want(const Scroll *scroll, Box box, int columns, int rows)
{
    if (!scroll->fit)
        return;
    scroll->fit->columns = MAX(scroll->fit->columns, columns - box.width);
    scroll->fit->rows = MAX(scroll->fit->rows, rows - box.height);
}

void scroll_omit(const Scroll *scroll, int shown, int count, const char *noun)
{
    if (scroll->fit && shown < count)
        g_snprintf(scroll->fit->omission.text, sizeof(Phrase), "%d of %s shown", shown,
                   phrase_count(count, noun).text);
}

int scroll_settle(int *moved, int natural, int least, int most)
{
    natural = CLAMP(natural, least, most);
    *moved = CLAMP(*moved, least - natural, most - natural);
    return natural + *moved;
}

int scroll_first(int *moved, int focus, int count, int room)
{
    return scroll_settle(moved, focus - room / 2, 0, MAX(count - room, 0));
}

static void mark_border(Scene *scene, Box box, int row, gunichar mark)
{
    scene_glyph(scene, box.x + box.width, box.y + row, STYLE_ACCENT, mark);
}

int scroll_rows(Scene *scene, Box box, Scroll *scroll, int focus, int count)
{
    int first = scroll_first(&scroll->y, focus, count, box.height), hidden = count - box.height;
    if (hidden <= 0 || scroll->fit || box_is_empty(box))
        return first;
    double share = (double)first / hidden;
    if (box.height > 2)
        mark_border(scene, box, 1 + (int)(share * (box.height - 3)), U'█');
    if (first > 0)
        mark_border(scene, box, 0, U'▲');
    if (first < hidden)
        mark_border(scene, box, box.height - 1, U'▼');
    return first;
}
