/* Two square panes come first, as large as a whole zoom of a 32x32 map lets them be. The others
 * take what is left, to their right and then below. */
#include "layout.h"

enum {
    MAP_COLUMNS = 32,
    MAP_ROWS = 16,
    BORDERS = 2,
    SIDEBAR_COLUMNS = 12,
    ROOMY_SIDEBAR_COLUMNS = 24,
    PROGRAM_COLUMNS = 44,
    PROGRAM_ROWS = 12,
    PANEL_COLUMNS = 40,
    TALL_PANEL_COLUMNS = 26,
    NARROWEST_PANE = 20,
    CHART_ROWS = 5, /* the least for a pane of its own */
    TALLEST_CHART = 14,
    WIDE_ENOUGH_FOR_A_SENTENCE = 160,
};

static Box take_top(Box *box, int rows)
{
    rows = CLAMP(rows, 0, box->height);
    Box taken = {box->x, box->y, box->width, rows};
    box->y += rows;
    box->height -= rows;
    return taken;
}

static Box take_bottom(Box *box, int rows)
{
    rows = CLAMP(rows, 0, box->height);
    box->height -= rows;
    return (Box){box->x, box->y + box->height, box->width, rows};
}

static Box take_left(Box *box, int columns)
{
    columns = CLAMP(columns, 0, box->width);
    Box taken = {box->x, box->y, columns, box->height};
    box->x += columns;
    box->width -= columns;
    return taken;
}

static int pane_columns(int zoom)
{
    return MAP_COLUMNS * zoom + BORDERS;
}

static int pane_rows(int zoom)
{
    return MAP_ROWS * zoom + BORDERS;
}

static void fill_right(Layout *layout, Box right, int zoom)
{
    while (zoom > 0 && right.width < pane_columns(zoom) + SIDEBAR_COLUMNS)
        zoom--;
    if (zoom > 0 && right.height - pane_rows(zoom) >= PROGRAM_ROWS)
        layout->program = take_bottom(&right, right.height - pane_rows(zoom));
    if (zoom > 0)
        layout->extra = take_left(&right, pane_columns(zoom));
    if (box_is_empty(layout->program) && right.width >= PROGRAM_COLUMNS + ROOMY_SIDEBAR_COLUMNS)
        layout->program = take_left(&right, PROGRAM_COLUMNS);
    if (right.width >= SIDEBAR_COLUMNS) {
        take_left(&right, 1);
        layout->sidebar = right;
    }
}

/* Places the panes, and returns the rows that they leave over. */
static int fill_body(Layout *layout, Box body)
{
    int zoom = 1;
    while (2 * pane_columns(zoom + 1) + SIDEBAR_COLUMNS <= body.width &&
           pane_rows(zoom + 1) <= body.height)
        zoom++;
    Box row = take_top(&body, pane_rows(zoom));
    if (row.width < 2 * pane_columns(zoom)) {
        layout->main = row;
        return body.height;
    }
    layout->target = take_left(&row, pane_columns(zoom));
    layout->main = take_left(&row, pane_columns(zoom));
    fill_right(layout, row, zoom);
    if (box_is_empty(layout->program) && body.height >= PROGRAM_ROWS)
        layout->program =
            take_top(&body, CLAMP(body.height - CHART_ROWS - 2, PROGRAM_ROWS, pane_rows(1)));
    return body.height;
}

/* The same for tables: a wide pane and a narrow one, and under them one as wide as both. */
static int fill_with_tables(Layout *layout, Box body)
{
    enum { WIDEST_MAIN = 60, TALLEST_EXTRA = 20, LEAST_FOR_THREE = 28, LEAST_FOR_A_CHART = 42 };
    int spare = body.height >= LEAST_FOR_A_CHART ? CHART_ROWS : 0;
    take_bottom(&body, spare);
    if (body.width >= 2 * pane_columns(1)) {
        if (body.height >= LEAST_FOR_THREE)
            layout->extra = take_bottom(&body, MIN(body.height * 2 / 5, TALLEST_EXTRA));
        layout->target = take_left(&body, body.width - MIN(body.width * 2 / 5, WIDEST_MAIN));
    }
    layout->main = body;
    return spare;
}

static Layout lay_out(int width, int height, int (*fill)(Layout *layout, Box body))
{
    Layout layout = {};
    Box screen = {0, 0, width, height};
    layout.header = box_inset(take_top(&screen, 1), 1, 0);
    layout.footer = box_inset(take_bottom(&screen, 1), 1, 0);
    layout.footer.width += screen.width > 1; /* the keys need the right margin too */
    layout.timeline = box_inset(take_bottom(&screen, 1), 1, 0);
    int narration_rows = width >= WIDE_ENOUGH_FOR_A_SENTENCE ? 1 : 2;
    int chart_rows = screen.height - narration_rows > pane_rows(1);

    Box body = screen;
    take_bottom(&body, narration_rows + chart_rows);
    int spare = fill(&layout, body);
    take_top(&screen, body.height - spare);
    chart_rows += spare;
    layout.chart = take_bottom(&screen, chart_rows >= CHART_ROWS ? MIN(chart_rows, TALLEST_CHART)
                                                                 : MIN(chart_rows, 1));
    layout.narration = box_inset(screen, 1, 0);
    return layout;
}

Layout layout_for(int width, int height)
{
    return lay_out(width, height, fill_body);
}

Layout layout_for_tables(int width, int height)
{
    return lay_out(width, height, fill_with_tables);
}

Layout layout_with_panel_for_tables(Layout layout)
{
    layout.panel = layout.main;
    layout.main = layout.target;
    layout.target = (Box){};
    return layout;
}

Layout layout_with_panel(Layout layout)
{
    Box row = {0, layout.main.y, layout.header.width + 2, layout.main.height};
    layout.extra = layout.sidebar = (Box){};
    if (layout.program.y < row.y + row.height)
        layout.program = (Box){};
    int panel = row.height > pane_rows(1) ? TALL_PANEL_COLUMNS : PANEL_COLUMNS;
    int pane = layout.target.width ? layout.target.width : pane_columns(1);
    layout.target = take_left(&row, row.width >= 2 * pane + panel ? layout.target.width : 0);
    pane = MIN(pane, row.width - panel);
    layout.main = take_left(&row, pane >= NARROWEST_PANE ? pane : 0);
    layout.panel = row;
    return layout;
}
