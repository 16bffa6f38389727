#include "orderings.h"

#include <string.h>

static RepselTask *parse(GBytes *content, GError **error)
{
    return repsel_task_parse("input", content, &(RepselOptions){.domain = "ordering"}, error);
}

RepselTask *ordering_try(const char *text, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    return parse(content, error);
}

RepselTask *ordering_from(const char *text)
{
    g_autoptr(GError) error = NULL;
    RepselTask *task = ordering_try(text, &error);
    if (!task)
        g_error("%s in:\n%s", error->message, text);
    return task;
}

RepselTask *ordering_generated(int n_items, guint64 seed)
{
    RepselOptions options = {.domain = "ordering", .size = n_items, .seed = seed};
    const char *extension;
    g_autoptr(GBytes) content = repsel_generate(&options, &extension, NULL);
    return parse(content, NULL);
}
