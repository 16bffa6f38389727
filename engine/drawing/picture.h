#pragma once

#include "repsel.h"

/* All blank. */
RepselPicture *picture_new(int width, int height);
void picture_free(RepselPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RepselPicture, picture_free)

static inline int picture_area(const RepselPicture *picture)
{
    return picture->width * picture->height;
}

static inline bool picture_contains(const RepselPicture *picture, int x, int y)
{
    return x >= 0 && y >= 0 && x < picture->width && y < picture->height;
}

/* How many pixels are ink. */
int picture_ink(const RepselPicture *picture);

/* The largest factor by which the picture can shrink without losing anything. */
int picture_lossless_factor(const RepselPicture *picture);
/* Each block of the factor's size, or what the edge leaves of one, becomes its majority. */
RepselPicture *picture_reduce(const RepselPicture *picture, int factor);

/* Marks each pixel that has a neighbour of the other kind, diagonals included. */
void picture_edges(const RepselPicture *picture, bool *edge);
