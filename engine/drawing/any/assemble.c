#include "drawing/any/assemble.h"

static int low_end(const Shape *shape, int axis)
{
    return MIN(shape->from[axis], shape->to[axis]);
}

static int compare_points(const int a[AXES], const int b[AXES])
{
    return a[Y] != b[Y] ? a[Y] - b[Y] : a[X] - b[X];
}

/* Shapes under the same test stay together. */
static int compare_shapes(gconstpointer first, gconstpointer second)
{
    const Shape *a = first, *b = second;
    for (int l = LOOPS; l-- > 0;)
        if (a->skip_first[l] != b->skip_first[l])
            return a->skip_first[l] - b->skip_first[l];
    return compare_points((int[]){low_end(a, X), low_end(a, Y)},
                          (int[]){low_end(b, X), low_end(b, Y)});
}

static bool has_loops(const RepselGroup *group)
{
    return group->loops[LOOP_I].count > 1 || group->loops[LOOP_J].count > 1;
}

static int compare_groups(gconstpointer first, gconstpointer second)
{
    const RepselGroup *a = first, *b = second;
    int by_loops = has_loops(b) - has_loops(a);
    return by_loops ? by_loops : compare_points(a->origin, b->origin);
}

/* Rects and frames go from the top left, and a rect that has a centre and equal sides is a square.
 */
static Shape plainest(Shape shape)
{
    if (shape.kind != REPSEL_RECT && shape.kind != REPSEL_FRAME)
        return shape;
    int width = ABS(shape.to[X] - shape.from[X]), height = ABS(shape.to[Y] - shape.from[Y]);
    int x = low_end(&shape, X), y = low_end(&shape, Y);
    Shape plain = {shape.kind, {x, y}, {x + width, y + height}, 0, {}};
    if (shape.kind == REPSEL_RECT && width == height && width > 0 && width % 2 == 0)
        plain = (Shape){REPSEL_SQUARE, {x + width / 2, y + width / 2}, .radius = width / 2};
    for (int l = 0; l < LOOPS; l++)
        plain.skip_first[l] = shape.skip_first[l];
    return plain;
}

/* Leaves out the first turn of a loop if every shape does. */
static Lattice drop_idle_turns(Lattice lattice, Shape *shapes, int n_shapes)
{
    for (int l = 0; l < LOOPS; l++) {
        Loop *loop = &lattice.loops[l];
        bool idle = true;
        for (int s = 0; s < n_shapes; s++)
            idle &= shapes[s].skip_first[l];
        loop->count -= idle;
        for (int s = 0; s < n_shapes && idle; s++) {
            shapes[s] = shape_moved(shapes[s], (Point){{loop->step[X], loop->step[Y]}}, 1);
            shapes[s].skip_first[l] = false;
        }
    }
    return lattice;
}

/* The group borrows the shapes. Its origin is where the first of them starts, if it has loops. */
static RepselGroup make_group(const Lattice *shared, GArray *members)
{
    Shape *shapes = (Shape *)members->data;
    int n_shapes = (int)members->len;
    Lattice lattice = drop_idle_turns(*shared, shapes, n_shapes);
    g_array_sort(members, compare_shapes);
    Point origin = {};
    for (int axis = 0; axis < AXES && lattice_cost(&lattice); axis++)
        origin.at[axis] = plainest(shapes[0]).from[axis];
    for (int s = 0; s < n_shapes; s++)
        shapes[s] = plainest(shape_moved(shapes[s], origin, -1));
    return (RepselGroup){{origin.at[X], origin.at[Y]},
                         {lattice.loops[LOOP_I], lattice.loops[LOOP_J]},
                         n_shapes,
                         shapes};
}

RepselDrawing *assemble_drawing(const RepselPicture *canvas, const GArray *motifs)
{
    g_autoptr(GHashTable) members =
        g_hash_table_new_full(lattice_hash, lattice_equal, NULL, (GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) lattices = g_ptr_array_new();
    for (guint k = 0; k < motifs->len; k++) {
        Motif *motif = &g_array_index(motifs, Motif, k);
        if (!g_hash_table_contains(members, &motif->lattice)) {
            g_hash_table_insert(members, &motif->lattice, g_array_new(FALSE, FALSE, sizeof(Shape)));
            g_ptr_array_add(lattices, &motif->lattice);
        }
        g_array_append_val(g_hash_table_lookup(members, &motif->lattice), motif->shape);
    }

    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(RepselGroup));
    for (guint k = 0; k < lattices->len; k++) {
        const Lattice *lattice = lattices->pdata[k];
        RepselGroup group = make_group(lattice, g_hash_table_lookup(members, lattice));
        g_array_append_val(groups, group);
    }
    g_array_sort(groups, compare_groups);
    RepselDrawing *drawing = repsel_drawing_new(canvas->width, canvas->height);
    for (guint k = 0; k < groups->len; k++)
        repsel_drawing_add(drawing, &g_array_index(groups, RepselGroup, k));
    return drawing;
}
