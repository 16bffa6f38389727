/* repsel render: draws a run, a first-order problem, or the program in a result. */
#include "render.h"

#include "outputs.h"
#include "shelf.h"

int render_medium(const char *path, GError **error)
{
    return extension_among(path, (const char *[]){".png", ".svg", ".pdf", ".txt", NULL}, error);
}

int render_choice(const char *option, const char *value, const char *const *names, GError **error)
{
    for (int k = 0; names[k]; k++)
        if (g_str_equal(names[k], value))
            return k;
    g_autofree char *known = g_strjoinv(", ", (char **)names);
    options_refuse(error, "--%s takes one of %s, not '%s'", option, known, value);
    return -1;
}

static int palette_of(const Arguments *arguments, GError **error)
{
    static const char *const names[] = {[PALETTE_LIGHT] = "light", [PALETTE_DARK] = "dark", NULL};
    const char *theme = arguments->figure.theme;
    return theme ? render_choice("theme", theme, names, error) : PALETTE_LIGHT;
}

GBytes *render_scene(const Scene *scene, const char *path, const Arguments *arguments,
                     GError **error)
{
    Finish finish = {render_medium(path, NULL), palette_of(arguments, NULL),
                     arguments->figure.scale};
    return painter_paint(scene, finish, error);
}

static bool check_outputs(const Arguments *arguments, GError **error)
{
    for (guint k = 0; k < arguments->outputs->len; k++) {
        const char *path = arguments->outputs->pdata[k];
        if (render_medium(path, error) < 0 || !outputs_spare_inputs(path, arguments, error))
            return false;
    }
    return palette_of(arguments, error) >= 0;
}

/* Results and programs are JSON objects, and of the other files only a recording starts like one.
 */
static bool holds_program(GBytes *content)
{
    gsize size;
    const char *text = g_bytes_get_data(content, &size);
    g_autofree char *start = g_strndup(text, MIN(size, 256));
    return g_regex_match_simple("^(\\xef\\xbb\\xbf)?\\s*{\\s*[\"}]", start, G_REGEX_RAW, 0) &&
           !repsel_is_recording(content);
}

ExitCode command_render(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) content = check_outputs(arguments, &error)
                                    ? shelf_or_file_read(arguments->operands->pdata[0], &error)
                                    : NULL;
    if (!content)
        return console_fail(error);
    bool is_problem = repsel_is_problem(arguments->operands->pdata[0], content);
    bool done = (is_problem               ? render_problem
                 : holds_program(content) ? render_program
                                          : render_run)(arguments, content, &error);
    return done ? EXIT_DONE : console_fail(error);
}
