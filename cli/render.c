/* repsel render: draws the program in a result. */
#include "commands.h"
#include "drawing_svg.h"
#include "text.h"

enum { MOST_SIDE = 16384 };

static GBytes *write_png(const RepselDrawing *drawing, int scale)
{
    g_autofree bool *ink = g_new(bool, (size_t)drawing->size[0] * drawing->size[1]);
    repsel_drawing_render(drawing, ink);
    return repsel_picture_png(&(RepselPicture){drawing->size[0], drawing->size[1], 1, ink}, scale);
}

static GBytes *write_svg(const RepselDrawing *drawing, int scale)
{
    return text_to_bytes(drawing_svg(drawing, scale));
}

static GBytes *write_code(const RepselDrawing *drawing, int scale G_GNUC_UNUSED)
{
    return text_to_bytes(repsel_drawing_text(drawing));
}

typedef GBytes *(*Writer)(const RepselDrawing *drawing, int scale);

static Writer writer_for(const char *path, GError **error)
{
    static const Writer writers[] = {write_png, write_svg, write_code};
    int index = extension_among(path, (const char *[]){".png", ".svg", ".txt", NULL}, error);
    return index < 0 ? NULL : writers[index];
}

ExitCode command_render(const Arguments *arguments)
{
    const char *input = arguments->operands->pdata[0];
    const GPtrArray *outputs = arguments->outputs;
    if (outputs->len == 0) {
        console_say("name a file to draw in, as in '-o picture.png' or '-o picture.svg'");
        return EXIT_BAD_INPUT;
    }
    g_autoptr(GError) error = NULL;
    for (guint k = 0; k < outputs->len; k++)
        if (!writer_for(outputs->pdata[k], &error) ||
            !repsel_file_check(outputs->pdata[k], input, &error))
            return console_fail(error);
    g_autoptr(RepselDrawing) drawing = repsel_drawing_load(input, &error);
    if (!drawing)
        return console_fail(error);
    int scale = MAX(arguments->engine.scale, 1);
    if (scale > MOST_SIDE / MAX(drawing->size[0], drawing->size[1])) {
        console_say("at --scale %d the picture would pass %d pixels on a side", scale, MOST_SIDE);
        return EXIT_BAD_INPUT;
    }
    for (guint k = 0; k < outputs->len; k++) {
        g_autoptr(GBytes) content = writer_for(outputs->pdata[k], NULL)(drawing, scale);
        if (!repsel_file_write(outputs->pdata[k], content, &error))
            return console_fail(error);
    }
    return EXIT_DONE;
}
