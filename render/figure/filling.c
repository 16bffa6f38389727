/* A sketch's result. It may have been edited, so what is not text is shown as unknown. */
#include "figure.h"
#include "sketch/grid.h"
#include "sketch/literal.h"

enum { GAP = 1 };

static const Size least = {20, 2}, most = {200, 100};

static const char *text_in(const cJSON *json)
{
    const char *text = cJSON_GetStringValue(json);
    return text ? text : "?";
}

static Grid *grid_of_holes(const cJSON *program)
{
    Grid *grid = grid_new();
    grid_add_column(grid, "hole", STYLE_PLAIN);
    grid_add_column(grid, "value", STYLE_NUMBER);
    const cJSON *hole;
    cJSON_ArrayForEach(hole, cJSON_GetObjectItem(program, "holes"))
    {
        g_autofree char *value = literal_text(text_in(hole));
        grid_add_row(grid, (const char *[]){hole->string, value});
    }
    return grid;
}

/* The first row gives the header. NULL if there is none. */
static Grid *grid_of_subset(const cJSON *subset)
{
    const cJSON *header = cJSON_GetObjectItem(cJSON_GetArrayItem(subset, 0), "input"), *cell, *pick;
    if (!cJSON_IsObject(header))
        return NULL;
    Grid *grid = grid_new();
    cJSON_ArrayForEach(cell, header) grid_add_column(grid, cell->string, STYLE_CHOSEN);
    g_autofree const char **cells = g_new(const char *, grid->columns->len);
    cJSON_ArrayForEach(pick, subset)
    {
        const cJSON *input = cJSON_GetObjectItem(pick, "input");
        cell = input ? input->child : NULL;
        for (guint c = 0; c < grid->columns->len; c++, cell = cell ? cell->next : NULL)
            cells[c] = text_in(cell);
        grid_add_row(grid, cells);
    }
    return grid;
}

static void draw_grid(Scene *scene, Box box, Pen *, Scroll *scroll, const void *subject)
{
    const Grid *grid = subject;
    int count = (int)grid->rows->len;
    scroll_want(scroll, box, grid_width(grid) + 1, 1 + count);
    scroll_omit(scroll, box.height - 1, count, "row");
    Pen pen = pen_in(scene, (Box){box.x, box.y, box.width - 1, box.height});
    grid_write_header(&pen, grid);
    for (int row = 0; row < MIN(count, box.height - 1); row++) {
        pen_next_line(&pen);
        grid_write_row(&pen, grid, row, STYLE_PLAIN);
    }
}

static void add_panel(Scene *scene, int x, const char *title, const Grid *grid)
{
    Panel panel = {.draw = draw_grid, .subject = grid};
    Box box = panel_box(x, 1, panel_measure(&panel, least, most));
    panel_write(scene, x, 0, box.width, FACE_PROSE, STYLE_STRONG, title);
    panel_draw(scene, box, box.width, &panel);
}

Scene *figure_filling(const cJSON *program, const cJSON *subset)
{
    g_autoptr(Grid) holes = grid_of_holes(program);
    g_autoptr(Grid) rows = grid_of_subset(subset);
    Scene *scene = panel_sheet();
    add_panel(scene, 0, "Program", holes);
    if (rows)
        add_panel(scene, scene->width + GAP, "Chosen rows", rows);
    return scene;
}
