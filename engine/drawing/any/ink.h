/* Tables that say quickly where a shape may lie. Beyond the canvas anything may be drawn. */
#pragma once

#include "drawing/any/motif.h"

/* A pixel's eight neighbours, and in the middle itself. */
enum { DIRECTIONS = 9 };

typedef struct {
    const RepselPicture *picture;
    guint16 (*runs)[DIRECTIONS]; /* by pixel: the ink from it to the first blank */
    guint8 *looks;               /* by pixel: a bit for each blank neighbour */
    gint64 work;                 /* rows and pixels examined, by all who use the tables */
} Ink;

/* The picture must outlive it. */
Ink *ink_new(const RepselPicture *picture);
void ink_free(Ink *ink);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ink, ink_free)

/* How many pixels from the point on may be drawn at every turn of the motif's loops, up to `most`.
 */
int ink_reach(Ink *ink, const Motif *motif, Point point, Point direction, int most);
bool ink_holds(Ink *ink, const Motif *motif);

/* An edge has a blank beside it, above or below. A corner has one along each axis. */
bool ink_is_edge(const Ink *ink, int pixel);
bool ink_is_corner(const Ink *ink, int pixel);

static inline Point ink_point(const Ink *ink, int pixel)
{
    return (Point){{pixel % ink->picture->width, pixel / ink->picture->width}};
}

/* -1 beyond the canvas. */
static inline int ink_pixel(const Ink *ink, Point point)
{
    unsigned x = point.at[X], y = point.at[Y];
    unsigned width = ink->picture->width, height = ink->picture->height;
    return x < width && y < height ? (int)(y * width + x) : -1;
}
