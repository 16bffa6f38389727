#include "dfa_view_automaton.h"

#include <string.h>

#include "dfa_view_spelling.h"
#include "graph/graph.h"
#include "json.h"
#include "legend.h"
#include "text.h"

enum { PATH_ROWS = 4, CAPTION_WIDTH = 6, FIGURE_LABEL_WIDTH = 28 };

typedef struct {
    int n_states, n_symbols, start;
    int *next; /* by state, then symbol */
    bool *accepting;
    int digits; /* of the highest state */

    int *path;   /* the states that the counterexample visits; NULL if there is none */
    int n_steps; /* one fewer than those */
    bool *taken; /* like `next`: the transitions on that path */

    GArray *edges;
    Edge *loops; /* by state; no label if it has none */
    GStringChunk *labels;
} Diagram;

static void diagram_clear(Diagram *diagram)
{
    g_free(diagram->next);
    g_free(diagram->accepting);
    g_free(diagram->path);
    g_free(diagram->taken);
    g_array_unref(diagram->edges);
    g_free(diagram->loops);
    g_string_chunk_free(diagram->labels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diagram, diagram_clear)

static Diagram diagram_read(const char *program_json, int n_symbols)
{
    g_autoptr(cJSON) json = cJSON_Parse(program_json);
    const cJSON *transitions = cJSON_GetObjectItem(json, "transitions"), *row, *state;
    int n_states = cJSON_GetArraySize(transitions), filled = 0;
    Diagram diagram = {.n_states = n_states,
                       .n_symbols = n_symbols,
                       .start = cJSON_GetObjectItem(json, "start")->valueint,
                       .next = g_new0(int, n_states *n_symbols),
                       .accepting = g_new0(bool, n_states),
                       .digits = g_snprintf(NULL, 0, "%d", n_states - 1),
                       .taken = g_new0(bool, n_states *n_symbols),
                       .edges = g_array_new(FALSE, FALSE, sizeof(Edge)),
                       .loops = g_new0(Edge, n_states),
                       .labels = g_string_chunk_new(256)};
    cJSON_ArrayForEach(row, transitions) cJSON_ArrayForEach(state, row) diagram.next[filled++] =
        state->valueint;
    cJSON_ArrayForEach(state, cJSON_GetObjectItem(json, "accepting"))
        diagram.accepting[state->valueint] = true;
    return diagram;
}

static void follow(Diagram *diagram, const int *symbols, int length)
{
    diagram->n_steps = length;
    diagram->path = g_new(int, length + 1);
    diagram->path[0] = diagram->start;
    for (int k = 0; k < length; k++) {
        int transition = diagram->path[k] * diagram->n_symbols + symbols[k];
        diagram->taken[transition] = true;
        diagram->path[k + 1] = diagram->next[transition];
    }
}

/* One edge for all the symbols that lead from one state to another. */
static Edge gather(const Diagram *diagram, const Spelling *spelling, int from, int to,
                   int label_width)
{
    Edge edge = {.from = from, .to = to, .kind = EDGE_PLAIN};
    g_autoptr(GArray) symbols = g_array_new(FALSE, FALSE, sizeof(int));
    for (int symbol = 0; symbol < diagram->n_symbols; symbol++)
        if (diagram->next[from * diagram->n_symbols + symbol] == to) {
            g_array_append_val(symbols, symbol);
            edge.heavy |= diagram->taken[from * diagram->n_symbols + symbol];
        }
    g_autofree char *label = spelling_of_set(spelling, symbols, label_width);
    edge.label = g_string_chunk_insert(diagram->labels, label);
    return edge;
}

static void connect_states(Diagram *diagram, const Spelling *spelling, int label_width)
{
    g_autofree int *reached_from = g_new0(int, diagram->n_states); /* 1 + the latest such state */
    for (int state = 0; state < diagram->n_states; state++)
        for (int symbol = 0; symbol < diagram->n_symbols; symbol++) {
            int to = diagram->next[state * diagram->n_symbols + symbol];
            if (reached_from[to] == 1 + state)
                continue;
            reached_from[to] = 1 + state;
            Edge edge = gather(diagram, spelling, state, to, label_width);
            if (to == state)
                diagram->loops[state] = edge;
            g_array_append_val(diagram->edges, edge);
        }
}

static void write_state(Pen *pen, int state, const void *data)
{
    const Diagram *diagram = data;
    bool last = diagram->path && state == diagram->path[diagram->n_steps];
    pen_write(pen, STYLE_STRONG, state == diagram->start ? "→" : " ");
    pen_write(pen,
              last                        ? STYLE_FOCUS
              : diagram->accepting[state] ? STYLE_SUCCESS
                                          : STYLE_STRONG,
              diagram->accepting[state] ? "[q%d]" : "(q%d)", state);
    const Edge *loop = &diagram->loops[state];
    if (loop->label)
        pen_write(pen, loop->heavy ? STYLE_FOCUS : STYLE_CHOSEN, "↺%s", loop->label);
}

static char *name_of(int state, const void *)
{
    return g_strdup_printf("q%d", state);
}

static void draw_graph(Scene *scene, Box box, Scroll *scroll, const Diagram *diagram)
{
    int loop_width = 0;
    for (int state = 0; state < diagram->n_states; state++)
        if (diagram->loops[state].label)
            loop_width = MAX(loop_width, 1 + text_width(diagram->loops[state].label));
    Edge focus = {.from = diagram->start, .to = diagram->start};
    if (diagram->n_steps > 0)
        focus = (Edge){diagram->path[diagram->n_steps - 1], diagram->path[diagram->n_steps],
                       EDGE_PLAIN, .heavy = true};
    int name_width = (int)strlen(">(q)") + diagram->digits + loop_width;
    Graph graph = {.n_nodes = diagram->n_states,
                   .edges = diagram->edges,
                   .focus = focus,
                   .name_width = name_width,
                   .write_name = write_state,
                   .name_of = name_of,
                   .data = diagram,
                   .accepting = diagram->accepting,
                   .start = diagram->start};
    graph_draw(scene, box, scroll, &graph);
}

/* Each symbol stands over the gap between two states. A long path loses its beginning. */
static void draw_steps(Scene *scene, Box box, const Diagram *diagram, const Spelling *spelling,
                       int example)
{
    int step_width = diagram->digits + spelling->symbol_width;
    int fitting = MAX(box.width - CAPTION_WIDTH - diagram->digits, 0) / step_width;
    int first = MAX(diagram->n_steps - fitting, 0);
    Pen symbols = pen_in(scene, box), states = symbols;
    pen_next_line(&states);
    pen_write(&symbols, STYLE_FAINT, "reads");
    pen_write(&states, STYLE_FAINT, "state%s", first ? "…" : " ");
    for (int k = first; k < diagram->n_steps; k++) {
        pen_write(&states, STYLE_FOCUS, "%*d", diagram->digits, diagram->path[k]);
        symbols.column = states.column;
        int symbol = spelling_symbols(spelling, example)[k];
        pen_write(&symbols, STYLE_STRONG, "%s", spelling->strings->alphabet[symbol]);
        for (int column = 1; column < spelling->symbol_width; column++)
            pen_write(&states, STYLE_FAINT, "─");
        pen_write(&states, STYLE_FAINT, "›");
    }
    pen_write(&states, STYLE_FOCUS, "%*d", diagram->digits, diagram->path[diagram->n_steps]);
}

static void draw_path(Scene *scene, Box box, const Diagram *diagram, const Spelling *spelling,
                      int example)
{
    draw_steps(scene, (Box){box.x, box.y + 1, box.width, 2}, diagram, spelling, example);
    Pen pen = pen_in(scene, box);
    pen.row = PATH_ROWS - 1;
    pen_write(&pen, STYLE_TROUBLE,
              diagram->accepting[diagram->path[diagram->n_steps]] ? "accepts, but should reject"
                                                                  : "rejects, but should accept");
}

void automaton_draw(Scene *scene, Box box, Pen *legend, Scroll *scroll, const RepselState *state)
{
    Spelling spelling = spelling_of(state->task);
    g_auto(Diagram) diagram =
        diagram_read(view_program(state)->program_json, spelling.strings->n_symbols);
    int example = view_counterexample(state);
    if (example >= 0)
        follow(&diagram, spelling_symbols(&spelling, example), spelling_length(&spelling, example));
    connect_states(&diagram, &spelling, scene->vector ? FIGURE_LABEL_WIDTH : MAX(box.width / 4, 3));
    if (example >= 0 && box.height > PATH_ROWS) {
        box.height -= PATH_ROWS;
        Box below = {box.x, box.y + box.height, box.width, PATH_ROWS};
        draw_path(scene, box_inset(below, 1, 0), &diagram, &spelling, example);
    }
    draw_graph(scene, box, scroll, &diagram);
    if (scene->vector) {
        legend_entry(legend, STYLE_SUCCESS, U'◎', "accepts");
    } else {
        legend_entry(legend, STYLE_SUCCESS, '[', "] accepts");
        legend_entry(legend, STYLE_CHOSEN, U'↺', "loop");
    }
    if (example >= 0)
        graph_explain_heavy(legend, "path");
    legend_entry(legend, STYLE_STRONG, U'→', "start");
}

void automaton_draw_alone(Scene *scene, Box box, Scroll *scroll, const char *program_json,
                          const RepselStrings *strings)
{
    Spelling spelling = {.strings = strings};
    g_auto(Diagram) diagram = diagram_read(program_json, strings->n_symbols);
    connect_states(&diagram, &spelling, FIGURE_LABEL_WIDTH);
    draw_graph(scene, box, scroll, &diagram);
}
