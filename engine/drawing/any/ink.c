#include "drawing/any/ink.h"

#include "drawing/picture.h"

enum { UP = 1, LEFT = 3, HERE = 4, RIGHT = 5, DOWN = 7 };
enum { ENDLESS = 30000 };

static int look_bit(int direction)
{
    return 1 << (direction - (direction > HERE));
}

/* The pixel's neighbour in that direction has been measured. */
static void measure(Ink *ink, Point point, int direction)
{
    int pixel = point.at[Y] * ink->picture->width + point.at[X];
    if (!ink->picture->ink[pixel])
        return;
    int next =
        ink_pixel(ink, point_moved(point, (Point){{direction % 3 - 1, direction / 3 - 1}}, 1));
    int run = next < 0 || direction == HERE ? ENDLESS : ink->runs[next][direction] + 1;
    ink->runs[pixel][direction] = run;
    ink->looks[pixel] |= run == 1 ? look_bit(direction) : 0;
}

Ink *ink_new(const RepselPicture *picture)
{
    int area = picture_area(picture);
    Ink *ink = g_new(Ink, 1);
    *ink = (Ink){picture, g_malloc0_n(area, sizeof *ink->runs), g_malloc0(area), 0};
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            for (int direction = 0; direction <= HERE; direction++) {
                measure(ink, (Point){{x, y}}, direction);
                measure(ink, (Point){{picture->width - 1 - x, picture->height - 1 - y}},
                        DIRECTIONS - 1 - direction);
            }
    return ink;
}

void ink_free(Ink *ink)
{
    g_free(ink->runs);
    g_free(ink->looks);
    g_free(ink);
}

/* The steps after which a point beyond the canvas enters it, if it ever does. */
static int distance_to_canvas(const RepselPicture *picture, Point point, Point direction)
{
    int size[AXES] = {picture->width, picture->height}, distance = 0;
    for (int axis = 0; axis < AXES; axis++) {
        int gap = CLAMP(point.at[axis], 0, size[axis] - 1) - point.at[axis];
        distance = MAX(distance, gap * direction.at[axis]);
    }
    return distance;
}

static int run_from(const Ink *ink, Point point, Point direction)
{
    int pixel = ink_pixel(ink, point), distance = 0;
    if (pixel < 0) {
        distance = distance_to_canvas(ink->picture, point, direction);
        pixel = ink_pixel(ink, point_moved(point, direction, distance));
    }
    return pixel < 0 ? ENDLESS
                     : distance + ink->runs[pixel][HERE + 3 * direction.at[Y] + direction.at[X]];
}

int ink_reach(Ink *ink, const Motif *motif, Point point, Point direction, int most)
{
    const Lattice *lattice = &motif->lattice;
    for (int i = motif->shape.skip_first[LOOP_I]; i < lattice->loops[LOOP_I].count; i++)
        for (int j = motif->shape.skip_first[LOOP_J]; j < lattice->loops[LOOP_J].count; j++) {
            int run =
                run_from(ink, point_moved(point, lattice_offset(lattice, i, j), 1), direction);
            ink->work++;
            if (run == 0)
                return 0;
            most = MIN(most, run);
        }
    return most;
}

static bool span_is_ink(void *data, int y, int left, int right)
{
    Ink *ink = data;
    ink->work++;
    return ink->runs[y * ink->picture->width + left][RIGHT] > right - left;
}

bool ink_holds(Ink *ink, const Motif *motif)
{
    ink->work += 4;
    return motif_visit(motif, ink->picture, span_is_ink, ink);
}

static bool has_blank(const Ink *ink, int pixel, int one_side, int other_side)
{
    return ink->looks[pixel] & (look_bit(one_side) | look_bit(other_side));
}

bool ink_is_edge(const Ink *ink, int pixel)
{
    return has_blank(ink, pixel, LEFT, RIGHT) || has_blank(ink, pixel, UP, DOWN);
}

bool ink_is_corner(const Ink *ink, int pixel)
{
    return has_blank(ink, pixel, LEFT, RIGHT) && has_blank(ink, pixel, UP, DOWN);
}
