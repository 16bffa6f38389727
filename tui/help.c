#include "help.h"

#include "footer.h"
#include "text.h"

/* Follows the predictor's name. */
static const char introduction[] =
    "predicts each example from those chosen, and the most surprising "
    "is added. A solver then fits a program to the chosen few.";
static const char marks[] =
    "S candidate, x counterexample, ! stall, w witness, P proof, d drop, * edit";

static void draw_bindings(Pen *pen, const Binding *bindings, int count)
{
    enum { LABEL_COLUMNS = 11 };
    for (int k = 0; k < count; k++) {
        pen_write(pen, STYLE_ACCENT, "%-*s", LABEL_COLUMNS, bindings[k].label);
        pen_write(pen, STYLE_PLAIN, "%s", bindings[k].help);
        pen_next_line(pen);
    }
}

void help_draw(Scene *scene, const Binding *keys, const char *predictor)
{
    enum { WIDTH = 80, OTHER_ROWS = 7 };
    int n_bindings = 0;
    while (keys[n_bindings].label)
        n_bindings++;
    int rows = divide_up(n_bindings, 2);
    Pen pen = scene_dialog(scene, WIDTH, rows + OTHER_ROWS, "Help (any key closes it)");
    /* On a short screen the keys matter more. */
    if (pen.box.height >= rows + OTHER_ROWS - 2) {
        g_autofree char *text = g_strdup_printf("A %s %s", predictor, introduction);
        pen_wrap(&pen, STYLE_PLAIN, text);
        pen.row += 2;
    }
    Box column = {pen.box.x, pen.box.y + pen.row, pen.box.width / 2, pen.box.height - pen.row};
    Pen left = pen_in(scene, column), right = left;
    right.box.x += column.width;
    draw_bindings(&left, keys, rows);
    draw_bindings(&right, keys + rows, n_bindings - rows);
    pen.row += rows;
    pen_next_line(&pen);
    pen_write(&pen, STYLE_FAINT, "%s", marks);
}

void help_draw_footer(Pen *pen, const Binding *keys, const Explorer *explorer)
{
    Footer footer = {};
    for (const Binding *binding = keys; binding->label; binding++)
        if (binding->footer_key && (!binding->applies || binding->applies(explorer)))
            footer_add(&footer, binding->forwards[0], binding->footer_key, binding->footer_word);
    footer_draw(footer, pen);
}
