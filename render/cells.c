#include "cells.h"

#include <math.h>

#include "map_cells.h"
#include "text.h"

static const Cell empty_cell = {' ', NO_COLOUR, NO_COLOUR, false, false};

/* Stand-ins for the glyphs that views use. A terminal of few colours is probably a console, whose
 * font has little more than the lines and blocks of the IBM PC. */
static const struct {
    gunichar glyph, console, ascii;
} stand_ins[] = {
    {U'╭', U'┌', '+'}, {U'╮', U'┐', '+'}, {U'╰', U'└', '+'}, {U'╯', U'┘', '+'}, {U'─', U'─', '-'},
    {U'│', U'│', '|'}, {U'━', U'═', '='}, {U'●', U'█', 'O'}, {U'›', '>', '>'},  {U'·', U'·', '-'},
    {U'…', '~', '~'},  {U'≈', U'≈', '~'}, {U'←', U'←', '<'}, {U'→', U'→', '>'}, {U'▀', U'▀', '"'},
    {U'▁', '_', '_'},  {U'▂', '_', '_'},  {U'▃', U'▄', '.'}, {U'▄', U'▄', ','}, {U'▅', U'▄', ':'},
    {U'▆', U'█', ':'}, {U'▇', U'█', '#'}, {U'█', U'█', '#'}, {U'┬', U'┬', '+'}, {U'┴', U'┴', '+'},
    {U'├', U'├', '+'}, {U'┤', U'┤', '+'}, {U'┼', U'┼', '+'}, {U'┃', U'║', 'H'}, {U'┏', U'╔', '#'},
    {U'┓', U'╗', '#'}, {U'┗', U'╚', '#'}, {U'┛', U'╝', '#'}, {U'┳', U'╦', '#'}, {U'┻', U'╩', '#'},
    {U'┣', U'╠', '#'}, {U'┫', U'╣', '#'}, {U'╋', U'╬', '#'}, {U'┠', U'╟', '+'}, {U'┨', U'╢', '+'},
    {U'╂', U'╫', '+'}, {U'┄', U'·', '.'}, {U'┆', ':', ':'},  {U'◄', U'◄', '<'}, {U'►', U'►', '>'},
    {U'▲', U'▲', '^'}, {U'▼', U'▼', 'v'}, {U'‹', '<', '<'},  {U'×', 'x', 'x'},  {U'↺', '*', '*'},
    {U'ε', U'ε', '_'},
};

static gunichar showable(Display display, gunichar character)
{
    if (character < 0x80 || (display.unicode && display.colours >= 256))
        return character;
    for (size_t k = 0; k < G_N_ELEMENTS(stand_ins); k++)
        if (stand_ins[k].glyph == character)
            return display.unicode ? stand_ins[k].console : stand_ins[k].ascii;
    return display.unicode ? character : '?';
}

static void put(Cells *cells, int x, int y, Cell cell)
{
    if (x < 0 || y < 0 || x >= cells->width || y >= cells->height)
        return;
    Cell *at = &cells->cells[y * cells->width + x];
    /* Half of a wide character cannot stay behind. */
    if (at->character == CELL_CONTINUED && x > 0 && cell.character != CELL_CONTINUED)
        at[-1].character = ' ';
    if (x + 1 < cells->width && at[1].character == CELL_CONTINUED)
        at[1].character = ' ';
    cell.character = showable(cells->display, cell.character);
    *at = cell;
}

static Cell styled(const Cells *cells, const Item *item, gunichar character)
{
    StyleLook look = item->shaded ? tone_text_look(item->tone) : style_look(item->style);
    Cell cell = {character, display_colour(cells->display, look.colour_256, look.colour_8),
                 NO_COLOUR, look.bold, look.reverse};
    if (item->shaded)
        cell.background = map_colour(cells->display, item->tone);
    return cell;
}

static void render_glyph(Cells *cells, const Item *item)
{
    put(cells, item->box.x, item->box.y, styled(cells, item, item->glyph));
}

static void render_text(Cells *cells, const Item *item)
{
    /* A cell holds one character, so accents are composed with their letters. */
    g_autofree char *text = g_utf8_normalize(item->text, -1, G_NORMALIZE_NFC);
    int x = item->box.x;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        int width = text_char_width(character);
        if (width > 0)
            put(cells, x++, item->box.y, styled(cells, item, character));
        if (width > 1)
            put(cells, x++, item->box.y,
                styled(cells, item, cells->display.unicode ? CELL_CONTINUED : '?'));
    }
}

static void render_frame(Cells *cells, const Item *item)
{
    static const gunichar pieces[3][3] = {
        {U'╭', U'─', U'╮'}, {U'│', ' ', U'│'}, {U'╰', U'─', U'╯'}};
    Box box = item->box;
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++) {
            gunichar piece = pieces[y == 0 ? 0 : 1 + (y + 1 == box.height)]
                                   [x == 0 ? 0 : 1 + (x + 1 == box.width)];
            put(cells, box.x + x, box.y + y,
                piece == ' ' ? empty_cell : styled(cells, item, piece));
        }
}

static void render_bar(Cells *cells, const Item *item)
{
    Box box = item->box;
    int eighths = MAX((int)lround(item->share * box.height * 8), 1);
    for (int y = box.height - 1; y >= 0 && eighths > 0; y--, eighths -= 8)
        for (int x = 0; x < box.width; x++)
            put(cells, box.x + x, box.y + y, styled(cells, item, U'▁' + MIN(eighths, 8) - 1));
}

static void render_map(Cells *cells, const Item *item)
{
    MapFit fit = map_fit(item);
    for (int y = 0; y < fit.box.height; y++)
        for (int x = 0; x < fit.box.width; x++)
            put(cells, fit.box.x + x, fit.box.y + y, map_cell(&fit, cells->display, x, y));
}

Cells *cells_render(const Scene *scene, Display display)
{
    static void (*const renderers[])(Cells *, const Item *) = {[ITEM_TEXT] = render_text,
                                                               [ITEM_GLYPH] = render_glyph,
                                                               [ITEM_FRAME] = render_frame,
                                                               [ITEM_MAP] = render_map,
                                                               [ITEM_BAR] = render_bar};
    int count = scene->width * scene->height;
    Cells *cells = g_new(Cells, 1);
    *cells = (Cells){display, scene->width, scene->height, g_new(Cell, count)};
    for (int k = 0; k < count; k++)
        cells->cells[k] = empty_cell;
    for (guint k = 0; k < scene->items->len; k++) {
        const Item *item = &g_array_index(scene->items, Item, k);
        if (!box_is_empty(item->box) && item->kind != ITEM_SPOT)
            renderers[item->kind](cells, item);
    }
    return cells;
}

void cells_free(Cells *cells)
{
    g_free(cells->cells);
    g_free(cells);
}

char *cells_text(const Cells *cells)
{
    GString *text = g_string_new(NULL);
    for (int k = 0; k < cells->width * cells->height; k++) {
        if (cells->cells[k].character != CELL_CONTINUED)
            g_string_append_unichar(text, cells->cells[k].character);
        if ((k + 1) % cells->width == 0)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
