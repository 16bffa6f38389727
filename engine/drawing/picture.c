#include "drawing/picture.h"

#include "drawing/image.h"

RepselPicture *picture_new(int width, int height)
{
    RepselPicture *picture = g_new(RepselPicture, 1);
    *picture = (RepselPicture){width, height, .scale = 1, g_new0(bool, (size_t)width *height)};
    return picture;
}

void picture_free(RepselPicture *picture)
{
    g_free(picture->ink);
    g_free(picture);
}

int picture_ink(const RepselPicture *picture)
{
    int ink = 0;
    for (int p = 0; p < picture_area(picture); p++)
        ink += picture->ink[p];
    return ink;
}

static int gcd(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A factor loses nothing when it divides both sides and every place where the picture changes. */
int picture_lossless_factor(const RepselPicture *picture)
{
    int factor = gcd(picture->width, picture->height);
    const bool *ink = picture->ink;
    for (int y = 0; y < picture->height && factor > 1; y++)
        for (int x = 0; x < picture->width; x++, ink++) {
            if (x > 0 && *ink != ink[-1])
                factor = gcd(x, factor);
            if (y > 0 && *ink != ink[-picture->width])
                factor = gcd(y, factor);
        }
    return factor;
}

RepselPicture *picture_reduce(const RepselPicture *picture, int factor)
{
    RepselPicture *small =
        picture_new((picture->width - 1) / factor + 1, (picture->height - 1) / factor + 1);
    small->scale = picture->scale * MIN(factor, MAX(picture->width, picture->height));
    for (int p = 0; p < picture_area(small); p++) {
        int left = p % small->width * factor, top = p / small->width * factor, ink = 0;
        int width = MIN(factor, picture->width - left), height = MIN(factor, picture->height - top);
        for (int y = top; y < top + height; y++)
            for (int x = left; x < left + width; x++)
                ink += picture->ink[y * picture->width + x];
        small->ink[p] = 2 * ink >= width * height;
    }
    return small;
}

void picture_edges(const RepselPicture *picture, bool *edge)
{
    for (int p = 0; p < picture_area(picture); p++) {
        int x = p % picture->width, y = p / picture->width;
        edge[p] = false;
        for (int v = y - 1; v <= y + 1; v++)
            for (int u = x - 1; u <= x + 1; u++)
                if (picture_contains(picture, u, v))
                    edge[p] |= picture->ink[v * picture->width + u] != picture->ink[p];
    }
}

GBytes *repsel_picture_png(const RepselPicture *picture, int scale)
{
    g_autofree guint8 *grey = g_malloc(picture_area(picture));
    int ink = 0;
    for (int p = 0; p < picture_area(picture); p++) {
        grey[p] = picture->ink[p] ? 255 : 0;
        ink += picture->ink[p];
    }
    if (2 * ink > picture_area(picture))
        return image_encode_cut_out(grey, picture->width, picture->height, scale);
    return image_encode_grey(grey, picture->width, picture->height, scale);
}
