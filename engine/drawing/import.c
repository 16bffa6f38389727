/* Every way of telling ink from background gives each pixel a contrast, 0 to 255, with the
 * background. One rule then splits the contrasts in two. */
#include "drawing/import.h"

#include <string.h>

#include "choice.h"
#include "drawing/image.h"
#include "drawing/picture.h"
#include "error.h"

enum {
    LEVELS = 256,
    FAINTEST_INK = 4, /* less contrast than this is invisible */
    CLEAR_GAP = 24,
    NEVER_REDUCED = 32, /* pictures up to this side are taken as they are */
};

static size_t image_area(const Image *image)
{
    return (size_t)image->width * image->height;
}

static int fullest(const int *counts, int n)
{
    int best = 0;
    for (int k = 1; k < n; k++)
        if (counts[k] > counts[best])
            best = k;
    return best;
}

/* A colour's cell in a cube of 16 cells a side. */
static int cell_of(Rgba pixel)
{
    return pixel.channel[RED] >> 4 << 8 | pixel.channel[GREEN] >> 4 << 4 | pixel.channel[BLUE] >> 4;
}

static bool cells_touch(int a, int b)
{
    return ABS((a >> 8) - (b >> 8)) <= 1 && ABS((a >> 4 & 15) - (b >> 4 & 15)) <= 1 &&
           ABS((a & 15) - (b & 15)) <= 1;
}

/* Noise scatters a colour, so first find the fullest neighbourhood of cells, and then the commonest
 * level of each channel within it. Ties go to the darker. */
static Rgba commonest_colour(const Image *image)
{
    enum { CELLS = 1 << 12, FARTHEST_NEIGHBOUR = 0x111 };
    int own[CELLS] = {}, votes[CELLS] = {};
    for (size_t p = 0; p < image_area(image); p++)
        own[cell_of(image->pixels[p])]++;
    for (int a = 0; a < CELLS; a++)
        for (int b = MAX(a - FARTHEST_NEIGHBOUR, 0);
             own[a] && b < CELLS && b <= a + FARTHEST_NEIGHBOUR; b++)
            votes[b] += cells_touch(a, b) ? own[a] : 0;
    int winner = fullest(votes, CELLS);

    int counts[ALPHA][LEVELS] = {};
    for (size_t p = 0; p < image_area(image); p++)
        if (cells_touch(cell_of(image->pixels[p]), winner))
            for (int c = RED; c < ALPHA; c++)
                counts[c][image->pixels[p].channel[c]]++;
    Rgba colour = {};
    for (int c = RED; c < ALPHA; c++)
        colour.channel[c] = fullest(counts[c], LEVELS);
    return colour;
}

static char *contrast_by_colour(const Image *image, guint8 *contrast)
{
    Rgba background = commonest_colour(image);
    for (size_t p = 0; p < image_area(image); p++) {
        contrast[p] = 0;
        for (int c = RED; c < ALPHA; c++)
            contrast[p] =
                MAX(contrast[p], ABS(image->pixels[p].channel[c] - background.channel[c]));
    }
    return g_strdup_printf("on a background of #%02x%02x%02x", background.channel[RED],
                           background.channel[GREEN], background.channel[BLUE]);
}

/* Measures values from the least of them. Returns their spread. */
static int rebase(guint8 *values, size_t count, int *least)
{
    int low = LEVELS, high = 0;
    for (size_t p = 0; p < count; p++) {
        low = MIN(low, values[p]);
        high = MAX(high, values[p]);
    }
    for (size_t p = 0; p < count; p++)
        values[p] -= low;
    *least = low;
    return high - low;
}

/* NULL if no part of the image is transparent. */
static char *contrast_by_opacity(const Image *image, guint8 *contrast)
{
    for (size_t p = 0; p < image_area(image); p++)
        contrast[p] = image->pixels[p].channel[ALPHA];
    int least, spread = rebase(contrast, image_area(image), &least);
    bool transparent = least == 0 || (least < LEVELS / 2 && spread >= CLEAR_GAP);
    return transparent ? g_strdup("on a transparent background") : NULL;
}

static char *contrast_by_tone(const Image *image, bool light, guint8 *contrast)
{
    for (size_t p = 0; p < image_area(image); p++) {
        const guint8 *c = image->pixels[p].channel;
        int luma = (299 * c[RED] + 587 * c[GREEN] + 114 * c[BLUE]) / 1000;
        contrast[p] = (light ? luma : 255 - luma) * c[ALPHA] / 255;
    }
    int least;
    if (rebase(contrast, image_area(image), &least) < FAINTEST_INK && least >= LEVELS / 2)
        memset(contrast, 255, image_area(image)); /* one tone, and it is the ink's */
    return g_strdup_printf("taking %s as ink", light ? "light" : "dark");
}

/* Ink starts at the first contrast that stands clear of all lower ones, which keeps a faint second
 * ink and drops noise. Where there is no such gap, as with soft edges, it starts half way up. */
static int least_ink(const bool present[LEVELS])
{
    int below = 0;
    for (int level = 1; level < LEVELS; level++) {
        if (present[level] && level >= 2 * below + CLEAR_GAP)
            return level;
        if (present[level])
            below = level;
    }
    return MAX(below / 2 + 1, FAINTEST_INK);
}

/* Marks the contrasts that occur. Returns how many do. */
static int find_levels(const guint8 *contrast, size_t count, bool present[LEVELS])
{
    int levels = 0;
    for (size_t p = 0; p < count; p++) {
        levels += !present[contrast[p]];
        present[contrast[p]] = true;
    }
    return levels;
}

static RepselPicture *find_ink(const Image *image, const char *ink, char **how, GError **error)
{
    static const char *const tones[] = {"light", "dark", NULL};
    const char *const *tone = CHOICE("ink", ink, tones, error);
    if (!tone)
        return NULL;
    g_autofree guint8 *contrast = g_malloc(image_area(image));
    g_autofree char *basis = ink ? contrast_by_tone(image, tone == tones, contrast)
                                 : contrast_by_opacity(image, contrast);
    if (!basis)
        basis = contrast_by_colour(image, contrast);

    bool present[LEVELS] = {false};
    int levels = find_levels(contrast, image_area(image), present), least = least_ink(present);
    *how = levels <= 2
               ? g_strdup(basis)
               : g_strdup_printf("%s; reduced to two tones, with ink from a contrast of %d/255",
                                 basis, least);
    RepselPicture *picture = picture_new(image->width, image->height);
    for (size_t p = 0; p < image_area(image); p++)
        picture->ink[p] = contrast[p] >= least;
    return picture;
}

static RepselPicture *reduce(const RepselPicture *full, int factor, GError **error)
{
    if (factor <= 0)
        factor = MAX(full->width, full->height) > NEVER_REDUCED ? picture_lossless_factor(full) : 1;
    int least = (MAX(full->width, full->height) - 1) / PICTURE_MAX_SIDE + 1;
    if (factor < least)
        return fail_null(error, REPSEL_ERROR_INPUT,
                         "the picture is too large: %dx%d pixels after reduction, and the limit is "
                         "%d on a side; crop it, or give --scale %d or more",
                         full->width / factor, full->height / factor, PICTURE_MAX_SIDE, least);
    return picture_reduce(full, factor);
}

static char *describe_reading(const RepselPicture *picture, const Image *image, const char *how)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%dx%d pixels", picture->width, picture->height);
    if (picture->scale > 1)
        g_string_append_printf(text, " (reduced from %dx%d)", image->width, image->height);
    g_string_append_printf(text, ", %d of them ink, %s", picture_ink(picture), how);
    return g_string_free(text, FALSE);
}

RepselPicture *picture_import(GBytes *content, const RepselOptions *options, char **reading,
                              GError **error)
{
    g_autoptr(Image) image = image_decode(content, error);
    g_autofree char *how = NULL;
    g_autoptr(RepselPicture) full = image ? find_ink(image, options->ink, &how, error) : NULL;
    RepselPicture *picture = full ? reduce(full, options->scale, error) : NULL;
    if (picture)
        *reading = describe_reading(picture, image, how);
    return picture;
}
