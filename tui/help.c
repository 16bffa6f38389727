#include "help.h"

#include "keys.h"
#include "text.h"

static const char introduction[] =
    "A network predicts each example from those chosen, and the most surprising "
    "is added. A solver then fits a program to the chosen few.";
static const char marks[] =
    "S candidate, x counterexample, ! stall, w witness, P proof, d drop, | end";

void help_draw(Scene *scene)
{
    enum { WIDTH = 80, LABEL_COLUMNS = 12, OTHER_ROWS = 5 };
    int n_bindings = 0;
    while (key_table[n_bindings].label)
        n_bindings++;
    Pen pen = scene_dialog(scene, WIDTH, n_bindings + OTHER_ROWS, "Help (any key closes it)");
    /* On a short screen the keys matter more. */
    if (pen.box.height >= n_bindings + OTHER_ROWS - 2) {
        pen_wrap(&pen, STYLE_PLAIN, introduction);
        pen_next_line(&pen);
    }
    for (const Binding *binding = key_table; binding->label; binding++) {
        pen_write(&pen, STYLE_ACCENT, "%-*s", LABEL_COLUMNS, binding->label);
        pen_write(&pen, STYLE_PLAIN, "%s", binding->help);
        pen_next_line(&pen);
    }
    pen_write(&pen, STYLE_FAINT, "%s", marks);
}

static int footer_width(const Binding *binding, const Explorer *explorer)
{
    if (!binding->footer_key || (binding->applies && !binding->applies(explorer)))
        return 0;
    return text_width(binding->footer_key) + text_width(binding->footer_word) + 3;
}

/* If they do not all fit, the first ones go: help and quit come last. */
void help_draw_footer(Pen *pen, const Explorer *explorer)
{
    int needed = -2;
    for (const Binding *binding = key_table; binding->label; binding++)
        needed += footer_width(binding, explorer);
    for (const Binding *binding = key_table; binding->label; binding++) {
        int width = footer_width(binding, explorer);
        if (needed > pen->box.width) {
            needed -= width;
        } else if (width) {
            pen_write(pen, STYLE_ACCENT, "%s%s", pen->column ? "  " : "", binding->footer_key);
            pen_write(pen, STYLE_PLAIN, " %s", binding->footer_word);
        }
    }
}
