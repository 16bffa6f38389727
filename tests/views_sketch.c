/* The views of a sketch, against states made by hand. */
#include "event.h"
#include "sketch/literal.h"
#include "support/screens.h"
#include "transcript.h"

static RepselTask *fares(void)
{
    return sketch_from(FARE_SKETCH,
                       "note,km,fare\nshort,2,10\n\n\033[2J,7,25\nlong,12,40\n,3,13\n");
}

static void apply(RepselState *state, RepselEvent *event)
{
    repsel_state_apply(state, event);
    repsel_event_unref(event);
}

static char *program(const char *base, const char *per_km)
{
    return g_strdup_printf("{\"holes\": {\"base\": \"%s\", \"per_km\": \"%s\"}}", base, per_km);
}

/* Takes over two members, of which the second is new. */
static void convene(RepselState *state, char *first, char *second)
{
    RepselEvent *event = event_new(REPSEL_CONVENED);
    RepselMember members[] = {{g_ref_string_new(first), 3, false},
                              {g_ref_string_new(second), 0, true}};
    g_free(first);
    g_free(second);
    event->committee = g_memdup2(members, sizeof members);
    event->n_members = G_N_ELEMENTS(members);
    apply(state, event);
}

static void test_literals(void)
{
    const struct {
        const char *literal, *text;
        double number;
    } cases[] = {
        {"true", "true", 1},
        {"false", "false", 0},
        {"(- 3)", "-3", -3},
        {"20.0", "20", 20},
        {"(/ 1.0 4.0)", "0.25", 0.25},
        {"(- (/ 1.0 3.0))", "-1/3", -1.0 / 3},
        {"(/ (- 5.0) 2.0)", "-2.5", -2.5},
        {"(/ 4597.0 128.0)", "≈35.91", 4597.0 / 128},
        {"#x2f", "0x2f", 47},
        {"#b101", "0b101", 5},
        {"100000000000000000001", "100000000000000000001", 1e20},
        {"#", "0", 0},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autofree char *text = literal_text(cases[k].literal);
        g_assert_cmpstr(text, ==, cases[k].text);
        g_assert_cmpfloat(literal_number(cases[k].literal), ==, cases[k].number);
    }
}

static void test_table(void)
{
    g_autoptr(RepselTask) task = fares();
    g_autoptr(RepselState) state = repsel_state_new(task);
    predict(state, (float[]){1, 0.5F, 0.25F, 0.02F});
    pick(state, 2);
    assert_screen(pane(state, LAYER_TARGET, 40, 7), "╭ Rows: chosen, then by surprise ──────╮\n"
                                                    "│line vote               km fare  note │\n"
                                                    "│@  5 ·············   0% 12   40  long │\n"
                                                    "│   6 ━············   2%  3   13       │\n"
                                                    "│   4 ━━━━━━━······  50%  7   25  ?[2J │\n"
                                                    "│   2 ━━━━━━━━━━━━━ 100%  2   10 short │\n"
                                                    "╰ * chosen @ new ━ members that fit it ╯\n");
    assert_screen(scrolled(state, LAYER_TARGET, 28, 4, &(Scroll){.x = 60, .y = 60}),
                  "╭ Rows: chosen, then by su…╮\n"
                  "│line vote       ◄ note    │\n"
                  "│   2 ━━━━━━ 100% short    ▲\n"
                  "╰ * chosen @ new ──────────╯\n");

    const Tabular *tabular = view_of(task)->tabular;
    g_assert_cmpint(tabular->step(state, 2, 1), ==, 3);
    g_assert_cmpint(tabular->step(state, 2, -1), ==, 2);
    g_assert_cmpint(tabular->step(state, 0, -1), ==, 1);
    g_assert_cmpint(tabular->find(task, "4"), ==, 1);
    g_assert_cmpint(tabular->find(task, "Line 6 "), ==, 3);
    g_assert_cmpint(tabular->find(task, "3"), ==, -1);

    g_autoptr(Scene) scene = scene_new(40, 7);
    view_draw_layer(scene, (Box){0, 0, 40, 7}, LAYER_TARGET, NULL, &(Scroll){}, state);
    g_assert_cmpint(scene_spot_at(scene, 20, 3).kind, ==, SPOT_EXAMPLE);
    g_assert_cmpint(scene_spot_at(scene, 20, 3).value, ==, 3);
}

static void test_holes_settle(void)
{
    g_autoptr(RepselTask) task = fares();
    g_autoptr(RepselState) state = repsel_state_new(task);
    convene(state, program("(- 10)", "0"), program("10", "4"));
    convene(state, program("0", "3"), program("4", "3"));
    assert_screen(pane(state, LAYER_HOLES, 32, 6), "╭ Holes ───────────────────────╮\n"
                                                   "│ base                  0 to 4 │\n"
                                                   "│ ··········●━━━●······        │\n"
                                                   "│ per_km                     3 │\n"
                                                   "│ ···············●····· agreed │\n"
                                                   "╰ ● a member's value ──────────╯\n");
    assert_screen(pane(state, LAYER_COMMITTEE, 32, 5), "╭ Committee ───────────────────╮\n"
                                                       "│     fails  base per_km       │\n"
                                                       "│  1      3     0      3       │\n"
                                                       "│+ 2      0     4      3       │\n"
                                                       "╰ + new member █ all agree ────╯\n");

    g_autofree char *solution = program("4", "3");
    propose(state, "", solution, NULL, 0);
    RepselEvent *proof = event_new(REPSEL_PROVED);
    proof->determined = REPSEL_NO;
    RepselOpenHole open = {g_strdup("base"), .values = {g_strdup("4"), g_strdup("(- 1)")}};
    proof->open_holes = g_memdup2(&open, sizeof open);
    proof->n_open_holes = 1;
    apply(state, proof);
    assert_screen(pane(state, LAYER_HOLES, 32, 6), "╭ Holes ───────────────────────╮\n"
                                                   "│ base            e.g. -1 or 4 │\n"
                                                   "│ ·········●┄┄┄┄●······   open │\n"
                                                   "│ per_km                     3 │\n"
                                                   "│ ···············●····· proved │\n"
                                                   "╰ ● fits the whole table ──────╯\n");
}

static void test_candidate_and_conflict(void)
{
    g_autoptr(RepselTask) task = fares();
    g_autoptr(RepselState) state = repsel_state_new(task);
    g_autofree char *guess = program("10", "0");
    propose(state, "", guess, (int[]){1, 2, 3}, 3);
    assert_screen(pane(state, LAYER_CANDIDATE, 32, 9), "╭ Candidate 1: 3 wrong ────────╮\n"
                                                       "│ base = 10                    │\n"
                                                       "│ per_km = 0                   │\n"
                                                       "│                              │\n"
                                                       "│line km fare note             │\n"
                                                       "│×  4  7   25 ?[2J             │\n"
                                                       "│×  5 12   40 long             │\n"
                                                       "│×  6  3   13                  │\n"
                                                       "╰ × fails the row @ new ───────╯\n");
    g_autofree char *said = transcript_step(state);
    assert_contains(said, "gets 3 wrong: line 4 (km=7, fare=25); line 5 (km=12, fare=40)");

    RepselEvent *end = event_new(REPSEL_FINISHED);
    end->status = REPSEL_UNSATISFIABLE;
    end->conflict = g_memdup2((int[]){3, 1}, 2 * sizeof(int));
    end->n_conflicting = 2;
    end->suspects = g_memdup2((int[]){3}, sizeof(int));
    end->n_suspects = 1;
    apply(state, end);
    assert_screen(pane(state, LAYER_TARGET, 40, 6), "╭ Nothing fits: a conflict of 2 rows ──╮\n"
                                                    "│line km fare  note                    │\n"
                                                    "│!  6  3   13                          │\n"
                                                    "│×  4  7   25  ?[2J                    █\n"
                                                    "│   2  2   10 short                    ▼\n"
                                                    "╰ ! suspect × in conflict * chosen ────╯\n");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/views/sketch/literals", test_literals);
    g_test_add_func("/views/sketch/table", test_table);
    g_test_add_func("/views/sketch/holes settle", test_holes_settle);
    g_test_add_func("/views/sketch/candidate and conflict", test_candidate_and_conflict);
    return support_run();
}
