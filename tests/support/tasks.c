#include "drawing/image.h"
#include "support.h"

RepselPicture *picture_of(const Drawing *drawing)
{
    RepselPicture *picture = picture_new(drawing->size[X], drawing->size[Y]);
    drawing_render(drawing, picture->ink);
    return picture;
}

static RepselTask *load(const char *path, RepselOptions options)
{
    g_autoptr(GError) error = NULL;
    RepselTask *task = repsel_task_load(path, &options, &error);
    if (!task)
        g_error("%s", error->message);
    return task;
}

RepselTask *task_from_art(const char *art)
{
    int width = (int)strcspn(art, "\n"), height = (int)strlen(art) / (width + 1);
    g_autofree guint8 *grey = g_malloc_n(width, height);
    for (int p = 0; p < width * height; p++)
        grey[p] = art[p + p / width] == '#' ? 255 : 0;
    g_autoptr(GBytes) png = image_encode_grey(grey, width, height, 1);
    return load(scratch_write("art.png", png), (RepselOptions){.ink = "light"});
}

RepselTask *task_from_sample(const char *name)
{
    g_autofree char *path = g_build_filename("samples", name, NULL);
    return load(path, (RepselOptions){});
}

GPtrArray *log_of_run(const RepselTask *task, RepselOptions options)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *log = repsel_run_log(task, &options, &error);
    if (!log)
        g_error("%s", error->message);
    return log;
}

RepselState *state_after(const RepselTask *task, const GPtrArray *log)
{
    RepselState *state = repsel_state_new(task);
    repsel_state_seek(state, (RepselEvent **)log->pdata, (int)log->len);
    return state;
}
