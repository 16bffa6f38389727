#include "drawing/formats.h"

#include <math.h>
#include <string.h>

#include "drawing/image.h"
#include "drawing/picture.h"
#include "drawing/smt.h"
#include "error.h"
#include "export.h"
#include "lines.h"

enum { BLANK = 0, NOT_CHOSEN = 128, INK = 255 };

static GBytes *write_csv(const RepselState *state)
{
    const RepselPicture *picture = state->task->data;
    GString *text = g_string_new("x,y,output,origin,probability\n");
    for (int k = 0; k < state->n_subset; k++) {
        RepselPick pick = state->subset[k];
        char probability[G_ASCII_DTOSTR_BUF_SIZE] = "";
        if (!isnan(pick.probability))
            g_ascii_formatd(probability, sizeof probability, "%.6f", pick.probability);
        g_string_append_printf(text, "%d,%d,%d,%s,%s\n", pick.example % picture->width,
                               pick.example / picture->width, picture->ink[pick.example],
                               origin_name(pick.origin), probability);
    }
    return g_string_free_to_bytes(text);
}

/* At the input file's size, so that the two line up. */
static GBytes *write_png(const RepselState *state)
{
    const RepselPicture *picture = state->task->data;
    g_autofree guint8 *grey = g_malloc(picture_area(picture));
    memset(grey, NOT_CHOSEN, picture_area(picture));
    for (int k = 0; k < state->n_subset; k++)
        grey[state->subset[k].example] = picture->ink[state->subset[k].example] ? INK : BLANK;
    return image_encode_grey(grey, picture->width, picture->height, picture->scale);
}

static GBytes *write_smt(const RepselState *state)
{
    return drawing_smt(state,
                       CHOICE("space", state->last->plan.space, drawing_spaces, NULL)->bounds);
}

const RepselFormat drawing_formats[] = {
    {REPSEL_EXPORT_RESULT, ".csv", "Subset as CSV", write_csv},
    {REPSEL_EXPORT_RESULT, ".png", "Subset as PNG", write_png},
    {REPSEL_EXPORT_RESULT, ".smt2", "Subset as SMT-LIB", write_smt},
    {0},
};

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
        if (ABS(grey - NOT_CHOSEN) > NOT_CHOSEN / 2 &&
            !add_pixel(task, x, y, grey > NOT_CHOSEN, examples, error))
            return false;
    }
    return true;
}

/* Rows before the first that starts with a digit are titles or the header. */
static bool read_csv(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    g_autoptr(GArray) lines = lines_split(content, error);
    bool headed = false;
    for (guint k = 0; lines && k < lines->len; k++) {
        const Line *line = &g_array_index(lines, Line, k);
        g_auto(GStrv) cells = line_cells(g_strdelimit(line->text, ";\t", ','), ',');
        gint64 numbers[3];
        bool read = cells && g_strv_length(cells) >= G_N_ELEMENTS(numbers);
        headed |= read && g_ascii_strcasecmp(cells[0], "x") == 0 &&
                  g_ascii_strcasecmp(cells[1], "y") == 0;
        for (size_t c = 0; read && c < G_N_ELEMENTS(numbers); c++)
            read =
                g_ascii_string_to_signed(cells[c], 10, 0, c < 2 ? G_MAXINT : 1, &numbers[c], NULL);
        bool skipped = !line->text[strspn(line->text, ", ")] ||
                       (examples->len == 0 && !g_ascii_isdigit(*line->text));
        if (read ? !add_pixel(task, numbers[0], numbers[1], numbers[2], examples, error)
                 : !skipped && !fail(error, REPSEL_ERROR_INPUT, "expected x, y and 1 or 0")) {
            g_prefix_error(error, "line %d: ", line->number);
            return false;
        }
    }
    return lines && (headed || examples->len ||
                     fail(error, REPSEL_ERROR_INPUT, "no rows of x, y and 1 or 0"));
}

bool drawing_read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error)
{
    return (image_is_png(content) ? read_png : read_csv)(task, content, examples, error);
}
