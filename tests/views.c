/* The views of orderings and DFAs, on states made by hand. */
#include "cells.h"
#include "event.h"
#include "graph.h"
#include "support/support.h"
#include "view.h"

static const Display displays[] = {{256, true}, {8, true}, {0, true}, {256, false}, {0, false}};

/* ---- States and screens ---- */

static RepselTask *task_from(const char *domain, const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    RepselTask *task = repsel_task_parse("-", content, &(RepselOptions){.domain = domain}, &error);
    if (!task)
        g_error("%s", error->message);
    return task;
}

static void apply(RepselState *state, RepselEvent *event)
{
    repsel_state_apply(state, event);
    repsel_event_unref(event);
}

static void pick(RepselState *state, int example)
{
    RepselEvent *event = event_new(REPSEL_PICKED);
    event->picks = g_memdup2(&(RepselPick){.example = example}, sizeof(RepselPick));
    event->n_picks = 1;
    apply(state, event);
}

static void predict(RepselState *state, const float *p_true)
{
    RepselEvent *event = event_new(REPSEL_STARTED);
    event->n_predictions = state->task->n_examples;
    event->predictions = g_new(RepselPrediction, event->n_predictions);
    for (int e = 0; e < event->n_predictions; e++)
        event->predictions[e] = (RepselPrediction){e, p_true[e]};
    apply(state, event);
}

static void propose(RepselState *state, const char *text, const char *json, const int *wrong,
                    int n_wrong)
{
    RepselEvent *event = event_new(REPSEL_CANDIDATE);
    event->program_text = g_strdup(text);
    event->program_json = g_strdup(json);
    event->wrong = g_memdup2(wrong, n_wrong * sizeof *wrong);
    event->n_wrong = n_wrong;
    apply(state, event);
}

/* Good until the program ends. */
static const char *text_of(const Scene *scene, Display display)
{
    g_autoptr(Cells) cells = cells_render(scene, display);
    g_autofree char *text = cells_text(cells);
    return g_intern_string(text);
}

static const char *scrolled(const RepselState *state, Layer layer, int width, int height,
                            Scroll *scroll)
{
    g_autoptr(Scene) scene = scene_new(width, height);
    view_draw_layer(scene, (Box){0, 0, width, height}, layer, NULL, scroll, state);
    return text_of(scene, displays[0]);
}

static const char *pane(const RepselState *state, Layer layer, int width, int height)
{
    return scrolled(state, layer, width, height, &(Scroll){0});
}

static const char *neighbours(const RepselState *state, int example, int width, int height)
{
    g_autoptr(Scene) scene = scene_new(width, height);
    view_of(state->task)
        ->neighbours(scene, (Box){0, 0, width, height}, state, example, state->n_subset);
    return text_of(scene, displays[0]);
}

#define assert_screen(screen, expected) g_assert_cmpstr(screen, ==, expected)

/* ---- The graph widget, read back as a person would ---- */

enum { NODES = 10 };

static void write_letter(Pen *pen, int node, const void *data G_GNUC_UNUSED)
{
    pen_write(pen, STYLE_PLAIN, "%c", 'a' + node);
}

static bool shows(const Cells *cells, int x, int y, const char *glyphs)
{
    return x >= 0 && x < cells->width &&
           g_utf8_strchr(glyphs, -1, cells->cells[y * cells->width + x].character);
}

/* The node that is reached by following the row from a junction, over any lines that cross it. */
static int node_along(const Cells *cells, int x, int y, int inwards)
{
    for (x += inwards; !shows(cells, x, y, " "); x += inwards)
        g_assert_true(shows(cells, x, y, "─┄━│┆┃┬┴┼┳┻╋╂◄►?×"));
    return (int)cells->cells[y * cells->width + x + inwards].character - 'a';
}

/* The one junction without a mark on the upright line through a cell. */
static int source_of(const Cells *cells, int x, int y, int inwards)
{
    static const char down[] = "│┆┃╭╮┬├┤┼┏┓┳┣┫╋┠┨╂", up[] = "│┆┃╰╯┴├┤┼┗┛┻┣┫╋┠┨╂";
    while (shows(cells, x, y, up))
        g_assert_true(shows(cells, x, --y, down));
    int source = -1;
    do {
        if (!shows(cells, x, y, "│┆┃") && !shows(cells, x + inwards, y, "◄►?×")) {
            g_assert_cmpint(source, ==, -1);
            source = node_along(cells, x, y, inwards);
        }
    } while (shows(cells, x, y++, down));
    return source;
}

static void read_edges(const Cells *cells, gunichar marks[NODES][NODES])
{
    for (int y = 0; y < cells->height; y++)
        for (int x = 0, inwards = 1; x < cells->width; x++) {
            if (shows(cells, x, y, "abcdefghij"))
                inwards = -1;
            if (!shows(cells, x, y, "◄►?×"))
                continue;
            int from = source_of(cells, x - inwards, y, inwards),
                to = node_along(cells, x, y, inwards);
            marks[CLAMP(from, 0, NODES - 1)][CLAMP(to, 0, NODES - 1)] =
                cells->cells[y * cells->width + x].character;
        }
}

static void test_edges_can_be_followed(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        gunichar drawn[NODES][NODES] = {0}, read[NODES][NODES] = {0};
        g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
        for (int k = 0; k < NODES * NODES; k++) {
            Edge edge = {k / NODES, k % NODES, g_rand_int_range(random, 0, EDGE_BROKEN + 1),
                         g_rand_int_range(random, 0, 8) == 0, NULL};
            if (edge.from == edge.to || g_rand_int_range(random, 0, 300) > round)
                continue;
            g_array_append_val(edges, edge);
            drawn[edge.from][edge.to] = (edge.to < edge.from ? U"?►××" : U"?◄××")[edge.kind];
        }
        Box box = {0, 0, 64 + round % 30, NODES + round % 25};
        g_autoptr(Scene) scene = scene_new(box.width, box.height);
        graph_draw(scene, box, &(Scroll){0},
                   &(Graph){NODES, .edges = edges, .name_width = 1, .write_name = write_letter});
        g_autoptr(Cells) cells = cells_render(scene, displays[0]);
        read_edges(cells, read);
        g_assert_cmpmem(read, sizeof read, drawn, sizeof drawn);
    }
}

/* ---- Orderings ---- */

static const char diamond[] = "a < b\na < c\nb < d\nc < d\na < d\nb >= a\nc >= c\n";

static void test_hasse_comparison(void)
{
    g_autoptr(RepselTask) task = task_from("ordering", diamond);
    g_autoptr(RepselState) state = repsel_state_new(task);
    pick(state, 5);
    pick(state, 4);
    pick(state, 3);
    assert_screen(pane(state, LAYER_TARGET, 34, 8), "╭ Chosen relations ──────────────╮\n"
                                                    "│           ╭─── a ────╮         │\n"
                                                    "│           │          │         │\n"
                                                    "│           │    b ───◄┼┄┄┄┄┄┄┄╮ │\n"
                                                    "│           │    c ━━━?┴━━━┓   ┆ │\n"
                                                    "│           │              ┃   ┆ │\n"
                                                    "│           ╰×── d ━━━━━━━◄┻┄┄?╯ │\n"
                                                    "╰ ? 2 missing × 1 redundant ━ new╯\n");
    assert_screen(pane(state, LAYER_REFERENCE, 34, 8), "╭ Hasse diagram ─────────────────╮\n"
                                                       "│                a ────╮         │\n"
                                                       "│                      │         │\n"
                                                       "│                b ───◄┼───────╮ │\n"
                                                       "│                c ───◄┴───╮   │ │\n"
                                                       "│                          │   │ │\n"
                                                       "│                d ───────◄┴──◄╯ │\n"
                                                       "╰ ◄ 4 needed ────── lowest first ╯\n");

    /* The twin of a chosen relation adds nothing, and nor does one that every order obeys. */
    pick(state, 0);
    pick(state, 6);
    assert_screen(pane(state, LAYER_TARGET, 34, 6), "╭ Chosen relations ──────────────╮\n"
                                                    "│           ╭─── a ────╮         │\n"
                                                    "│           ├×── b ───◄┼┄┄┄┄┄┄┄╮ │\n"
                                                    "│           │    c↺ ──?┴───╮   ┆ │\n"
                                                    "│           ╰×── d ───────◄┴┄┄?╯ │\n"
                                                    "╰ ? 2 missing × 3 redundant ━ new╯\n");
}

static void test_matrix(void)
{
    g_autoptr(RepselTask) task = task_from("ordering", "mid < top\nlow < mid\ntop >= low\n");
    g_autoptr(RepselState) state = repsel_state_new(task);
    predict(state, (float[]){0.75F, 0.999F, 0.125F});
    pick(state, 1);
    assert_screen(pane(state, LAYER_PREDICTION, 22, 8), "╭ Is row < column? ──╮\n"
                                                        "│        l   m   t   │\n"
                                                        "│        o   i   o   │\n"
                                                        "│        w   d   p   │\n"
                                                        "│ low│   ·@99%   ·   │\n"
                                                        "│ mid│   ·   · 75%   │\n"
                                                        "│ top│ 12%   ·   ·   │\n"
                                                        "╰ * chosen @ new ────╯\n");
    assert_screen(pane(state, LAYER_SURPRISE, 14, 8), "╭ Surprise a…╮\n"
                                                      "│     l m t  │\n"
                                                      "│     o i o  │\n"
                                                      "│     w d p  │\n"
                                                      "│low│ ·@0 ·  │\n"
                                                      "│mid│ · · 2  │\n"
                                                      "│top│ 1 · ·  │\n"
                                                      "╰ 9 tenths ──╯\n");
}

static void test_order_and_what_it_breaks(void)
{
    g_autoptr(RepselTask) task = task_from("ordering", diamond);
    g_autoptr(RepselState) state = repsel_state_new(task);
    pick(state, 0);
    propose(state, "", "{\"order\": [\"a\", \"d\", \"b\", \"c\"]}", (int[]){2, 3}, 2);
    pick(state, 3);
    assert_screen(pane(state, LAYER_CANDIDATE, 34, 6), "╭ Candidate 1: 2 wrong ──────────╮\n"
                                                       "│                     a ────╮    │\n"
                                                       "│            ┏×━━┬×━━ d     │    │\n"
                                                       "│            ┃   ╰─── b ───◄╯    │\n"
                                                       "│            ┗━━━━━━━ c          │\n"
                                                       "╰ × 2 broken ━ counterexample ───╯\n");
    assert_screen(neighbours(state, 1, 7, 3), "c < d  \na < b  \n       \n");
    assert_screen(neighbours(state, 6, 7, 2), "c < d  \n       \n");
}

static void test_long_graphs_scroll(void)
{
    g_autoptr(GString) chain = g_string_new("n0");
    for (int k = 1; k < 100; k++)
        g_string_append_printf(chain, " < n%d", k);
    g_autoptr(RepselTask) task = task_from("ordering", chain->str);
    g_autoptr(RepselState) state = repsel_state_new(task);
    pick(state, 50);
    assert_screen(pane(state, LAYER_TARGET, 24, 7), "╭ Chosen relations ────╮\n"
                                                    "│          n49 ┄┄?┴┄┄╮ ▲\n"
                                                    "│          n50 ━━━┳┄?╯ │\n"
                                                    "│          n51 ━━◄┻┄┄╮ █\n"
                                                    "│          n52 ┄┄┄┬┄?╯ │\n"
                                                    "│          n53 ┄┄?┴┄┄╮ ▼\n"
                                                    "╰ ? 98 missing ━ new ──╯\n");
    assert_contains(pane(state, LAYER_REFERENCE, 24, 7), "n51");

    Scroll scroll = {.x = -5, .y = 1000};
    const char *end = scrolled(state, LAYER_TARGET, 24, 7, &scroll);
    assert_contains(end, "n99");
    g_assert_null(strstr(end, "▼"));
    g_assert_cmpint(scroll.x, ==, 0);
    g_assert_cmpint(scroll.y, ==, 46);
}

static void test_wide_graphs_scroll(void)
{
    g_autoptr(RepselTask) task =
        task_from("ordering", "a < z\nb < z\nc < z\nd < z\ne < z\nf < z\n");
    g_autoptr(RepselState) state = repsel_state_new(task);
    pick(state, 5);
    assert_screen(pane(state, LAYER_TARGET, 17, 9), "╭ Chosen relati…╮\n"
                                                    "│    a ┄┄┄┄┄┄┄┄…│\n"
                                                    "│    b ┄┄┄┄┄┄┄┄…│\n"
                                                    "│    c ┄┄┄┄┄┄┄┄…│\n"
                                                    "│    d ┄┄┄┄┄┄╮  │\n"
                                                    "│    e ┄┄┄┄╮ ┆  │\n"
                                                    "│    f ━━┓ ┆ ┆  │\n"
                                                    "│    z ━◄┻?┴?┴┄…│\n"
                                                    "╰ ? 5 missing ──╯\n");
    pick(state, 0);
    assert_screen(pane(state, LAYER_TARGET, 17, 9), "╭ Chosen relati…╮\n"
                                                    "│    a ━━━━━━━━┓│\n"
                                                    "│    b ┄┄┄┄┄┄╮ ┃│\n"
                                                    "│    c ┄┄┄┄╮ ┆ ┃│\n"
                                                    "│    d ┄…  ┆ ┆ ┃│\n"
                                                    "│    e ┄…  ┆ ┆ ┃│\n"
                                                    "│    f ─…  ┆ ┆ ┃│\n"
                                                    "│    z ━…━?┴?┴◄┛│\n"
                                                    "╰ ? 4 missing ──╯\n");
}

static void test_tangled_graphs_are_lists(void)
{
    g_autoptr(GString) text = g_string_new("a < y\n");
    for (int item = 'a'; item <= 'l'; item++)
        g_string_append_printf(text, "%c < z\n", item);
    g_autoptr(RepselTask) task = task_from("ordering", text->str);
    g_autoptr(RepselState) state = repsel_state_new(task);
    pick(state, 2);
    pick(state, 1);
    assert_screen(scrolled(state, LAYER_TARGET, 18, 5, &(Scroll){.y = -99}),
                  "╭ Chosen relatio…╮\n"
                  "│ a  ━►z ?y      │\n"
                  "│ b  ►z          █\n"
                  "│ c  ?z          ▼\n"
                  "╰ ? 11 missing ──╯\n");
}

/* ---- DFAs ---- */

static const char strings[] = "+\n- 1\n+ 0 0\n- 0 1\n+ 0 1 1\n+ 1 1 0\n";

static void test_string_lists(void)
{
    g_autoptr(RepselTask) task = task_from("dfa", strings);
    g_autoptr(RepselState) state = repsel_state_new(task);
    predict(state, (float[]){0.5F, 0.25F, 0.875F, 0.75F, 0.625F, 0.125F});
    pick(state, 1);
    pick(state, 2);
    assert_screen(pane(state, LAYER_TARGET, 18, 5), "╭ Strings and ch…╮\n"
                                                    "│ + ε    *- 1    │\n"
                                                    "│@+ 00    - 01   │\n"
                                                    "│ + 011   + 110  │\n"
                                                    "╰ + accepted ────╯\n");
    assert_screen(pane(state, LAYER_PREDICTION, 23, 8), "╭ Fitting DFAs accept ╮\n"
                                                        "│ + ε    50% ━━━━     │\n"
                                                        "│*- 1    25% ━━       │\n"
                                                        "│@+ 00   87% ━━━━━━━  │\n"
                                                        "│ - 01   75%×━━━━━━   │\n"
                                                        "│ + 011  62% ━━━━━    │\n"
                                                        "│ + 110  12%×━        │\n"
                                                        "╰ × mispredicted @ new╯\n");
    assert_screen(pane(state, LAYER_SURPRISE, 23, 6), "╭ Most surprising ────╮\n"
                                                      "│ + 110  87%×━━━━━━━  │\n"
                                                      "│ - 01   75%×━━━━━━   │\n"
                                                      "│ + ε    50% ━━━━     │\n"
                                                      "│ + 011  37% ━━━      │\n"
                                                      "╰ × mispredicted ─────╯\n");
}

static void test_string_neighbours(void)
{
    g_autoptr(RepselTask) task = task_from("dfa", strings);
    g_autoptr(RepselState) state = repsel_state_new(task);
    pick(state, 2);
    pick(state, 3);
    g_autoptr(Scene) scene = scene_new(5, 6);
    view_of(task)->neighbours(scene, (Box){0, 0, 5, 6}, state, 4, 2);
    g_autoptr(Cells) cells = cells_render(scene, (Display){0, false});
    for (int k = 0; k < cells->width * cells->height; k++)
        if (cells->cells[k].reverse)
            cells->cells[k].character += 'A' - '0';
    g_autofree char *shared_as_letters = cells_text(cells);
    assert_screen(shared_as_letters, "?011 \n-AB  \n+A0  \n? 011\n-  0B\n+  00\n");
}

static void test_automaton(void)
{
    g_autoptr(RepselTask) task = task_from("dfa", strings);
    g_autoptr(RepselState) state = repsel_state_new(task);
    propose(state, "",
            "{\"start\": 0, \"accepting\": [0], \"transitions\": [[0, 1], [0, 2], [1, 1]]}",
            (int[]){4, 5}, 2);
    assert_screen(pane(state, LAYER_CANDIDATE, 34, 11), "╭ Candidate 1: 2 wrong ──────────╮\n"
                                                        "│        ╭0►─ →[q0]↺0 ━━━━┓      │\n"
                                                        "│        │                ┃      │\n"
                                                        "│  ╭0,1►─┴───  (q1) ━━━━◄1┻━━━━┓ │\n"
                                                        "│  │                           ┃ │\n"
                                                        "│  ╰─────────  (q2) ━━━━━━━━━◄1┛ │\n"
                                                        "│                                │\n"
                                                        "│ reads  0 1 1                   │\n"
                                                        "│ state 0›0›1›2                  │\n"
                                                        "│ rejects, but should accept     │\n"
                                                        "╰ [ ] accepts ↺ loop ━ path ─────╯\n");
    pick(state, 5);
    assert_contains(pane(state, LAYER_CANDIDATE, 34, 11), "state 0›1›2›1 ");
}

static void test_symbols_that_are_words(void)
{
    g_autoptr(RepselTask) task = task_from("dfa", "+ open read write\n- close\n");
    g_autoptr(RepselState) state = repsel_state_new(task);
    propose(state, "",
            "{\"start\": 0, \"accepting\": [], \"transitions\": [[0, 1, 0, 0], [1, 1, 1, 1]]}",
            (int[]){1}, 1);
    assert_screen(pane(state, LAYER_CANDIDATE, 34, 8), "╭ Candidate 1: 1 wrong ──────────╮\n"
                                                       "│           →(q0)↺c,r,w ━━━━━━━┓ │\n"
                                                       "│            (q1)↺any ━━━━◄open┛ │\n"
                                                       "│                                │\n"
                                                       "│ reads  open   read   write     │\n"
                                                       "│ state 0─────›1─────›1─────›1   │\n"
                                                       "│ rejects, but should accept     │\n"
                                                       "╰ [ ] accepts ↺ loop ━ path ─────╯\n");
    assert_screen(neighbours(state, 1, 14, 2), "?open read wr…\n? … read write\n");
}

/* ---- Every view ---- */

static void test_programs_scroll(void)
{
    g_autoptr(RepselTask) task = task_from("dfa", strings);
    g_autoptr(RepselState) state = repsel_state_new(task);
    propose(state, "# one\ntwo\nthree and more\nfour\nfive\n", "", NULL, 0);
    assert_screen(pane(state, LAYER_PROGRAM, 13, 5), "╭ Program ──╮\n"
                                                     "│ # one     │\n"
                                                     "│ two       █\n"
                                                     "│ three and►▼\n"
                                                     "╰───────────╯\n");
    assert_screen(scrolled(state, LAYER_PROGRAM, 13, 5, &(Scroll){.x = 2, .y = 9}),
                  "╭ Program ──╮\n"
                  "│ ree and …►▲\n"
                  "│ ur        █\n"
                  "│ ve        │\n"
                  "╰───────────╯\n");
}

static bool is_within(Box inner, Box outer)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static void check_stand_ins(const Scene *scene)
{
    g_autoptr(Cells) rich = cells_render(scene, (Display){256, true});
    g_autoptr(Cells) poor = cells_render(scene, (Display){0, false});
    for (int k = 0; k < rich->width * rich->height; k++) {
        gunichar glyph = rich->cells[k].character;
        if (glyph != '?' && g_unichar_ispunct(glyph)) /* which includes symbols and lines */
            g_assert_cmphex(poor->cells[k].character == '?' ? glyph : 0, ==, 0);
    }
}

/* Nothing may reach past the pane. */
static void check_pane(const RepselState *state, Layer layer, Box box, Scroll scroll)
{
    g_autoptr(Scene) scene = scene_new(box.width + 2 * box.x, box.height + 2 * box.y);
    if (layer < LAYERS)
        view_draw_layer(scene, box, layer, NULL, &scroll, state);
    else
        view_of(state->task)
            ->neighbours(scene, box, state, ABS(scroll.x) % state->task->n_examples,
                         state->n_subset);
    for (guint k = 0; k < scene->items->len; k++) {
        Box at = g_array_index(scene->items, Item, k).box;
        if (!box_is_empty(at) && !is_within(at, box))
            g_test_fail_printf("layer %d of %dx%d draws at %d,%d", layer, box.width, box.height,
                               at.x - box.x, at.y - box.y);
    }
    check_stand_ins(scene);
    for (size_t k = 0; k < G_N_ELEMENTS(displays); k++) {
        g_autoptr(Cells) cells = cells_render(scene, displays[k]);
        g_autofree char *text = cells_text(cells);
        g_assert_true(displays[k].unicode || g_str_is_ascii(text));
        g_assert_null(strstr(text, "\342\200\216"));
    }
}

static void check_run(RepselTask *owned, RepselOptions options)
{
    g_autoptr(RepselTask) task = owned;
    options.predict = true;
    g_autoptr(GPtrArray) log = log_of_run(task, options);
    g_autoptr(RepselState) state = repsel_state_new(task);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int k = 0; k < 350; k++) {
        repsel_state_seek(state, (RepselEvent **)log->pdata,
                          g_rand_int_range(random, 0, (int)log->len) + 1);
        Box box = {2, 1, g_rand_int_range(random, 1, k % 2 ? 14 : 70),
                   g_rand_int_range(random, 1, k % 3 ? 24 : 7)};
        Scroll scroll = {g_rand_int_range(random, -20, 20),
                         g_rand_int_range(random, -20, 20),
                         {.zoom = g_rand_int_range(random, 0, 4)}};
        check_pane(state, k % (LAYERS + 1), box, scroll);
    }
}

static RepselTask *generated(const char *domain, int size)
{
    const char *extension;
    RepselOptions options = {.domain = domain, .size = size, .seed = 1};
    g_autoptr(GBytes) content = repsel_generate(&options, &extension, NULL);
    return repsel_task_parse("-", content, &options, NULL);
}

static void test_any_size_scroll_and_display(void)
{
    const RepselOptions cegis = {.method = "cegis", .certify = true};
    check_run(generated("ordering", 10), (RepselOptions){.minimize = true});
    check_run(generated("ordering", 30), cegis);
    check_run(task_from("ordering", "a >= a\n"), cegis);
    check_run(task_from("ordering", "a < b < c < a\n"), (RepselOptions){.method = "full"});
    check_run(task_from("ordering", "日本語の名前です < e\314\201t\342\200\216 < z\n"), cegis);
    check_run(generated("dfa", 60), (RepselOptions){.method = "cegis"});
    check_run(task_from("dfa", "+\n"), cegis);
    check_run(
        task_from("dfa",
                  "+ 日本語 open\n- open \342\200\216\n- 日本語\n+ open open open open open\n"),
        cegis);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/views/edges can be followed", test_edges_can_be_followed);
    g_test_add_func("/views/the Hasse comparison", test_hasse_comparison);
    g_test_add_func("/views/the matrix", test_matrix);
    g_test_add_func("/views/an order and what it breaks", test_order_and_what_it_breaks);
    g_test_add_func("/views/long graphs scroll", test_long_graphs_scroll);
    g_test_add_func("/views/wide graphs scroll", test_wide_graphs_scroll);
    g_test_add_func("/views/tangled graphs are lists", test_tangled_graphs_are_lists);
    g_test_add_func("/views/lists of strings", test_string_lists);
    g_test_add_func("/views/a string's neighbours", test_string_neighbours);
    g_test_add_func("/views/an automaton and its path", test_automaton);
    g_test_add_func("/views/symbols that are words", test_symbols_that_are_words);
    g_test_add_func("/views/programs scroll", test_programs_scroll);
    g_test_add_func("/views/any size, scroll and display", test_any_size_scroll_and_display);
    return support_run();
}
