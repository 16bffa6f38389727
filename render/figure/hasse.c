#include "figure.h"

enum { WIDEST_SHEET = 210, NAME_COLUMNS = 9 };

static const Size least = {56, 4}, most = {200, 56};

/* As in the paper, a method is judged on its own picks, and bare CEGIS on its counterexamples. */
static const struct {
    const char *label, *method;
    bool select_only;
} methods[] = {
    {"all", "full", true},     {"hasse", "hasse", true},   {"nn", "nn", true},
    {"cegis", "cegis", false}, {"random", "random", true},
};

enum { METHODS = G_N_ELEMENTS(methods) };

static RepselState *run_method(const RepselTask *task, RepselOptions options, int index,
                               GError **error)
{
    options.method = methods[index].method;
    options.select_only = methods[index].select_only;
    options.given = NULL;
    options.check = true;
    options.predict = options.certify = options.minimize = false;
    return repsel_solve(task, &options, error);
}

static void draw_title(Scene *scene, Box box, const char *label, const RepselState *state)
{
    static const char *const claims[] = {[REPSEL_UNPROVED] = "not proved either way",
                                         [REPSEL_YES] = "✓ representative",
                                         [REPSEL_NO] = "✗ not representative"};
    static const Style styles[] = {
        [REPSEL_UNPROVED] = STYLE_FAINT, [REPSEL_YES] = STYLE_SUCCESS, [REPSEL_NO] = STYLE_TROUBLE};
    Pen pen = pen_in(scene, (Box){box.x + 1, box.y - 1, box.width - 2, 1});
    pen.face = FACE_TITLE;
    pen_write(&pen, STYLE_STRONG, "%s", label);
    pen.face = FACE_PROSE;
    pen.column = NAME_COLUMNS;
    pen_write(&pen, STYLE_PLAIN, "%s%s",
              phrase_count(state->n_subset, repsel_task_terms(state->task)->example).text,
              state->last->status == REPSEL_TIMEOUT ? ", out of time" : "");
    pen_write_right(&pen, styles[state->last->representative], claims[state->last->representative]);
}

static Panel panel_of(const RepselState *state)
{
    return (Panel){state, LAYER_TARGET, .across = true};
}

/* Chains are wide and flat, and stand one to a row. Other shapes share rows. */
static Scene *draw_states(const GPtrArray *states)
{
    Size sizes[METHODS], largest = least;
    for (int k = 0; k < METHODS; k++) {
        Panel panel = panel_of(states->pdata[k]);
        sizes[k] = panel_measure(&panel, least, most);
        largest = size_max(largest, sizes[k]);
    }
    bool flat = sizes[1].rows == least.rows;
    int pitch = panel_box(0, 0, largest).width + 1;
    int abreast = flat ? 1 : CLAMP(WIDEST_SHEET / pitch, 2, 3);
    Scene *scene = panel_sheet();
    for (int k = 0, top = 0; k < METHODS; k++) {
        if (k % abreast == 0)
            top = scene->height + (k > 0);
        Box box = panel_box(k % abreast * pitch, top + 1,
                            (Size){largest.columns, flat ? sizes[k].rows : largest.rows});
        Panel panel = panel_of(states->pdata[k]);
        draw_title(scene, box, methods[k].label, panel.state);
        panel_draw(scene, box, box.width, &panel);
    }
    return scene;
}

Scene *figure_hasse(const RepselTask *task, const RepselOptions *options, GError **error)
{
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_state_free);
    for (int k = 0; k < METHODS; k++) {
        RepselState *state = run_method(task, *options, k, error);
        if (!state)
            return NULL;
        g_ptr_array_add(states, state);
    }
    return draw_states(states);
}
