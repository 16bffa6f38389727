#include "view.h"

#include "belief.h"
#include "code.h"
#include "dfa/dfa_view.h"
#include "drawing/drawing_view.h"
#include "ordering/ordering_view.h"
#include "sketch/sketch_view.h"
#include "text.h"

static const View *const views[] = {&drawing_view, &ordering_view, &dfa_view, &sketch_view};

const View *view_of(const RepselTask *task)
{
    for (size_t k = 0; k < G_N_ELEMENTS(views); k++)
        if (g_str_equal(views[k]->domain, repsel_task_terms(task)->name))
            return views[k];
    g_return_val_if_reached(NULL);
}

const char *view_predictor(const RepselTask *task)
{
    return view_of(task)->neighbours ? "network" : "committee";
}

bool view_has(const RepselTask *task, Layer layer)
{
    return layer == LAYER_PROGRAM || view_of(task)->layers[layer];
}

char *view_describe(const RepselTask *task, int example)
{
    const Tabular *tabular = view_of(task)->tabular;
    g_autofree char *name = repsel_task_describe(task, example);
    g_autofree char *cells = tabular ? tabular->row_in_words(task, example, false) : NULL;
    return cells ? g_strdup_printf("%s (%s)", name, cells) : g_steal_pointer(&name);
}

int view_focus(const RepselState *state)
{
    return state->last->n_picks == 1 ? state->last->picks[0].example : -1;
}

int view_attention(const RepselState *state, const Scroll *scroll)
{
    return scroll->pointing ? scroll->pointer : view_focus(state);
}

int view_beside(const RepselTask *task, const Scroll *scroll, int across, int down)
{
    if (view_of(task)->beside)
        return view_of(task)->beside(task, MAX(scroll->pointer, 0), across, down);
    return scroll_beside(scroll, task->n_examples, across, down);
}

const RepselEvent *view_program(const RepselState *state)
{
    return state->witness ? state->witness : state->candidate;
}

int view_counterexample(const RepselState *state)
{
    const RepselEvent *program = view_program(state);
    for (int k = 0; k < program->n_wrong; k++)
        if (program->wrong[k] == view_focus(state))
            return program->wrong[k];
    return program->n_wrong ? program->wrong[0] : -1;
}

Scroll *view_scroll(const RepselTask *task, Scroll *scrolls, Layer layer)
{
    return &scrolls[view_of(task)->pictorial && layer != LAYER_PROGRAM ? LAYER_TARGET : layer];
}

char *view_title(Layer layer, const RepselState *state)
{
    const RepselEvent *candidate = state->candidate;
    if (layer == LAYER_TARGET && view_of(state->task)->tabular && state->last->n_conflicting)
        return g_strdup_printf("Nothing fits: a conflict of %s",
                               phrase_count(state->last->n_conflicting, "row").text);
    if (layer == LAYER_TARGET && view_of(state->task)->tabular && !state->p_true)
        return g_strdup("Rows, the chosen first");
    if (layer < LAYER_CANDIDATE)
        return g_strdup(view_of(state->task)->titles[layer]);
    if (layer == LAYER_CANDIDATE && state->witness)
        return g_strdup_printf("Witness: %d wrong", state->witness->n_wrong);
    if (layer == LAYER_PROGRAM && state->witness)
        return g_strdup("Program of the witness");
    if (layer == LAYER_CANDIDATE && candidate)
        return g_strdup_printf("Candidate %d: %d wrong", state->n_candidates, candidate->n_wrong);
    if (layer == LAYER_PROGRAM && candidate && candidate->n_wrong)
        return g_strdup_printf("Program of candidate %d", state->n_candidates);
    return g_strdup(layer == LAYER_CANDIDATE ? "Candidate" : "Program");
}

/* Why the layer has nothing to show, or NULL. */
static const char *absence(Layer layer, const RepselState *state)
{
    if (layer >= LAYER_CANDIDATE && !view_program(state))
        return state->last->kind == REPSEL_FINISHED
                   ? "No program was found."
                   : "There is no program yet. The solver proposes one after selection.";
    if ((layer == LAYER_PREDICTION || layer == LAYER_SURPRISE) && !state->p_true)
        return belief_is_committees(state) ? "The committee has not voted."
                                           : "The network has not been asked.";
    if (layer == LAYER_COMMITTEE && !state->committee)
        return "No committee has been formed.";
    return NULL;
}

void view_draw_content(Scene *scene, Box box, Pen *legend, Layer layer, Scroll *scroll,
                       const RepselState *state)
{
    const char *why_not = absence(layer, state);
    Pen text = pen_in(scene, box_inset(box, 1, 0));
    text.face = scene->vector ? FACE_NOTE : FACE_MONO;
    if (why_not)
        pen_wrap(&text, STYLE_FAINT, why_not);
    else if (layer == LAYER_PROGRAM)
        code_draw(scene, box, scroll, view_program(state)->program_text);
    else
        view_of(state->task)->layers[layer](scene, box, legend, scroll, state);
}

void view_draw_layer(Scene *scene, Box box, Layer layer, const char *hint, Scroll *scroll,
                     const RepselState *state)
{
    if (!view_has(state->task, layer))
        return;
    g_autofree char *title = view_title(layer, state);
    Box inside = scene_pane(scene, box, title);
    Pen top = pen_in(scene, (Box){inside.x, box.y, inside.width, 1});
    top.column = text_width(title) + 2;
    if (hint) {
        pen_write_right(&top, STYLE_FAINT, hint);
        pen_spot(&top, 0, SPOT_KEY, '\t');
    }
    if (box_is_empty(inside))
        return;

    Pen legend = pen_in(scene, (Box){inside.x, box.y + box.height - 1, inside.width, 1});
    view_draw_content(scene, inside, &legend, layer, scroll, state);
    top.column = 0; /* the zoom matters more than the end of the title */
    if (!hint && !absence(layer, state))
        pen_write_right(&top, STYLE_ACCENT, scroll->camera.caption.text);
}
