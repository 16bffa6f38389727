#include "paint_file.h"

#include <unistd.h>

static RepselTask *read_back(const RepselPicture *picture, RepselOptions options, GError **error)
{
    g_autoptr(GBytes) png = repsel_picture_png(picture, 1);
    return repsel_task_parse("painting", png, &options, error);
}

RepselTask *paint_file_task(const RepselPicture *picture, GError **error)
{
    return read_back(picture, (RepselOptions){.ink = "light", .scale = 1}, error);
}

const char *paint_file_caveat(const RepselPicture *picture)
{
    g_autoptr(RepselTask) task = read_back(picture, (RepselOptions){}, NULL);
    const RepselPicture *read = task->data;
    if (read->ink[0] != picture->ink[0])
        return " It is all ink, so read it with --ink light --scale 1.";
    return read->scale > 1 ? " Read it with --scale 1, or it will be reduced." : "";
}

char *paint_file_rescue(const RepselPicture *picture, GError **error)
{
    g_autofree char *path = NULL;
    int fd = g_file_open_tmp("painting-XXXXXX.png", &path, error);
    if (fd < 0)
        return NULL;
    close(fd);
    g_autoptr(GBytes) png = repsel_picture_png(picture, 1);
    return repsel_file_write(path, png, error) ? g_steal_pointer(&path) : NULL;
}
