/* PNG files, through libpng. */
#pragma once

#include <glib.h>

enum { IMAGE_MAX_SIDE = 8192 };
enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

typedef struct {
    guint8 channel[CHANNELS];
} Rgba;

typedef struct {
    int width, height;
    Rgba *pixels; /* row by row */
} Image;

/* Whether the content starts as a PNG does, however soon it ends. */
bool image_is_png(GBytes *content);

/* Samples are taken as they are stored, with no gamma correction. */
Image *image_decode(GBytes *content, GError **error);
void image_free(Image *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, image_free)

/* An 8-bit grey PNG in which each of the given pixels is a block of `scale` on a side. */
GBytes *image_encode_grey(const guint8 *grey, int width, int height, int scale);
/* The same, with black transparent. */
GBytes *image_encode_cut_out(const guint8 *grey, int width, int height, int scale);
