/* The graph widget, read back as a person would. */
#include "graph/graph.h"
#include "support/screens.h"

enum { NODES = 10 };

static void write_letter(Pen *pen, int node, const void *)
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
        gunichar drawn[NODES][NODES] = {}, read[NODES][NODES] = {};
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
        graph_draw(scene, box, &(Scroll){},
                   &(Graph){NODES, .edges = edges, .name_width = 1, .write_name = write_letter});
        g_autoptr(Cells) cells = cells_render(scene, displays[0]);
        read_edges(cells, read);
        g_assert_cmpmem(read, sizeof read, drawn, sizeof drawn);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/views/edges can be followed", test_edges_can_be_followed);
    return support_run();
}
