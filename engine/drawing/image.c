/* This uses libpng's classic interface: the simplified one shifts greys and misreads 16-bit
 * interlaced files. */
#include "drawing/image.h"

#include <png.h>
#include <string.h>

#include "error.h"

typedef struct {
    const guint8 *next;
    gsize left;
    GError **error;
} Source;

static void on_error(png_structp png, const char *message)
{
    Source *source = png_get_error_ptr(png);
    g_set_error(source->error, REPSEL_ERROR, REPSEL_ERROR_INPUT, "damaged PNG file: %s", message);
    png_longjmp(png, 1);
}

/* Warnings concern chunks that do not bear on the pixels. */
static void on_warning(png_structp, const char *)
{
}

static void on_read(png_structp png, png_bytep into, size_t size)
{
    Source *source = png_get_io_ptr(png);
    if (size > source->left)
        png_error(png, "it is cut off");
    memcpy(into, source->next, size);
    source->next += size;
    source->left -= size;
}

bool image_is_png(GBytes *content)
{
    gsize size;
    const guint8 *bytes = g_bytes_get_data(content, &size);
    return png_sig_cmp(bytes, 0, size) == 0;
}

static void read_pixels(png_structp png, png_infop info, Image *image)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    image->pixels = g_new0(Rgba, (size_t)image->width * image->height);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < (size_t)image->height; y++)
            png_read_row(png, (png_bytep)(image->pixels + y * image->width), NULL);
    png_read_end(png, NULL);
}

static bool decode(png_structp png, png_infop info, Image *image, GError **error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    /* The size is checked below, with a better message. Text and colour profiles can be huge when
     * unpacked, and are skipped. */
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    image->width = (int)png_get_image_width(png, info);
    image->height = (int)png_get_image_height(png, info);
    if (MAX(image->width, image->height) > IMAGE_MAX_SIDE)
        return fail(error, REPSEL_ERROR_INPUT,
                    "the picture is too large: %dx%d pixels, and the limit is %d on a side",
                    image->width, image->height, IMAGE_MAX_SIDE);
    read_pixels(png, info, image);
    return true;
}

Image *image_decode(GBytes *content, GError **error)
{
    if (!image_is_png(content))
        return fail_null(error, REPSEL_ERROR_INPUT, "not a PNG file");
    Source source = {.error = error};
    source.next = g_bytes_get_data(content, &source.left);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &source, on_read);
    g_autoptr(Image) image = g_new0(Image, 1);
    bool decoded = decode(png, info, image, error);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded ? g_steal_pointer(&image) : NULL;
}

void image_free(Image *image)
{
    g_free(image->pixels);
    g_free(image);
}

static void on_write(png_structp png, png_bytep bytes, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), bytes, size);
}

/* Writing to memory can fail only for lack of it, and then libpng aborts, as GLib would. */
static GBytes *encode(const guint8 *grey, int width, int height, int scale, bool cut_out)
{
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, on_write, NULL);
    png_set_IHDR(png, info, width * scale, height * scale, 8, PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    if (cut_out)
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){.gray = 0});
    png_write_info(png, info);
    g_autofree guint8 *row = g_malloc_n(width, scale);
    for (int y = 0; y < height * scale; y++) {
        for (int x = 0; x < width * scale; x++)
            row[x] = grey[y / scale * width + x / scale];
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

GBytes *image_encode_grey(const guint8 *grey, int width, int height, int scale)
{
    return encode(grey, width, height, scale, false);
}

GBytes *image_encode_cut_out(const guint8 *grey, int width, int height, int scale)
{
    return encode(grey, width, height, scale, true);
}
