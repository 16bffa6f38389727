/* repsel render, given a first-order problem. */
#include "precedence/lab.h"
#include "precedence/precedence_view.h"
#include "render.h"

bool render_problem(const Arguments *arguments, GBytes *content, GError **error)
{
    const FigureArguments *figure = &arguments->figure;
    if (figure->kind || figure->steps || figure->layer || figure->size)
        return options_refuse(error, "a problem has one figure, with no steps or layers");
    RepselFile file = {arguments->operands->pdata[0], content};
    g_autoptr(Lab) lab = lab_new(file, arguments->engine.model, arguments, error);
    if (!lab || !lab_await(lab, error))
        return false;
    if (arguments->outputs->len == 0)
        lab_print(lab);
    g_autoptr(Scene) scene = precedence_view_figure(lab_docket(lab));
    for (guint k = 0; k < arguments->outputs->len; k++) {
        const char *path = arguments->outputs->pdata[k];
        g_autoptr(GBytes) output = render_medium(path, NULL) == MEDIUM_TEXT
                                       ? text_to_bytes(docket_text(lab_docket(lab)))
                                       : render_scene(scene, path, arguments, error);
        if (!output || !repsel_file_write(path, output, error))
            return false;
    }
    return true;
}
