#include "menu_view.h"

#include "lines.h"
#include "view.h"

enum {
    BORDERS = 2,
    SUMMARY_ROWS = 3,
    COLUMN_WIDTH = 44,
    NARROWEST_COLUMN = 28,
    PREVIEW_WIDTH = 34
};

static const char *const headings[] = {[SECTION_LESSONS] = "Lessons",
                                       [SECTION_CHALLENGES] = "Challenges: you pick the examples",
                                       [SECTION_SAMPLES] = "Samples to explore",
                                       [SECTION_OWN] = "Your own"};

static const MenuEntry *entry_at(const MenuFrame *frame, int index)
{
    return &g_array_index(frame->entries, MenuEntry, index);
}

static int first_of(const MenuFrame *frame, MenuSection section)
{
    int index = 0;
    while (index < (int)frame->entries->len && entry_at(frame, index)->section < section)
        index++;
    return index;
}

static int size_of(const MenuFrame *frame, MenuSection section)
{
    return first_of(frame, section + 1) - first_of(frame, section);
}

static void draw_entry(Pen *pen, const MenuFrame *frame, int index)
{
    const MenuEntry *entry = entry_at(frame, index);
    bool selected = index == frame->selected;
    Style style = selected ? STYLE_CURRENT : STYLE_PLAIN;
    pen_write(pen, style, selected ? "›" : " ");
    if (entry->section == SECTION_LESSONS)
        pen_write(pen, selected ? style : STYLE_FAINT, "%2d", index + 1);
    pen_write(pen, style, " %s", entry->title);
    const char *remark = entry->done ? " done " : "";
    pen_write(pen, style, "%*s", MAX(pen_room(pen) - text_width(remark), 0), "");
    pen_write_right(pen, STYLE_SUCCESS, remark);
    pen_spot(pen, 0, SPOT_CHOICE, index);
}

static void draw_section(Scene *scene, Box box, const MenuFrame *frame, MenuSection section)
{
    Box inside = scene_pane(scene, box, headings[section]);
    int first = first_of(frame, section), count = size_of(frame, section);
    int skipped = scroll_rows(scene, inside, &(Scroll){}, frame->selected - first, count);
    for (Pen pen = pen_in(scene, inside); skipped + pen.row < count; pen_next_line(&pen))
        draw_entry(&pen, frame, first + skipped + pen.row);
}

/* With no room for both sections, it shows the one that has the selection. */
static void draw_column(Scene *scene, Box box, const MenuFrame *frame, MenuSection upper)
{
    MenuSection lower = upper + 1;
    int lower_rows = size_of(frame, lower) + BORDERS;
    if (box.height < 2 * lower_rows) {
        draw_section(scene, box, frame,
                     entry_at(frame, frame->selected)->section == lower ? lower : upper);
        return;
    }
    box.height -= lower_rows;
    draw_section(scene, box, frame, upper);
    draw_section(scene, (Box){box.x, box.y + box.height, box.width, lower_rows}, frame, lower);
}

static void draw_columns(Scene *scene, Box box, const MenuFrame *frame)
{
    if (box.width < 2 * NARROWEST_COLUMN) {
        bool second = entry_at(frame, frame->selected)->section >= SECTION_SAMPLES;
        draw_column(scene, box, frame, second ? SECTION_SAMPLES : SECTION_LESSONS);
        return;
    }
    /* Lessons have the longer titles. */
    Box left = {box.x, box.y, box.width * 3 / 5, box.height};
    draw_column(scene, left, frame, SECTION_LESSONS);
    draw_column(scene, (Box){box.x + left.width, box.y, box.width - left.width, box.height}, frame,
                SECTION_SAMPLES);
}

static void draw_summary(Scene *scene, Box box, const MenuFrame *frame)
{
    const MenuEntry *entry = entry_at(frame, frame->selected);
    Pen pen = pen_in(scene, box);
    if (frame->problem) {
        pen_wrap(&pen, STYLE_TROUBLE, frame->problem);
        return;
    }
    pen_wrap(&pen, STYLE_PLAIN, entry->summary);
    pen_next_line(&pen);
    if (entry->command)
        pen_write(&pen, STYLE_FAINT, "$ repsel-tui %s", entry->command);
}

static void draw_source(Scene *scene, Box box, GBytes *source)
{
    Pen pen = pen_in(scene, box_inset(scene_pane(scene, box, "Preview"), 1, 0));
    g_autoptr(GArray) lines = source ? lines_split(source, NULL) : NULL;
    for (guint k = 0; lines && k < lines->len; k++, pen_next_line(&pen)) {
        const char *text = g_array_index(lines, Line, k).text;
        pen_wrap(&pen, *text == '%' ? STYLE_FAINT : STYLE_PLAIN, text);
    }
}

bool menu_view_previews(int width)
{
    return width >= 2 * COLUMN_WIDTH + PREVIEW_WIDTH;
}

void menu_view_draw(Scene *scene, const MenuFrame *frame)
{
    enum { TALLEST = 22, WIDEST = 2 * COLUMN_WIDTH + 2 * PREVIEW_WIDTH };
    int width = MIN(scene->width, WIDEST), left = (scene->width - width) / 2;
    int height = CLAMP(scene->height - 2 - SUMMARY_ROWS, 0, TALLEST);
    int top = (scene->height - 2 - SUMMARY_ROWS - height) / 3;
    Box body = {left, MAX(top, 0) + 1, width, height};

    Pen title = pen_in(scene, box_inset((Box){left, body.y - 1, width, 1}, 1, 0));
    pen_write(&title, STYLE_ACCENT, "repsel");
    pen_write(&title, STYLE_PLAIN, "  A few well-chosen examples can pin down a program.");
    draw_summary(scene, box_inset((Box){left, body.y + height, width, SUMMARY_ROWS}, 1, 0), frame);
    if (menu_view_previews(width)) {
        body.width = 2 * COLUMN_WIDTH;
        Box preview = {left + body.width, body.y, width - body.width, height};
        if (frame->preview)
            view_draw_layer(scene, preview, LAYER_TARGET, NULL, &(Scroll){}, frame->preview);
        else
            draw_source(scene, preview, frame->source);
    }
    draw_columns(scene, body, frame);
}
