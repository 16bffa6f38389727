#include "precedence_view.h"

#include "clause_panes.h"
#include "order_panes.h"

enum { LOWEST_PANE = 6, WIDEST_ORDER = 28, HISTORY_WIDTH = 66, NARROWEST_CLAUSES = 50 };

static void draw_header(Pen *pen, const Docket *docket, const char *notice)
{
    g_autofree char *name = g_path_get_basename(docket->path);
    pen_write(pen, STYLE_CURRENT, " %s ", name);
    if (notice) {
        pen_write(pen, STYLE_STRONG, " %s", notice);
    } else if (docket->problem) {
        pen_write(pen, STYLE_PLAIN, " %s, %s",
                  phrase_count(docket->problem->n_clauses, "clause").text,
                  phrase_count(docket->problem->n_symbols, "symbol").text);
        g_autofree char *model = g_strdup_printf("  costs by %s", docket->model);
        pen_write_right(pen, STYLE_FAINT, model);
    }
}

/* On a narrow screen the symbols give way, and then all orders but yours. */
static void draw_lists(Scene *scene, Box box, const Docket *docket, int selected)
{
    int orders = ORDERS * CLAMP(box.width / 5 - 1, ORDER_WIDTH, WIDEST_ORDER);
    int symbols = box.width - orders >= SYMBOLS_WIDTH ? box.width - orders : 0;
    if (symbols)
        order_panes_symbols(scene, (Box){box.x, box.y, symbols, box.height}, docket, ORDER_YOURS,
                            selected);
    if (box.width >= orders)
        order_panes_all(scene, (Box){box.x + symbols, box.y, box.width - symbols, box.height},
                        docket, selected);
    else
        order_panes_order(scene, box, docket, ORDER_YOURS, "Yours", selected,
                          docket_most_effort(docket));
}

static void draw_below(Scene *scene, Box box, const Docket *docket, Viewpoint *viewpoint)
{
    Box history = box, clauses = box;
    if (box.width >= HISTORY_WIDTH + NARROWEST_CLAUSES) {
        history.width = HISTORY_WIDTH;
        clauses = (Box){box.x + HISTORY_WIDTH, box.y, box.width - HISTORY_WIDTH, box.height};
    } else if (box.height >= 2 * LOWEST_PANE) {
        history.height /= 2;
        clauses = (Box){box.x, box.y + history.height, box.width, box.height - history.height};
    } else {
        (viewpoint->showing_clauses ? &history : &clauses)->height = 0;
    }
    if (!box_is_empty(history))
        order_panes_history(scene, history, docket, &viewpoint->history);
    if (!box_is_empty(clauses))
        clause_panes_clauses(scene, clauses, docket, viewpoint->selected, &viewpoint->clauses);
}

void precedence_view_draw(Scene *scene, Box box, const Docket *docket, Viewpoint *viewpoint,
                          const char *notice)
{
    Pen header = pen_in(scene, (Box){box.x, box.y, box.width, MIN(box.height, 1)});
    draw_header(&header, docket, notice);
    box = (Box){box.x, box.y + 1, box.width, MAX(box.height - 1, 0)};
    if (!docket->problem) {
        g_autofree char *advice = docket->trouble ? docket_advice(docket) : NULL;
        Pen pen = pen_in(scene, box_inset(box, 1, 1));
        pen_wrap(&pen, advice ? STYLE_TROUBLE : STYLE_FAINT,
                 advice ? advice : "Reading the problem.");
        return;
    }
    int least_below = box.height >= 3 * LOWEST_PANE ? MAX(LOWEST_PANE, box.height / 4) : 0;
    int upper = MIN(docket->problem->n_symbols + ORDER_TRIMMINGS, box.height - least_below);
    draw_lists(scene, (Box){box.x, box.y, box.width, upper}, docket, viewpoint->selected);
    if (box.height - upper > 2)
        draw_below(scene, (Box){box.x, box.y + upper, box.width, box.height - upper}, docket,
                   viewpoint);
}

Scene *precedence_view_figure(const Docket *docket)
{
    enum { WIDTH = 100, MOST_ROWS = 60 };
    int height = MIN(docket->problem->n_symbols, MOST_ROWS) + ORDER_TRIMMINGS;
    Scene *scene = scene_new(WIDTH, height + 1);
    Pen header = pen_in(scene, (Box){0, 0, WIDTH, 1});
    draw_header(&header, docket, NULL);
    draw_lists(scene, (Box){0, 1, WIDTH, height}, docket, -1);
    return scene;
}
