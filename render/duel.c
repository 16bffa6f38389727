#include "duel.h"

#include "narration.h"

enum { SENTENCE_ROWS = 2, NARROWEST_PANE = 26 };

static void draw_side(Scene *scene, Box box, const Side *side, Layer layer, Scroll *scroll)
{
    view_draw_layer(scene, box, layer, NULL, scroll, side->state);
    g_autofree char *title = g_strdup_printf("%s: %d chosen", side->label, side->state->n_subset);
    /* The method's name takes the place of the layer's. */
    Pen pen = pen_in(scene, (Box){box.x + 1, box.y, box.width - 2, 1});
    pen_write(&pen, STYLE_CURRENT, " %-*s", MAX(box.width - 3, 0), title);
}

void duel_draw(Scene *scene, Box box, const Side sides[2], Layer layer, Scroll *scrolls)
{
    bool optimum =
        view_of(sides[0].state->task)->layers[LAYER_REFERENCE] && box.width >= 3 * NARROWEST_PANE;
    Box pane = {box.x, box.y, box.width / (2 + optimum), box.height - 2 * SENTENCE_ROWS};
    for (int k = 0; k < 2 && !box_is_empty(pane); k++, pane.x += pane.width) {
        draw_side(scene, pane, &sides[k], layer, view_scroll(sides[k].state->task, scrolls, layer));
        g_autofree char *sentence = narrate(sides[k].state);
        Pen pen = pen_in(scene, (Box){box.x + 1, pane.y + pane.height + k * SENTENCE_ROWS,
                                      box.width - 2, SENTENCE_ROWS});
        pen_write(&pen, STYLE_ACCENT, "%s:", sides[k].label);
        pen_wrap(&pen, STYLE_PLAIN, sentence);
        const RepselEvent *last = sides[k].state->last;
        g_autofree char *calls =
            g_strconcat(phrase_count(last->solver_calls, "solver call").text, ".", NULL);
        if (last->kind == REPSEL_FINISHED)
            pen_wrap(&pen, STYLE_PLAIN, calls);
    }
    if (optimum && !box_is_empty(pane))
        view_draw_layer(scene, pane, LAYER_REFERENCE, NULL, &scrolls[LAYER_REFERENCE],
                        sides[0].state);
}
