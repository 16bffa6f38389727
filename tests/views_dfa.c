/* The views of DFAs, on states made by hand. */
#include "support/screens.h"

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

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/views/lists of strings", test_string_lists);
    g_test_add_func("/views/a string's neighbours", test_string_neighbours);
    g_test_add_func("/views/an automaton and its path", test_automaton);
    g_test_add_func("/views/symbols that are words", test_symbols_that_are_words);
    g_test_add_func("/views/programs scroll", test_programs_scroll);
    return support_run();
}
