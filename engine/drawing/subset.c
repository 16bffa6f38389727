#include "drawing/subset.h"

#include <string.h>

#include "drawing/formats.h"
#include "drawing/image.h"
#include "drawing/picture.h"
#include "error.h"
#include "lines.h"

static bool add_pixel(const RepselTask *task, gint64 x, gint64 y, bool ink, GArray *examples,
                      GError **error)
{
    const RepselPicture *picture = task->data;
    if (x >= picture->width || y >= picture->height || picture->ink[y * picture->width + x] != ink)
        return fail(error, REPSEL_ERROR_INPUT, "%s has no %s pixel at (%d,%d)", task->path,
                    ink ? "ink" : "blank", (int)x, (int)y);
    g_array_append_vals(examples, &(int){(int)(y * picture->width + x)}, 1);
    return true;
}

static bool read_png(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    const RepselPicture *picture = task->data;
    g_autoptr(Image) image = image_decode(content, error);
    if (!image)
        return false;
    int scale = image->width / picture->width;
    if (image->width != scale * picture->width || image->height != scale * picture->height)
        return fail(error, REPSEL_ERROR_INPUT, "its size is no multiple of the picture's, %dx%d",
                    picture->width, picture->height);
    for (int p = 0; p < picture_area(picture); p++) {
        int x = p % picture->width, y = p / picture->width;
        int grey = image->pixels[(y * scale + scale / 2) * image->width + x * scale + scale / 2]
                       .channel[GREEN];
        if (ABS(grey - GREY_NOT_CHOSEN) > GREY_NOT_CHOSEN / 2 &&
            !add_pixel(task, x, y, grey > GREY_NOT_CHOSEN, examples, error))
            return false;
    }
    return true;
}

enum { FIELDS = 3 };

/* If the cells are a header, notes which column holds x, y and the output. */
static bool read_header(GStrv cells, guint columns[FIELDS])
{
    static const char *const names[FIELDS] = {"x", "y", "output"};
    guint found[FIELDS] = {G_MAXUINT, G_MAXUINT, 2};
    for (guint c = 0; cells[c]; c++)
        for (int f = 0; f < FIELDS; f++)
            found[f] = g_ascii_strcasecmp(cells[c], names[f]) == 0 ? c : found[f];
    if (found[0] == G_MAXUINT || found[1] == G_MAXUINT)
        return false;
    memcpy(columns, found, sizeof found);
    return true;
}

static bool read_row(const RepselTask *task, GStrv cells, const guint columns[FIELDS],
                     GArray *examples, GError **error)
{
    gint64 numbers[FIELDS];
    for (int f = 0; f < FIELDS; f++)
        if (!cells || columns[f] >= g_strv_length(cells) ||
            !g_ascii_string_to_signed(cells[columns[f]], 10, 0, f < 2 ? G_MAXINT : 1, &numbers[f],
                                      NULL))
            return fail(error, REPSEL_ERROR_INPUT, "expected x, y and 1 or 0");
    return add_pixel(task, numbers[0], numbers[1], numbers[2], examples, error);
}

/* The rows begin after the header, or at the first line that starts with a digit. */
static bool read_csv(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    g_autoptr(GArray) lines = lines_split(content, error);
    if (!lines)
        return false;
    bool begun = false;
    guint columns[FIELDS] = {0, 1, 2};
    for (guint k = 0; k < lines->len; k++) {
        const Line *line = &g_array_index(lines, Line, k);
        g_auto(GStrv) cells = line_cells(g_strdelimit(line->text, ";\t", ','), ',');
        bool header = cells && read_header(cells, columns),
             empty = !line->text[strspn(line->text, ", ")];
        begun |= header || g_ascii_isdigit(line->text[*line->text == '"']);
        if (begun && !header && !empty && *line->text != '#' &&
            !read_row(task, cells, columns, examples, error)) {
            g_prefix_error(error, "line %d: ", line->number);
            return false;
        }
    }
    return begun || fail(error, REPSEL_ERROR_INPUT, "no rows of x, y and 1 or 0");
}

bool drawing_read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    return (image_is_png(content) ? read_png : read_csv)(task, content, examples, error);
}
