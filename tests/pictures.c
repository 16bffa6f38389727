/* Programs of every shape: the interpreter, JSON both ways, and repsel render. */
#include "drawing/image.h"
#include "file.h"
#include "support/support.h"

static const char program[] =
    "{'width':12,'height':7,'groups':["
    "{'origin':[8,0],'i':{'count':3,'step':[-4,0]},'j':{'count':2,'step':[0,4]},'shapes':["
    "{'kind':'diagonal','from':[2,0],'to':[0,2]},"
    "{'kind':'frame','from':[0,0],'to':[2,3],'skip_first_i':true,'skip_first_j':true}]},"
    "{'origin':[1,1],'i':{'count':1,'step':[0,0]},'j':{'count':1,'step':[0,0]},'shapes':["
    "{'kind':'rect','from':[11,2],'to':[10,0]},{'kind':'square','center':[-1,-1],'radius':0}]}]}";

static const char art[] = "#.#...#...#.\n"
                          ".#...#...#.#\n"
                          "#...#...#..#\n"
                          "...........#\n"
                          "###.###...#.\n"
                          "###.###..#..\n"
                          "#.#.#.#.#...\n";

static char *quoted(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static void test_round_trip(void)
{
    g_autofree char *json = quoted(program);
    g_autoptr(RepselDrawing) drawing = repsel_drawing_parse(json, strlen(json), NULL);
    g_autofree char *again = repsel_drawing_json(drawing);
    g_assert_cmpstr(again, ==, json);
    g_assert_cmpint(repsel_drawing_cost(drawing), ==, 6);
    g_autofree char *text = repsel_drawing_text(drawing);
    g_assert_cmpstr(text, ==,
                    "canvas(12, 7)\n"
                    "for i in range(3):\n"
                    "  for j in range(2):\n"
                    "    x = 8 - 4*i\n"
                    "    y = 4*j\n"
                    "    diagonal(x+2, y, x, y+2)\n"
                    "    if i > 0 and j > 0:\n"
                    "      frame(x, y, x+2, y+3)\n"
                    "rect(12, 3, 11, 1)\n"
                    "square(0, 0, radius=0)\n");
}

static void assert_shows_the_art(const char *name, int scale)
{
    g_autoptr(GBytes) png = file_read(scratch(name), NULL);
    g_autoptr(Image) image = image_decode(png, NULL);
    g_assert_true(image->width == 12 * scale && image->height == 7 * scale);
    for (int p = 0; p < image->width * image->height; p++)
        g_assert_cmpint(image->pixels[p].channel[RED], ==,
                        255 *
                            (art[p / image->width / scale * 13 + p % image->width / scale] == '#'));
}

/* librsvg is the independent reader of the SVG. */
static void test_render(void)
{
    g_autofree char *json = quoted(program);
    g_assert_cmpint(shell("echo '%s' | repsel render - -o p.png -o p.SVG --scale 3 && rsvg-convert "
                          "-f png p.SVG -o svg.png",
                          json)
                        .code,
                    ==, 0);
    assert_shows_the_art("p.png", 3);
    assert_shows_the_art("svg.png", 3);
    g_assert_cmpstr(shell("grep -c '<path' p.SVG").out, ==, "4\n");
}

static void test_solve_then_render(void)
{
    g_assert_cmpint(
        shell("repsel generate drawing --seed 4 -o in.png && repsel solve in.png -o r.json &&"
              "repsel render r.json -o out.png && cmp in.png out.png")
            .code,
        ==, 0);
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"'width':12", "'width':0", "\"width\" must be a whole number"},
        {"'count':3", "'count':2.5", "group 1: \"count\" must be"},
        {"'to':[0,2]", "'to':[0,3]", "45 degrees"},
        {"'rect'", "'circle'", "group 2: unknown kind of shape 'circle'"},
        {"[8,0]", "[8,1e9]", "\"origin\" must be two whole numbers"},
        {"3,'step':[-4,0]},'j':{'count':2", "16000,'step':[0,0]},'j':{'count':16000",
         "too many shapes"},
        {"'groups'", "'others'", "no drawing program"},
        {"'groups'", "'order'", "neither an order nor a complete DFA"},
        {"]}]}", "", "not a result or a program"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autoptr(GString) text = g_string_new(program);
        g_string_replace(text, cases[k][0], cases[k][1], 1);
        g_autofree char *json = quoted(text->str);
        Outcome outcome = shell("echo '%s' > bad.json; repsel render bad.json -o bad.png", json);
        assert_contains(outcome.err, cases[k][2]);
        g_assert_cmpint(outcome.code, ==, 2);
    }
    g_assert_null(scratch_text("bad.png"));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/pictures/round trip", test_round_trip);
    g_test_add_func("/pictures/render", test_render);
    g_test_add_func("/pictures/solve, then render", test_solve_then_render);
    g_test_add_func("/pictures/refusals", test_refusals);
    return support_run();
}
