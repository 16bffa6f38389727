#include "domain.h"
#include "file.h"

static bool read_task(RepselTask *task, const RepselOptions *options, GError **error)
{
    g_autoptr(GBytes) content = file_read(task->path, error);
    if (!content)
        return false;
    if (!task->domain)
        task->domain = domain_recognize(task->path, content, error);
    return task->domain && task->domain->read(task, content, options, error);
}

RepselTask *repsel_task_load(const char *path, const RepselOptions *options, GError **error)
{
    g_autoptr(RepselTask) task = g_new0(RepselTask, 1);
    task->path = g_strdup(path);
    if (options->domain && !(task->domain = domain_find(options->domain, error)))
        return NULL;
    if (!read_task(task, options, error)) {
        file_blame(path, error);
        return NULL;
    }
    return g_steal_pointer(&task);
}

void repsel_task_free(RepselTask *task)
{
    if (task->data)
        task->domain->free_data(task->data);
    g_free(task->reading);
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
