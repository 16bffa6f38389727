#include "sorter.h"

#include "footer.h"

static const char introduction[] =
    "A prover rewrites greater terms to smaller ones, and a precedence says which symbols are the "
    "greater. The model gives each symbol a cost, and recommends the cheapest at the top. Effort "
    "is "
    "the prover's iterations; it runs again whenever your order changes.";

static void draw_help(Scene *scene)
{
    enum { WIDTH = 80, HEIGHT = 24, LABEL_COLUMNS = 11 };
    Pen pen = scene_dialog(scene, WIDTH, HEIGHT, "Symbol precedences (any key closes this)");
    /* On a short screen the keys matter more. */
    if (scene->height >= HEIGHT) {
        pen_wrap(&pen, STYLE_PLAIN, introduction);
        pen_next_line(&pen);
        pen_next_line(&pen);
    }
    for (const SorterKey *row = sorter_keys; row->label; row++, pen_next_line(&pen)) {
        pen_write(&pen, STYLE_ACCENT, "%-*s", LABEL_COLUMNS, row->label);
        pen_write(&pen, STYLE_PLAIN, "%s", row->help);
    }
}

static void draw_footer(Scene *scene, const Sorter *sorter)
{
    Footer footer = {};
    for (const SorterKey *row = sorter_keys; row->label; row++)
        if (row->footer_word && sorter_key_applies(row, sorter))
            footer_add(&footer, row->keys[0], row->label, row->footer_word);
    Pen pen = pen_in(scene, (Box){0, scene->height - 1, scene->width, 1});
    footer_draw(footer, &pen);
}

static void draw(void *self, Scene *scene)
{
    Sorter *sorter = self;
    precedence_view_draw(scene, (Box){0, 0, scene->width, scene->height - 1}, sorter->docket,
                         &sorter->viewpoint, sorter->notice);
    draw_footer(scene, sorter);
    if (sorter->showing_help)
        draw_help(scene);
    if (sorter->dialog)
        save_prompt_draw(sorter->dialog, scene);
}

static Leave press(void *self, Key key, Terminal *terminal)
{
    Sorter *sorter = self;
    Mouse mouse = terminal_mouse(terminal);
    if (key == PRESS_MOUSE && mouse.action == MOUSE_RELEASE) {
        sorter->held_at = -1;
        return LEAVE_NOT;
    }
    g_clear_pointer(&sorter->notice, g_free);
    if (sorter->dialog) {
        if (!save_prompt_press(sorter->dialog, key, mouse, &sorter->notice))
            g_clear_pointer(&sorter->dialog, save_prompt_free);
    } else if (sorter->showing_help) {
        sorter->showing_help = false;
    } else if (key == PRESS_MOUSE) {
        sorter_use_mouse(sorter, mouse);
    } else {
        sorter_press(sorter, key);
    }
    return sorter->leave;
}

/* The selection starts at the top, once there are symbols. */
static Alarm update(void *self)
{
    Sorter *sorter = self;
    int fd = lab_update(sorter->lab);
    const RepselProblem *problem = sorter->docket->problem;
    if (sorter->viewpoint.selected < 0 && problem && problem->n_symbols > 0)
        sorter->viewpoint.selected =
            sorter->docket->orders[ORDER_YOURS]->precedence[problem->n_symbols - 1];
    return (Alarm){.fd = fd};
}

Leave sorter_run(Lab *lab, guint64 seed, Terminal *terminal, const char *parent)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
    Sorter sorter = {lab, lab_docket(lab), parent, {.selected = -1}, random, .held_at = -1};
    Leave leave = screen_run(&(Screen){draw, press, update}, &sorter, terminal);
    g_clear_pointer(&sorter.dialog, save_prompt_free);
    g_free(sorter.notice);
    return leave;
}
