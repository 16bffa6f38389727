/* Figures, read back by libpng and librsvg. */
#include <math.h>
#include <png.h>

#include "figure/figure.h"
#include "figure/painter.h"
#include "figure/routing.h"
#include "support/tmux.h"

typedef struct {
    int width, height;
    guint8 *rgb;
} Raster;

static void raster_clear(Raster *raster)
{
    g_free(raster->rgb);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Raster, raster_clear)

static Raster raster_of(const char *name)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    g_assert_true(png_image_begin_read_from_file(&image, scratch(name)));
    image.format = PNG_FORMAT_RGB;
    Raster raster = {(int)image.width, (int)image.height, g_malloc0(PNG_IMAGE_SIZE(image))};
    g_assert_true(png_image_finish_read(&image, NULL, raster.rgb, 0, NULL));
    return raster;
}

static bool shows(const Raster *raster, int x, int y, Colour colour)
{
    const guint8 *rgb = raster->rgb + 3 * (y * raster->width + x);
    return fabs(rgb[0] - 255 * colour.red) < 1 && fabs(rgb[1] - 255 * colour.green) < 1 &&
           fabs(rgb[2] - 255 * colour.blue) < 1;
}

/* The first square of the colour that is too large to be a piece of text: a map's blank corner. */
static Box find_map(const Raster *raster, Colour blank)
{
    for (int y = 0; y < raster->height; y++)
        for (int x = 0, run = 0; x < raster->width; x++) {
            if (!shows(raster, x, y, blank) && run > 100)
                return (Box){x - run, y, run, run};
            run = shows(raster, x, y, blank) ? run + 1 : 0;
        }
    g_assert_not_reached();
}

/* Every device pixel is checked, so a blurred edge or a seam fails. */
static void assert_map(const RepselState *state, Palette palette)
{
    g_autoptr(Scene) scene = figure_step(state, LAYER_TARGET);
    g_autoptr(GBytes) png = painter_paint(scene, (Finish){.palette = palette}, NULL);
    scratch_write("map.png", png);
    g_auto(Raster) raster = raster_of("map.png");
    const RepselPicture *picture = state->task->data;
    Box map = find_map(&raster, palette_tone(palette, TONE_BLANK));
    int side = map.width / picture->width;
    g_assert_cmpint(side * picture->width, ==, map.width);
    for (int y = 0; y < side * picture->height; y++)
        for (int x = 0; x < map.width; x++) {
            int pixel = y / side * picture->width + x / side;
            const Tone tones[2][2] = {{TONE_BLANK, TONE_INK}, {TONE_CHOSEN_BLANK, TONE_CHOSEN_INK}};
            Tone tone = tones[state->position[pixel] >= 0][picture->ink[pixel]];
            g_assert_true(shows(&raster, map.x + x, map.y + y, palette_tone(palette, tone)));
        }
}

static void test_pixels(void)
{
    g_autoptr(RepselTask) task = task_from_sample("crossroads.png");
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.method = "h1", .select_only = true});
    g_autoptr(RepselState) state = state_after(task, log);
    g_assert_cmpint(state->n_subset, >, 0);
    assert_map(state, PALETTE_LIGHT);
    assert_map(state, PALETTE_DARK);
}

static void test_large_picture(void)
{
    enum { SIDE = 512 };
    g_autoptr(GString) art = g_string_new(NULL);
    for (int y = 0; y < SIDE; y++, g_string_append_c(art, '\n'))
        for (int x = 0; x < SIDE; x++)
            g_string_append_c(art, y > 0 && (x * x + y) % 7 == 0 ? '#' : '.');
    g_autoptr(RepselTask) task = task_from_art(art->str);
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.method = "cegis", .select_only = true});
    g_autoptr(RepselState) state = state_after(task, log);
    assert_map(state, PALETTE_LIGHT);
}

static void test_every_tone_has_colours(void)
{
    for (Tone tone = 0; tone < TONES; tone++)
        g_assert_cmpfloat(
            palette_tone(PALETTE_DARK, tone).red + palette_tone(PALETTE_LIGHT, tone).red, >, 0);
}

static void assert_media_agree(const char *arguments)
{
    Outcome outcome = shell("repsel render %s --scale 1 -o a.png -o a.svg -o a.pdf && "
                            "rsvg-convert a.svg -o svg.png",
                            arguments);
    g_assert_cmpstr(outcome.err, ==, "");
    g_assert_cmpint(outcome.code, ==, 0);
    g_auto(Raster) png = raster_of("a.png");
    g_auto(Raster) svg = raster_of("svg.png");
    g_assert_cmpint(svg.width, ==, png.width);
    g_assert_cmpint(svg.height, ==, png.height);
    double difference = 0, marks = 0;
    for (int k = 0; k < 3 * png.width * png.height; k++) {
        difference += ABS(png.rgb[k] - svg.rgb[k]);
        marks += ABS(png.rgb[k] - png.rgb[k % 3]);
    }
    g_assert_cmpfloat(difference, <, 0.03 * marks);
}

static void test_media_agree(void)
{
    assert_media_agree("samples/tiny-pair.png --figure strip");
    assert_media_agree("samples/dressing.txt --figure hasse --theme dark");
    assert_media_agree("samples/multiples-of-3.csv -m cegis --step 4");
    assert_media_agree("samples/planets.txt --figure screen --screen 100x30 --step 3");
}

static void test_awkward_names(void)
{
    shell(
        "printf 'low,high\\nÉlé,東京\\n東京,</svg>&amp;\\nÉlé,a\\033[31m%%0200d\\n' 0 > names.csv");
    assert_media_agree("names.csv --step 1");
    g_assert_cmpint(shell("repsel solve names.csv -o names.json").code, ==, 0);
    assert_media_agree("names.json");
}

static void test_repeatable(void)
{
    Outcome outcome =
        shell("repsel solve samples/planets.txt -m nn --record run.jsonl >/dev/null && "
              "repsel render samples/planets.txt -o a.png -o a.svg -o a.pdf && "
              "repsel render - -o b.png -o b.svg -o b.pdf < run.jsonl && "
              "cmp a.png b.png && cmp a.svg b.svg && cmp a.pdf b.pdf");
    g_assert_cmpstr(outcome.out, ==, "");
    g_assert_cmpint(outcome.code, ==, 0);
}

static int count_items(const Scene *scene, ItemKind kind, int look)
{
    int count = 0;
    for (guint k = 0; k < scene->items->len; k++) {
        const Item *item = &g_array_index(scene->items, Item, k);
        count += item->kind == kind &&
                 look == (kind == ITEM_NODE ? (int)item->node.outline : (int)item->curve.stroke);
    }
    return count;
}

/* The 20 relations of the sample order 8 planets, so 7 are needed. The legend has an arrow of each.
 */
static void test_edge_kinds(void)
{
    g_autoptr(RepselTask) task = task_from_sample("planets.txt");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.method = "full"});
    g_autoptr(RepselState) state = state_after(task, log);
    g_autoptr(Scene) all = figure_step(state, LAYER_TARGET);
    g_assert_cmpint(count_items(all, ITEM_NODE, OUTLINE_SINGLE), ==, 8);
    g_assert_cmpint(count_items(all, ITEM_CURVE, STROKE_SOLID), ==, 1 + 7);
    g_assert_cmpint(count_items(all, ITEM_CURVE, STROKE_DASHED), ==, 1 + 13);
    repsel_state_seek(state, (RepselEvent **)log->pdata, 1);
    g_autoptr(Scene) none = figure_step(state, LAYER_TARGET);
    g_assert_cmpint(count_items(none, ITEM_CURVE, STROKE_DOTTED), ==, 1 + 7);
}

static void test_states_stand_apart(void)
{
    enum { STATES = 20 };
    g_autoptr(GString) text = g_string_new("{\"alphabet\":[\"a\",\"b\"],\"start\":0,"
                                           "\"accepting\":[3,7],\"transitions\":[");
    for (int k = 0; k < STATES; k++)
        g_string_append_printf(text, "[%d,%d]%s", (k + 1) % STATES, k * k % STATES,
                               k + 1 < STATES ? "," : "]}");
    g_autoptr(cJSON) json = cJSON_Parse(text->str);
    g_autoptr(Scene) scene = figure_result(json, NULL);
    g_assert_cmpint(count_items(scene, ITEM_NODE, OUTLINE_DOUBLE), ==, 2);
    g_assert_cmpint(count_items(scene, ITEM_NODE, OUTLINE_SINGLE), ==, STATES - 2);
    const Item *items = (const Item *)scene->items->data;
    for (guint a = 0; a < scene->items->len; a++)
        for (guint b = 0; b < a; b++)
            if (items[a].kind == ITEM_NODE && items[b].kind == ITEM_NODE &&
                items[b].node.outline != OUTLINE_NONE)
                g_assert_cmpfloat(node_clearance(&items[b].node, items[a].node.centre), >,
                                  items[a].node.radii.y);
}

static void test_text(void)
{
    assert_contains(shell("repsel render samples/planets.txt").out, "solved");
    const char *all =
        shell("repsel render samples/planets.txt --step all -o all.txt; head -3 all.txt").out;
    assert_contains(all, "Picked");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"samples/planets.txt --step 999", "there is no step 999"},
        {"samples/planets.txt --step -1", "--step takes numbers"},
        {"samples/planets.txt --step 1,2", "only --figure strip"},
        {"samples/planets.txt --step all", "--step all is for text"},
        {"samples/planets.txt --figure pie", "one of step, strip"},
        {"samples/planets.txt --theme blue", "one of light, dark"},
        {"samples/planets.txt --screen 80x24", "needs --figure screen"},
        {"samples/planets.txt --figure screen --screen 80", "takes a size"},
        {"samples/planets.txt --figure strip -o x.txt", "no text form"},
        {"samples/planets.txt --figure hasse --step 1", "takes no --step"},
        {"samples/planets.txt --scale 999", "would pass 16384 pixels"},
        {"samples/planets.txt -o x.gif", "must end in one of"},
        {"samples/tree.png --figure hasse", "only an ordering"},
        {"samples/tree.png --layer hasse", "only an ordering"},
        {"dfa.json --figure strip", "a result holds no steps"},
        {"selected.json", "holds no program"},
        {"dfa.json", "neither an order nor a complete DFA"},
    };
    shell("repsel select samples/planets.txt -o selected.json");
    shell("echo '{\"alphabet\":[\"a\"],\"start\":0,\"accepting\":[],\"transitions\":[[1]]}' > "
          "dfa.json");
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        Outcome outcome = shell("repsel render %s -o refused.png", cases[k][0]);
        assert_contains(outcome.err, cases[k][1]);
        g_assert_cmpint(outcome.code, ==, 2);
    }
    g_assert_null(scratch_text("refused.png"));
}

static void test_export(void)
{
    tmux_start(80, 24, "repsel-tui samples/planets.txt");
    tmux_expect("step 0/");
    tmux_press("End");
    tmux_expect("solved");
    tmux_press("e Up Right Right Right");
    assert_contains(tmux_expect("planets-hasse-dark.svg"), "Figure of this step");
    tmux_press("Enter");
    tmux_expect("Wrote planets-hasse-dark.svg");
    tmux_stop();
    Outcome outcome =
        shell("repsel render samples/planets.txt --figure hasse --theme dark -o h.svg &&"
              "cmp h.svg planets-hasse-dark.svg");
    g_assert_cmpint(outcome.code, ==, 0);
}

/* Five runs on these relations take many seconds. */
static void test_export_cancelled(void)
{
    shell("repsel generate ordering --size 340 --seed 1 -o long.txt");
    tmux_start(80, 24, "repsel-tui long.txt");
    tmux_expect("step 0/");
    tmux_answer("e Up Enter Escape", "nothing was written");
    g_assert_null(scratch_text("long-hasse.png"));
    tmux_answer("few.csv Enter", "Wrote few.csv");
    tmux_answer("e Up Enter", "Working…");
    tmux_finish("C-c", 130);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/figures/pixels", test_pixels);
    g_test_add_func("/figures/large picture", test_large_picture);
    g_test_add_func("/figures/every tone has colours", test_every_tone_has_colours);
    g_test_add_func("/figures/edge kinds", test_edge_kinds);
    g_test_add_func("/figures/states stand apart", test_states_stand_apart);
    g_test_add_func("/figures/text", test_text);
    g_test_add_func("/figures/refusals", test_refusals);
    g_test_add_func("/figures/export", test_export);
    g_test_add_func("/figures/a slow export can be cancelled", test_export_cancelled);
    g_test_add_func("/figures/repeatable", test_repeatable);
    g_test_add_func("/figures/media agree", test_media_agree);
    g_test_add_func("/figures/awkward names", test_awkward_names);
    return support_run();
}
