#include "rules.h"

typedef struct {
    gunichar character;
    char arms[5]; /* up, right, down and left: 1 is light and 2 is heavy */
    enum { STRAIGHT, ROUNDED, DASHED } manner;
} Rule;

static const Rule rules[] = {
    {U'─', "0101", STRAIGHT}, {U'│', "1010", STRAIGHT}, {U'━', "0202", STRAIGHT},
    {U'┃', "2020", STRAIGHT}, {U'┄', "0101", DASHED},   {U'┆', "1010", DASHED},
    {U'╭', "0110", ROUNDED},  {U'╮', "0011", ROUNDED},  {U'╰', "1100", ROUNDED},
    {U'╯', "1001", ROUNDED},  {U'┏', "0220", ROUNDED},  {U'┓', "0022", ROUNDED},
    {U'┗', "2200", ROUNDED},  {U'┛', "2002", ROUNDED},  {U'┬', "0111", STRAIGHT},
    {U'┴', "1101", STRAIGHT}, {U'├', "1110", STRAIGHT}, {U'┤', "1011", STRAIGHT},
    {U'┼', "1111", STRAIGHT}, {U'┳', "0222", STRAIGHT}, {U'┻', "2202", STRAIGHT},
    {U'┣', "2220", STRAIGHT}, {U'┫', "2022", STRAIGHT}, {U'╋', "2222", STRAIGHT},
    {U'┠', "2120", STRAIGHT}, {U'┨', "2021", STRAIGHT}, {U'╂', "2121", STRAIGHT},
};

static void draw_arms(cairo_t *cairo, const Rule *rule)
{
    static const Vec ends[] = {{0, -CELL_HEIGHT / 2.0},
                               {CELL_WIDTH / 2.0, 0},
                               {0, CELL_HEIGHT / 2.0},
                               {-CELL_WIDTH / 2.0, 0}};
    cairo_set_dash(cairo, (double[]){2}, rule->manner == DASHED, 1);
    cairo_new_path(cairo);
    for (int arm = 0; arm < 4; arm++) {
        if (rule->arms[arm] == '0')
            continue;
        cairo_set_line_width(cairo, rule->arms[arm] == '1' ? 1 : 3);
        if (cairo_has_current_point(cairo))
            cairo_curve_to(cairo, 0, 0, 0, 0, ends[arm].x, ends[arm].y);
        else
            cairo_move_to(cairo, ends[arm].x, ends[arm].y);
        if (rule->manner != ROUNDED) {
            cairo_line_to(cairo, 0, 0);
            cairo_stroke(cairo);
        }
    }
    cairo_stroke(cairo);
}

/* The font's own do not sit on the line that leads to them. */
static void draw_head(cairo_t *cairo, Vec centre, double reach)
{
    cairo_move_to(cairo, centre.x + reach, centre.y);
    cairo_line_to(cairo, centre.x - reach, centre.y - reach);
    cairo_line_to(cairo, centre.x - reach, centre.y + reach);
    cairo_fill(cairo);
}

bool rule_draw(const Canvas *canvas, Vec centre, gunichar character)
{
    if (character == U'►' || character == U'◄') {
        draw_head(canvas->cairo, centre, (character == U'►' ? 0.5 : -0.5) * CELL_WIDTH);
        return true;
    }
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++)
        if (rule->character == character) {
            cairo_save(canvas->cairo);
            cairo_translate(canvas->cairo, centre.x, centre.y);
            draw_arms(canvas->cairo, rule);
            cairo_restore(canvas->cairo);
            return true;
        }
    return false;
}
