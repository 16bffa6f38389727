/* Orderings: graphs of the relations between the items, and a matrix of the network's answers. */
#include "ordering_view.h"

#include "ordering_view_hasse.h"
#include "ordering_view_items.h"
#include "ordering_view_matrix.h"
#include "text.h"

enum { ROOMY = 20 };

/* The order from the top down. What it breaks leads upwards, and so is drawn on the left. */
static void draw_candidate(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                           const RepselState *state)
{
    const RepselEvent *program = view_program(state);
    g_autoptr(Lineup) lineup = lineup_by_program(state->task, program);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (int k = 0; k < state->n_subset; k++) {
        Edge edge = lineup_edge(lineup, state->subset[k].example, EDGE_PLAIN);
        if (edge.from < edge.to)
            g_array_append_val(edges, edge);
    }
    int n_kept = (int)edges->len, counterexample = view_counterexample(state);
    Edge focus = {};
    for (int k = 0; k < program->n_wrong; k++) {
        Edge edge = lineup_edge(lineup, program->wrong[k], EDGE_BROKEN);
        edge.heavy = program->wrong[k] == counterexample;
        if (edge.heavy)
            focus = edge;
        g_array_append_val(edges, edge);
    }
    lineup_draw(scene, box, scroll, lineup, edges, focus);
    graph_explain(legend, EDGE_BROKEN, program->n_wrong, "broken");
    if (focus.heavy)
        graph_explain_heavy(legend, "counterexample");
    graph_explain(legend, EDGE_PLAIN, n_kept, "chosen");
}

static bool is_in(RepselRelation relation, int item)
{
    return relation.left == item || relation.right == item;
}

/* Lower item first, with those of the relation in question picked out. */
static void write_relation(Pen *pen, const RepselTask *task, int example, RepselRelation asked)
{
    const RepselOrdering *ordering = task->data;
    RepselRelation relation = ordering->relations[example];
    int lower = task->outputs[example] ? relation.left : relation.right;
    int upper = relation.left + relation.right - lower;
    int widths[] = {text_width(ordering->names[lower]), text_width(ordering->names[upper])};
    const char *sign = widths[0] + widths[1] + 3 <= pen->box.width ? " < " : "<";
    int room = pen->box.width - text_width(sign);

    Pen first = *pen;
    first.box.width = MAX(room - widths[1], room / 2);
    pen_write(&first, is_in(asked, lower) ? STYLE_ACCENT : STYLE_PLAIN, "%s",
              ordering->names[lower]);
    pen->column = first.column;
    pen_write(pen, STYLE_FAINT, "%s", sign);
    pen_write(pen, is_in(asked, upper) ? STYLE_ACCENT : STYLE_PLAIN, "%s", ordering->names[upper]);
    pen_next_line(pen);
}

static GArray *list_touching(const RepselState *state, int example, int n_known)
{
    const RepselOrdering *ordering = state->task->data;
    RepselRelation asked = ordering->relations[example];
    GArray *touching = g_array_new(FALSE, FALSE, sizeof(int));
    for (int k = n_known - 1; k >= 0; k--) {
        RepselRelation known = ordering->relations[state->subset[k].example];
        if (known.left != known.right && (is_in(asked, known.left) || is_in(asked, known.right)))
            g_array_append_val(touching, state->subset[k].example);
    }
    return touching;
}

static void draw_touching(Scene *scene, Box box, const RepselState *state, int example, int n_known)
{
    const RepselOrdering *ordering = state->task->data;
    RepselRelation asked = ordering->relations[example];
    g_autoptr(GArray) touching = list_touching(state, example, n_known);
    int count = (int)touching->len, shown = count <= box.height ? count : box.height - 1;
    Pen pen = pen_in(scene, box);
    for (int k = 0; k < shown; k++)
        write_relation(&pen, state->task, g_array_index(touching, int, k), asked);
    if (shown < count)
        pen_write(&pen, STYLE_FAINT, "%d more", count - shown);
    if (count == 0)
        pen_wrap(&pen, STYLE_FAINT, "nothing on either item");
}

static int touching_height(const RepselState *, int width)
{
    return width >= ROOMY ? 8 : 5;
}

const View ordering_view = {
    .domain = "ordering",
    .titles = {[LAYER_TARGET] = "Chosen relations",
               [LAYER_PREDICTION] = "Is row < column?",
               [LAYER_SURPRISE] = "Surprise at row < column",
               [LAYER_REFERENCE] = "Hasse diagram"},
    .layers = {[LAYER_TARGET] = hasse_draw_comparison,
               [LAYER_PREDICTION] = matrix_draw_prediction,
               [LAYER_SURPRISE] = matrix_draw_surprise,
               [LAYER_REFERENCE] = hasse_draw_optimal,
               [LAYER_CANDIDATE] = draw_candidate},
    .neighbours = draw_touching,
    .neighbours_height = touching_height,
    .consulted = list_touching,
    .beside = matrix_beside,
};
