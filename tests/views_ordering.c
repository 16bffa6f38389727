/* The views of orderings, on states made by hand. */
#include "support/screens.h"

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

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/views/the Hasse comparison", test_hasse_comparison);
    g_test_add_func("/views/the matrix", test_matrix);
    g_test_add_func("/views/an order and what it breaks", test_order_and_what_it_breaks);
    g_test_add_func("/views/long graphs scroll", test_long_graphs_scroll);
    g_test_add_func("/views/wide graphs scroll", test_wide_graphs_scroll);
    g_test_add_func("/views/tangled graphs are lists", test_tangled_graphs_are_lists);
    return support_run();
}
