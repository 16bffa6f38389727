#include "domain.h"
#include "error.h"
#include "file.h"

RepselTask *repsel_task_parse(const char *name, GBytes *content, const RepselOptions *options,
                              GError **error)
{
    g_autoptr(RepselTask) task = g_new0(RepselTask, 1);
    task->path = g_strdup(name);
    task->content = g_bytes_ref(content);
    task->ink = g_strdup(options->ink);
    task->scale = options->scale;
    task->domain = options->domain ? domain_find(options->domain, error)
                                   : domain_recognize(name, content, error);
    if (task->domain && task->domain->read(task, content, options, error))
        return g_steal_pointer(&task);
    file_blame(name, error);
    return NULL;
}

RepselTask *repsel_task_load(const char *path, const RepselOptions *options, GError **error)
{
    g_autoptr(GBytes) content = repsel_file_read(path, error);
    if (content && repsel_is_recording(content))
        return fail_null(error, REPSEL_ERROR_INPUT,
                         "%s: this is a recorded run, which repsel-tui replays", path);
    return content ? repsel_task_parse(path, content, options, error) : NULL;
}

void repsel_task_free(RepselTask *task)
{
    if (task->data)
        task->domain->free_data(task->data);
    g_free(task->reading);
    g_free(task->ink);
    g_free(task->contradiction);
    g_clear_pointer(&task->content, g_bytes_unref);
    g_free(task->path);
    g_free(task);
}

char *repsel_task_describe(const RepselTask *task, int example)
{
    return task->domain->describe(task, example);
}

const RepselTerms *repsel_task_terms(const RepselTask *task)
{
    return &task->domain->terms;
}
