#include "order_panes.h"

#include <math.h>

enum { FOOT_ROWS = 3 }; /* under a list: a rule and two lines */

/* Fills `width` columns, whatever the length of the text. */
static void write_padded(Pen *pen, Style style, const char *text, int width)
{
    g_autofree char *printable = text_printable(text);
    g_autofree char *fitted = text_shorten(printable, MAX(width, 0));
    pen_write(pen, style, "%s%*s", fitted, MAX(width - text_width(fitted), 0), "");
}

static void write_bar(Pen *pen, Style style, const char *piece, double share, int width)
{
    int length = MIN(MAX((int)lround(share * width), 1), width), end = pen->column + MAX(width, 0);
    for (int k = 0; k < length; k++)
        pen_write(pen, style, "%s", piece);
    pen->column = end;
}

/* ---- Lists of symbols ---- */

typedef struct List List;
struct List {
    const Docket *docket;
    OrderName order;
    int selected;
    void (*write_row)(Pen *pen, const List *list, int symbol);
    float least, most; /* of the costs */
};

/* Leaves the pane's first row for a heading, and returns a pen at its foot. */
static Pen draw_list(Scene *scene, Box inside, const List *list)
{
    int count = list->docket->problem->n_symbols;
    Box rows = {inside.x, inside.y + 1, inside.width, MAX(inside.height - 1 - FOOT_ROWS, 0)};
    int focus = count - 1 - docket_place(list->docket, list->order, list->selected);
    int first = scroll_rows(scene, rows, &(Scroll){}, MAX(focus, 0), count);
    for (Pen pen = pen_in(scene, rows); pen.row < MIN(rows.height, count - first);
         pen_next_line(&pen)) {
        int symbol = list->docket->orders[list->order]->precedence[count - 1 - first - pen.row];
        list->write_row(&pen, list, symbol);
        pen.column = rows.width;
        pen_spot(&pen, 0, SPOT_EXAMPLE, symbol);
    }
    Pen foot = pen_in(scene, inside);
    foot.row = rows.height + 1;
    write_bar(&foot, STYLE_FAINT, "─", 1, inside.width);
    pen_next_line(&foot);
    return foot;
}

static void write_name(Pen *pen, const List *list, int symbol, int width)
{
    Style style = symbol == list->selected ? STYLE_CURRENT : STYLE_PLAIN;
    pen_write(pen, style, " ");
    write_padded(pen, style, list->docket->problem->symbols[symbol].name, width - 1);
}

/* ---- The symbols ---- */

enum { FEATURE_COLUMNS = 15, COST_COLUMNS = 7 };

static int name_columns(const Pen *pen)
{
    return CLAMP((pen->box.width - FEATURE_COLUMNS) * 2 / 5, 12, 28);
}

static void write_symbol(Pen *pen, const List *list, int s)
{
    const RepselSymbol *symbol = &list->docket->problem->symbols[s];
    float cost = list->docket->costs[s];
    write_name(pen, list, s, name_columns(pen));
    pen_write(pen, symbol->is_predicate ? STYLE_KEYWORD : STYLE_FAINT, " %s/%-2d",
              symbol->is_predicate ? "p" : "f", symbol->arity);
    pen_write(pen, STYLE_PLAIN, "%6d ", symbol->frequency);
    pen_write(pen, STYLE_NUMBER, "%c%c ", symbol->conjecture_frequency ? 'c' : ' ',
              symbol->introduced ? 'i' : ' ');
    if (pen_room(pen) >= 2 * COST_COLUMNS)
        pen_write(pen, STYLE_NUMBER, "%*.2f ", COST_COLUMNS - 1, cost);
    double share = list->most > list->least ? (cost - list->least) / (list->most - list->least) : 0;
    write_bar(pen, STYLE_CHOSEN, "━", share, pen_room(pen) - 1);
}

void order_panes_symbols(Scene *scene, Box box, const Docket *docket, OrderName order, int selected)
{
    List list = {docket, order, selected, write_symbol, INFINITY, -INFINITY};
    for (int s = 0; s < docket->problem->n_symbols; s++) {
        list.least = MIN(list.least, docket->costs[s]);
        list.most = MAX(list.most, docket->costs[s]);
    }
    Box inside = scene_pane(scene, box, "Symbols");
    Pen head = pen_in(scene, inside);
    pen_write(&head, STYLE_FAINT, "%*s kind  uses    cost", name_columns(&head), "");
    Pen foot = draw_list(scene, inside, &list);
    pen_write(&foot, STYLE_FAINT, " f function, p predicate / arity");
    pen_next_line(&foot);
    pen_write(&foot, STYLE_FAINT, " c in conjecture, i introduced");
}

/* ---- Effort ---- */

static void write_status(Pen *pen, const Docket *docket, const RepselAttempt *attempt, int width)
{
    if (attempt->status)
        write_padded(pen, attempt->proved ? STYLE_SUCCESS : STYLE_TROUBLE, attempt->status, width);
    else
        write_padded(pen, STYLE_FAINT, docket->trouble ? "not run" : "proving", width);
}

/* A bar that ends in no proof is broken, since the work is unfinished. */
static void write_effort(Pen *pen, const RepselAttempt *attempt, int most)
{
    if (!attempt->status || attempt->effort < 0)
        return;
    pen_write(pen, STYLE_NUMBER, "%*s ", text_width(phrase_number(most).text),
              phrase_number(attempt->effort).text);
    write_bar(pen, attempt->proved ? STYLE_SUCCESS : STYLE_TROUBLE, attempt->proved ? "━" : "┄",
              (double)attempt->effort / most, pen_room(pen));
}

static void write_place(Pen *pen, const List *list, int symbol)
{
    write_name(pen, list, symbol, pen->box.width);
}

void order_panes_order(Scene *scene, Box box, const Docket *docket, OrderName order,
                       const char *title, int selected, int most)
{
    Box inside = scene_pane(scene, box, title);
    Pen head = pen_in(scene, inside);
    pen_write(&head, STYLE_FAINT, " ▲ greatest");
    Pen foot = draw_list(scene, inside, &(List){docket, order, selected, .write_row = write_place});
    foot.box = box_inset(foot.box, box.width > ORDER_WIDTH + 1, 0);
    write_status(&foot, docket, &docket->orders[order]->attempt, foot.box.width);
    pen_next_line(&foot);
    write_effort(&foot, &docket->orders[order]->attempt, most);
}

void order_panes_all(Scene *scene, Box box, const Docket *docket, int selected)
{
    static const char *const titles[ORDERS] = {"Recommended", "Frequency", "Yours"};
    for (int order = 0; order < ORDERS; order++) {
        int left = box.width * order / ORDERS, right = box.width * (order + 1) / ORDERS;
        order_panes_order(scene, (Box){box.x + left, box.y, right - left, box.height}, docket,
                          order, titles[order], selected, docket_most_effort(docket));
    }
}

/* ---- The history ---- */

static void write_tryout(Pen *pen, const Docket *docket, int index)
{
    enum { ORIGIN_COLUMNS = 22, STATUS_COLUMNS = 14 };
    const Tryout *tryout = docket->history->pdata[index];
    bool yours = tryout == docket->orders[ORDER_YOURS];
    pen_write(pen, STYLE_ACCENT, yours ? "›" : " ");
    pen_write(pen, STYLE_FAINT, "%3d ", index + 1);
    write_padded(pen, yours ? STYLE_STRONG : STYLE_PLAIN, tryout->origin.text, ORIGIN_COLUMNS);
    pen_write(pen, STYLE_FOCUS, "%-6s", tryout == docket_best(docket) ? " best" : "");
    write_status(pen, docket, &tryout->attempt, STATUS_COLUMNS);
    write_effort(pen, &tryout->attempt, docket_most_effort(docket));
    pen_spot(pen, 0, SPOT_STEP, index);
}

void order_panes_history(Scene *scene, Box box, const Docket *docket, Scroll *scroll)
{
    const Tryout *best = docket_best(docket);
    g_autofree char *title = best ? g_strdup_printf("Attempts: the least effort is %s",
                                                    phrase_number(best->attempt.effort).text)
                                  : g_strdup("Attempts");
    Box inside = scene_pane(scene, box, title);
    int omitted = docket->orders[ORDER_YOURS]->attempt.omitted;
    Pen border = pen_in(scene, (Box){inside.x, inside.y + inside.height, inside.width, 1});
    if (omitted)
        pen_write(&border, STYLE_TROUBLE, " the prover placed %s itself ",
                  phrase_count(omitted, "symbol").text);
    Pen pen = pen_in(scene, inside);
    pen.box.width--;
    if (docket->trouble) {
        g_autofree char *advice = docket_advice(docket);
        pen.box = box_inset(inside, 1, 0);
        pen_wrap(&pen, STYLE_TROUBLE, advice);
        return;
    }
    int count = (int)docket->history->len;
    int first = scroll_rows(scene, inside, scroll, 0, count);
    for (; pen.row < MIN(inside.height, count - first); pen_next_line(&pen))
        write_tryout(&pen, docket, count - 1 - first - pen.row);
}
