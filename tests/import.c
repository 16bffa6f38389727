/* One picture, saved in the many ways that people save pictures. */
#include <png.h>
#include <zlib.h>

#include "drawing/image.h"
#include "drawing/import.h"
#include "random.h"
#include "support/support.h"

typedef struct {
    const char *name;
    guint32 background, ink; /* 0xRRGGBBAA */
    guint32 second_ink;      /* for the lower half, if not 0 */
    int scale, noise;
    bool deep; /* 16 bits and interlaced */
    RepselOptions options;
} Form;

static const Form forms[] = {
    {"white on black", 0x000000ff, 0xffffffff, .scale = 1},
    {"black on white", 0xffffffff, 0x000000ff, .scale = 1},
    {"black on transparent black", 0x00000000, 0x000000ff, .scale = 1},
    {"translucent on transparent", 0xffffff00, 0xffffff50, .scale = 1},
    {"all of it translucent", 0xffffff60, 0x00000060, .scale = 1},
    {"dim greys", 0x646464ff, 0x6e6e6eff, .scale = 1},
    {"red on green of the same brightness", 0x008200ff, 0xff0000ff, .scale = 1},
    {"black and a pale second ink", 0xffffffff, 0x000000ff, 0xffffb0ff, .scale = 1},
    {"sixteen bits, interlaced", 0x646464ff, 0xa0a0a0ff, .scale = 1, .deep = true},
    {"enlarged", 0xfff8e0ff, 0x2040c0ff, .scale = 10},
    {"noisy", 0xe0d8c0ff, 0x000000ff, .scale = 1, .noise = 25},
    {"enlarged and noisy", 0xffffffff, 0x000000ff, .scale = 8, .noise = 50},
    {"told the ink is dark", 0xffffff00, 0x202020ff, .scale = 2, .options.ink = "dark"},
    {"told the ink is light", 0x404040ff, 0x909090ff, .scale = 3, .options.ink = "Light"},
    {"told the scale", 0xffffffff, 0x000000ff, .scale = 4, .options.scale = 4},
};

static void append(png_structp png, png_bytep bytes, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), bytes, size);
}

static GBytes *save(const RepselPicture *picture, const Form *form)
{
    int width = picture->width * form->scale, height = picture->height * form->scale;
    int sample_bytes = form->deep ? 2 : 1, row_bytes = width * CHANNELS * sample_bytes;
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autofree guint8 *samples = g_malloc_n(height, row_bytes);
    g_autofree png_bytep *rows = g_new(png_bytep, height);
    for (int y = 0; y < height; y++) {
        rows[y] = samples + y * row_bytes;
        guint32 ink = form->second_ink && 2 * y >= height ? form->second_ink : form->ink;
        for (int k = 0; k < width * CHANNELS; k++) {
            int c = k % CHANNELS, p = y / form->scale * picture->width + k / CHANNELS / form->scale;
            int value = (int)((picture->ink[p] ? ink : form->background) >> 8 * (ALPHA - c) & 0xff);
            value += c == ALPHA ? 0 : random_between(random, -form->noise, form->noise);
            memset(rows[y] + k * sample_bytes, CLAMP(value, 0, 255), sample_bytes);
        }
    }
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    png_set_IHDR(png, info, width, height, 8 * sample_bytes, PNG_COLOR_TYPE_RGBA,
                 form->deep ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

static RepselPicture *import(GBytes *file, RepselOptions options, GError **error)
{
    g_autofree char *reading = NULL;
    return picture_import(file, &options, &reading, error);
}

static RepselPicture *specimen(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    Drawing drawing = space_sample(&gallery_space, random);
    return picture_of(&drawing);
}

static void test_form(gconstpointer data)
{
    const Form *form = data;
    g_autoptr(RepselPicture) original = specimen();
    g_autoptr(GBytes) file = save(original, form);
    g_autoptr(RepselPicture) read = import(file, form->options, NULL);
    g_assert_cmpint(read->width, ==, original->width);
    g_assert_cmpint(read->scale, ==, form->scale);
    g_assert_cmpmem(read->ink, picture_area(read), original->ink, picture_area(original));
}

static char *reading_of(const guint8 *grey, int width, int height, int scale, RepselOptions options)
{
    g_autoptr(GBytes) file = image_encode_grey(grey, width, height, scale);
    g_autoptr(GError) error = NULL;
    char *reading = NULL;
    g_autoptr(RepselPicture) picture = picture_import(file, &options, &reading, &error);
    return picture ? reading : g_strdup(error->message);
}

static void test_readings(void)
{
    static const struct {
        guint8 grey[4];
        int width, height, scale;
        RepselOptions options;
        const char *expected;
    } cases[] = {
        {{0, 0, 0, 255}, 2, 2, 16, {}, "32x32 pixels, 256 of them ink, on a background of #000000"},
        {{0, 0, 0, 255}, 2, 2, 17, {}, "2x2 pixels (reduced from 34x34), 1 of them ink"},
        {{0, 0, 0, 255}, 2, 2, 17, {.scale = 1}, "34x34 pixels, 289 of them ink"},
        {{0, 0, 255, 255}, 4, 1, 10, {}, "4x1 pixels (reduced from 40x10)"},
        {{255, 0}, 2, 1, 1, {}, "1 of them ink, on a background of #000000"},
        {{255, 255, 0}, 3, 1, 1, {.ink = "light"}, "2 of them ink, taking light as ink"},
        {{255}, 1, 1, 2, {}, "0 of them ink"},
        {{255}, 1, 1, 2, {.ink = "light"}, "4 of them ink"},
        {{200, 200, 201}, 3, 1, 1, {}, "0 of them ink"},
        {{0, 0, 0, 255}, 4, 1, 2, {.scale = 3}, "3x1 pixels (reduced from 8x2), 1 of them ink"},
        {{}, 1, 1, 10, {.scale = G_MAXINT}, "1x1 pixels (reduced from 10x10)"},
        {{}, 1, 1, 1, {.ink = "blue"}, "unknown ink 'blue'; use light or dark"},
        {{}, 1, 1, 1025, {.scale = 1}, "1025x1025 pixels after reduction"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autofree char *reading = reading_of(cases[k].grey, cases[k].width, cases[k].height,
                                              cases[k].scale, cases[k].options);
        assert_contains(reading, cases[k].expected);
    }
}

static void assert_refused(GBytes *file, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselPicture) picture = import(file, (RepselOptions){}, &error);
    g_assert_null(picture);
    assert_contains(error ? error->message : NULL, cause);
}

static void test_damage(void)
{
    g_autoptr(RepselPicture) original = specimen();
    g_autoptr(GBytes) file = save(original, &forms[0]);
    gsize size = g_bytes_get_size(file);
    for (gsize at = 1; at < size; at++) {
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(file, 0, at);
        assert_refused(part, "cut off");
        guint8 *bytes = g_memdup2(g_bytes_get_data(file, NULL), size);
        bytes[at] ^= 0x10;
        g_autoptr(GBytes) spoiled = g_bytes_new_take(bytes, size);
        assert_refused(spoiled, "PNG");
    }
}

/* Only the header claims the size, so any attempt to read on would fail differently. */
static void test_huge(void)
{
    enum { IHDR = 12, SIZE = 16, CHECKSUM = 29 };
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(image_encode_grey((guint8[]){0}, 1, 1, 1));
    memcpy(file->data + SIZE, (guint32[]){GUINT32_TO_BE(2000000), GUINT32_TO_BE(50000)}, 8);
    guint32 checksum = GUINT32_TO_BE(crc32(0, file->data + IHDR, CHECKSUM - IHDR));
    memcpy(file->data + CHECKSUM, &checksum, sizeof checksum);
    g_autoptr(GBytes) content = g_bytes_new(file->data, file->len);
    assert_refused(content, "too large: 2000000x50000");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (size_t k = 0; k < G_N_ELEMENTS(forms); k++) {
        g_autofree char *name = g_strconcat("/import/", forms[k].name, NULL);
        g_test_add_data_func(name, &forms[k], test_form);
    }
    g_test_add_func("/import/readings", test_readings);
    g_test_add_func("/import/damage", test_damage);
    g_test_add_func("/import/huge", test_huge);
    return support_run();
}
