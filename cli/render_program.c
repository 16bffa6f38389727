/* repsel render, given a result or a program. */
#include "drawing/drawing_svg.h"
#include "figure/figure.h"
#include "render.h"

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

static GBytes *write_code(const RepselDrawing *drawing, int)
{
    return text_to_bytes(repsel_drawing_text(drawing));
}

typedef GBytes *(*Writer)(const RepselDrawing *drawing, int scale);

static bool write_drawing(const Arguments *arguments, const RepselDrawing *drawing, GError **error)
{
    static const Writer writers[] = {
        [MEDIUM_PNG] = write_png, [MEDIUM_SVG] = write_svg, [MEDIUM_TEXT] = write_code};
    int scale = MAX(arguments->figure.scale, 1);
    if (scale > MOST_SIDE / MAX(drawing->size[0], drawing->size[1]))
        return options_refuse(error, "at --scale %d the picture would pass %d pixels on a side",
                              scale, MOST_SIDE);
    if (arguments->figure.theme)
        return options_refuse(error, "a drawing's program is white on black, and takes no --theme");
    for (guint k = 0; k < arguments->outputs->len; k++) {
        const char *path = arguments->outputs->pdata[k];
        g_autoptr(GBytes) content = writers[render_medium(path, NULL)](drawing, scale);
        if (!repsel_file_write(path, content, error))
            return false;
    }
    return true;
}

static bool write_graph(const Arguments *arguments, const Scene *scene, GError **error)
{
    for (guint k = 0; k < arguments->outputs->len; k++) {
        const char *path = arguments->outputs->pdata[k];
        g_autoptr(GBytes) content = render_scene(scene, path, arguments, error);
        if (!content || !repsel_file_write(path, content, error))
            return false;
    }
    return true;
}

static bool check_request(const Arguments *arguments, bool graph, GError **error)
{
    const FigureArguments *figure = &arguments->figure;
    if (figure->kind || figure->steps || figure->layer || figure->size || arguments->new_run)
        return options_refuse(
            error, "a result holds no steps; for a figure of a run, give its input or a recording");
    if (arguments->outputs->len == 0)
        return options_refuse(error,
                              "name a file to draw in, as in '-o picture.png' or '-o picture.svg'");
    for (guint k = 0; k < arguments->outputs->len; k++) {
        const char *path = arguments->outputs->pdata[k];
        if (render_medium(path, NULL) == (graph ? MEDIUM_TEXT : MEDIUM_PDF))
            return options_refuse(error,
                                  "cannot write %s: this program is drawn as .png, .svg or %s",
                                  path, graph ? ".pdf" : ".txt");
    }
    return true;
}

bool render_program(const Arguments *arguments, GBytes *content, GError **error)
{
    gsize size;
    const char *text = g_bytes_get_data(content, &size);
    g_autoptr(cJSON) json = cJSON_ParseWithLength(text, size);
    const cJSON *program =
        cJSON_HasObjectItem(json, "program") ? cJSON_GetObjectItem(json, "program") : json;
    bool filling = cJSON_IsObject(cJSON_GetObjectItem(program, "holes"));
    bool graph = filling || cJSON_HasObjectItem(program, "order") ||
                 cJSON_HasObjectItem(program, "transitions");
    if (cJSON_IsNull(program))
        return options_refuse(error, "this result holds no program; draw its input or a recording");
    if (!check_request(arguments, graph, error))
        return false;
    g_autoptr(Scene) scene = filling ? figure_filling(program, cJSON_GetObjectItem(json, "subset"))
                             : graph ? figure_result(program, error)
                                     : NULL;
    g_autoptr(RepselDrawing) drawing = graph ? NULL : repsel_drawing_parse(text, size, error);
    if (!scene && !drawing) {
        const char *input = arguments->operands->pdata[0];
        g_prefix_error(error, "%s: ", g_str_equal(input, "-") ? "standard input" : input);
        return false;
    }
    return scene ? write_graph(arguments, scene, error) : write_drawing(arguments, drawing, error);
}
