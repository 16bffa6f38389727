#include "domain.h"
#include "error.h"
#include "file.h"

static bool check_files(const RepselTask *task, GError **error)
{
    const char *second = task->domain->second_file;
    if (second && task->n_files == 1)
        return fail(error, REPSEL_ERROR_INPUT, "a %s needs its %s, named after it",
                    task->domain->terms.name, second);
    return second || task->n_files == 1 ||
           fail(error, REPSEL_ERROR_INPUT, "not a sketch, so it takes no second file such as %s",
                task->files[1].path);
}

/* A table that is named before its sketch can mean only one thing. */
static void put_in_order(RepselFile *files)
{
    const RepselDomain *earlier = domain_recognize(files[0].path, files[0].content, NULL);
    if (earlier && earlier->second_file)
        return; /* to recognize a long table would take longer than to read it */
    const RepselDomain *later = domain_recognize(files[1].path, files[1].content, NULL);
    if (later && later->second_file) {
        RepselFile first = files[1];
        files[1] = files[0];
        files[0] = first;
    }
}

RepselTask *repsel_task_read(const RepselFile *files, int count, const RepselOptions *options,
                             GError **error)
{
    g_return_val_if_fail(count >= 1 && count <= REPSEL_MOST_FILES, NULL);
    g_autoptr(RepselTask) task = g_new(RepselTask, 1);
    *task = (RepselTask){.n_files = count, .ink = g_strdup(options->ink), .scale = options->scale};
    for (int k = 0; k < count; k++)
        task->files[k] = (RepselFile){g_strdup(files[k].path), g_bytes_ref(files[k].content)};
    if (count > 1)
        put_in_order(task->files);
    task->path = task->files[0].path;
    GBytes *content = task->files[0].content;
    task->domain = options->domain ? domain_find(options->domain, error)
                                   : domain_recognize(task->path, content, error);
    bool readable = task->domain && check_files(task, error);
    if (readable && task->domain->read(task, content, options, error))
        return g_steal_pointer(&task);
    if (!readable || count == 1)
        file_blame(task->path, error);
    return NULL;
}

RepselTask *repsel_task_parse(const char *name, GBytes *content, const RepselOptions *options,
                              GError **error)
{
    return repsel_task_read(&(RepselFile){name, content}, 1, options, error);
}

RepselTask *repsel_task_load(const char *path, const RepselOptions *options, GError **error)
{
    g_autoptr(GBytes) content = repsel_file_read(path, error);
    if (content && repsel_is_recording(content))
        return fail_null(error, REPSEL_ERROR_INPUT,
                         "%s: this is a recorded run, which repsel-tui replays", path);
    return content ? repsel_task_parse(path, content, options, error) : NULL;
}

RepselTask *repsel_sketch_load(const char *sketch, const char *table, const RepselOptions *options,
                               GError **error)
{
    g_autoptr(GBytes) script = repsel_file_read(sketch, error);
    g_autoptr(GBytes) rows = script ? repsel_file_read(table, error) : NULL;
    RepselFile files[] = {{sketch, script}, {table, rows}};
    return rows ? repsel_task_read(files, G_N_ELEMENTS(files), options, error) : NULL;
}

void repsel_task_free(RepselTask *task)
{
    if (task->data)
        task->domain->free_data(task->data);
    g_free(task->reading);
    g_free(task->ink);
    g_free(task->contradiction);
    for (int k = 0; k < task->n_files; k++) {
        g_free((char *)task->files[k].path);
        g_bytes_unref(task->files[k].content);
    }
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
