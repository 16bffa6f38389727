/* What must hold of the views of orderings, DFAs and sketches alike. */
#include "support/screens.h"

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
    else if (view_of(state->task)->neighbours)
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
                         {.zoom = g_rand_int_range(random, 0, 4)},
                         .pointing = g_rand_boolean(random),
                         .pointer = g_rand_int_range(random, 0, task->n_examples)};
        check_pane(state, g_rand_int_range(random, 0, LAYERS + 1), box, scroll);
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

static void test_sketches(void)
{
    const char *const fares = "km,fare,日本語の名前です\n2,10,\342\200\216\n7,25,日本語\n4,16,\n";
    check_run(sketch_from(FARE_SKETCH, fares), (RepselOptions){.certify = true});
    check_run(sketch_from(FARE_SKETCH, "km,fare\n0,4\n"), (RepselOptions){.certify = true});
    check_run(sketch_from(FARE_SKETCH, "km,fare\n1,1\n2,2\n3,4\n"),
              (RepselOptions){.method = "cegis"});
    check_run(sketch_from(FARE_SKETCH, "km,fare,base,per_km\n1,2,1,1\n"), (RepselOptions){});
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/views/any size, scroll and display", test_any_size_scroll_and_display);
    g_test_add_func("/views/sketches", test_sketches);
    return support_run();
}
