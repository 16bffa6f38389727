#include "slide.h"

#include "narration.h"
#include "text.h"

enum {
    CHOICE_INDENT = 5,
    NARRATION_ROWS = 2,
    LOWEST_PANE = 8,
    ROOMY_PANE = 14, /* past this height, blank rows around the text are worth more */
    NARROWEST_TEXT = 38,
    WIDEST_TEXT_BESIDE = 60,
    WIDEST_TEXT = 96,
    WIDEST_SLIDE = 144,
    TALLEST_PANE = 34,
};

static void clear_moment(gpointer moment)
{
    g_clear_pointer(&((Moment *)moment)->state, repsel_state_free);
}

Slide *slide_new(void)
{
    Slide *slide = g_new0(Slide, 1);
    slide->compared = g_array_new(FALSE, FALSE, sizeof(Moment));
    g_array_set_clear_func(slide->compared, clear_moment);
    return slide;
}

void slide_free(Slide *slide)
{
    for (int k = 0; k < slide->n_exhibits; k++) {
        if (slide->exhibits[k].moment.state != slide->moment.state)
            clear_moment(&slide->exhibits[k].moment);
        g_free(slide->exhibits[k].label);
    }
    for (int k = 0; k < slide->n_answers; k++) {
        g_clear_pointer(&slide->answers[k].text, passage_free);
        g_clear_pointer(&slide->answers[k].feedback, passage_free);
    }
    clear_moment(&slide->moment);
    g_array_unref(slide->compared);
    g_clear_pointer(&slide->text, passage_free);
    g_clear_pointer(&slide->question, passage_free);
    g_clear_pointer(&slide->revelation, passage_free);
    g_free(slide);
}

/* ---- The text ---- */

static void write_choice(Pen *pen, const Slide *slide, int choice, int given)
{
    int top = pen->row;
    if (top >= 0) {
        bool right = choice == slide->right;
        pen_write(pen, right ? STYLE_SUCCESS : STYLE_TROUBLE, "%s",
                  choice != given ? " "
                  : right         ? "►"
                                  : "×");
        pen_write(pen, choice == given ? STYLE_CURRENT : STYLE_ACCENT, "[%d]", choice + 1);
    }
    passage_write(pen, CHOICE_INDENT, slide->answers[choice].text);
    for (int row = MAX(top, 0); row < MIN(pen->row, pen->box.height); row++)
        scene_spot(pen->scene, (Box){pen->box.x, pen->box.y + row, pen->box.width, 1}, SPOT_CHOICE,
                   choice);
}

static void write_text(Pen *pen, const Slide *slide, int given)
{
    passage_write(pen, 0, slide->text);
    if (!slide->question)
        return;
    pen->row += slide->text->text->len > 0;
    passage_write(pen, 0, slide->question);
    for (int k = 0; k < slide->n_answers; k++)
        write_choice(pen, slide, k, given == REVEALED ? slide->right : given);
    if (given == UNANSWERED)
        return;
    pen_next_line(pen);
    passage_write(pen, 0, given == REVEALED ? slide->revelation : slide->answers[given].feedback);
}

static int rows_with(const Slide *slide, int width, int given)
{
    Pen ruler = pen_in(NULL, (Box){.width = width});
    write_text(&ruler, slide, given);
    return ruler.row;
}

/* With the longest feedback, so that nothing moves when the user answers. */
static int text_rows(const Slide *slide, int width)
{
    int rows = 0;
    for (int given = REVEALED; given < slide->n_answers; given++)
        rows = MAX(rows, rows_with(slide, width, given));
    return rows;
}

/* ---- The layout ---- */

typedef struct {
    Box panes, narration, text;
} Arrangement;

static int panes_width(const Slide *slide)
{
    int width = 0;
    for (int k = 0; k < slide->n_exhibits; k++)
        width += slide->exhibits[k].kind->width;
    return width;
}

/* The most rows that the panes have a use for. */
static int panes_height(const Slide *slide)
{
    int height = LOWEST_PANE;
    for (const Exhibit *pane = slide->exhibits; pane < slide->exhibits + slide->n_exhibits; pane++)
        height = MAX(height, pane->moment.docket ? problem_exhibit_height(pane) : TALLEST_PANE);
    return MIN(height, TALLEST_PANE);
}

static int label_rows(const Slide *slide)
{
    for (int k = 0; k < slide->n_exhibits; k++)
        if (slide->exhibits[k].label)
            return 1;
    return 0;
}

/* Always a column short of the right edge, which is the scroll bar's. */
static Box text_column(Box box)
{
    int width = CLAMP(box.width - 2, 1, WIDEST_TEXT);
    return (Box){box.x + (box.width - width) / 2, box.y, width, box.height};
}

static Arrangement side_by_side(const Slide *slide, Box box)
{
    int text = CLAMP(box.width / 2 - 1, NARROWEST_TEXT, WIDEST_TEXT_BESIDE);
    int pane = box.width - text - 2, labels = label_rows(slide);
    return (Arrangement){
        .panes = {box.x, box.y + labels, pane, MIN(box.height - labels, panes_height(slide))},
        .text = {box.x + pane + 1, box.y + 1, text, box.height - 1}};
}

static Arrangement one_above_the_other(const Slide *slide, Box box)
{
    Box text = text_column(box);
    int labels = label_rows(slide), narration = slide->narrated ? NARRATION_ROWS : 0;
    int spare = box.height - text_rows(slide, text.width) - labels - narration;
    if (spare < LOWEST_PANE || panes_width(slide) > box.width || slide->n_exhibits == 0)
        return (Arrangement){.text = text};
    int margin = spare >= ROOMY_PANE + 2;
    int height = MIN(spare - 2 * margin, panes_height(slide)),
        below = labels + height + narration + margin;
    return (Arrangement){{box.x, box.y + labels, box.width, height},
                         {text.x, box.y + labels + height, text.width, narration},
                         {text.x, box.y + below, text.width, box.height - below}};
}

static Arrangement arrange(const Slide *slide, Box box)
{
    box = box_inset(box, MAX(box.width - WIDEST_SLIDE, 0) / 2, 0);
    Arrangement beside = side_by_side(slide, box);
    bool lone = slide->n_exhibits == 1 && !slide->narrated;
    if (lone && beside.panes.width >= panes_width(slide) && beside.panes.height >= LOWEST_PANE &&
        text_rows(slide, beside.text.width) <= beside.text.height)
        return beside;
    return one_above_the_other(slide, box);
}

bool slide_fits(const Slide *slide, Box box)
{
    Arrangement parts = arrange(slide, box);
    return text_rows(slide, parts.text.width) <= parts.text.height &&
           (slide->n_exhibits == 0 || !box_is_empty(parts.panes));
}

Box slide_box(int width, int height)
{
    return (Box){0, 1, width, MAX(height - 2, 0)};
}

/* ---- Drawing ---- */

/* Each pane gets what it needs, and those that can use more share the rest. */
static void draw_panes(Scene *scene, Box box, const Slide *slide)
{
    int spare = box.width - panes_width(slide), n_sharing = 0;
    for (int k = 0; k < slide->n_exhibits; k++)
        n_sharing += !slide->exhibits[k].kind->rigid;
    for (int k = 0; k < slide->n_exhibits; k++, box.x += box.width) {
        const ExhibitKind *kind = slide->exhibits[k].kind;
        int share = kind->rigid ? 0 : spare / n_sharing--;
        spare -= share;
        box.width = kind->width + share;
        exhibit_draw(scene, box, &slide->exhibits[k]);
    }
}

void slide_draw(Scene *scene, Box box, const Slide *slide, int given, Scroll *scroll)
{
    Arrangement parts = arrange(slide, box);
    if (!box_is_empty(parts.panes))
        draw_panes(scene, parts.panes, slide);
    if (!box_is_empty(parts.narration)) {
        g_autofree char *sentence = narrate(slide->moment.state);
        Pen pen = pen_in(scene, parts.narration);
        pen_wrap(&pen, STYLE_FAINT, sentence);
    }
    /* Feedback comes last, and is brought into sight. */
    int rows = rows_with(slide, parts.text.width, given);
    Pen pen = pen_in(scene, parts.text);
    pen.row = -scroll_rows(scene, parts.text, scroll, given == UNANSWERED ? 0 : rows, rows);
    write_text(&pen, slide, given);
    pen.row = MAX(pen.row + 1, parts.text.height - 1);
    if (slide->n_exhibits && box_is_empty(parts.panes))
        pen_write_right(&pen, STYLE_FAINT, "The picture needs a larger window.");
}

void slide_draw_header(Pen *pen, const char *title, const char *lesson, int page, int n_pages)
{
    g_autofree char *progress = g_strdup_printf("  %d/%d", page + 1, n_pages);
    int width = pen->box.width;
    pen->box.width -= text_width(progress);
    pen_write(pen, STYLE_CURRENT, " %s ", title);
    int bar = 2 + n_pages <= pen_room(pen) ? 2 + n_pages : 0;
    pen->box.width -= bar;
    if (text_width(lesson) + 2 <= pen_room(pen))
        pen_write_right(pen, STYLE_FAINT, lesson);
    pen->column = MAX(pen->box.width, 0) + (bar ? 2 : 0);
    pen->box.width = width;
    for (int k = 0; bar && k < n_pages; k++)
        pen_write(pen, k <= page ? STYLE_ACCENT : STYLE_FAINT, "%s", k <= page ? "━" : "─");
    pen_write(pen, STYLE_PLAIN, "%s", progress);
}
