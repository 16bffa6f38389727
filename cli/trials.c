#include "trials.h"

#include "console.h"
#include "parallel.h"

typedef struct {
    int task;
    RepselTrial trial;
    bool ended; /* and was not cut short */
    GError *error;
} Entry;

typedef struct {
    RepselTask *const *tasks;
    Heat heat;
    GArray *entries;
    GMutex console;
} Field;

static void clear_entry(void *entry)
{
    g_clear_error(&((Entry *)entry)->error);
}

static bool enter_methods(Field *field, int index, GError **error)
{
    const RepselTask *task = field->tasks[index];
    const char *method = field->heat.options->method;
    guint before = field->entries->len;
    const RepselContender *contender;
    for (size_t k = 0; (contender = repsel_contender_at(task, k)); k++)
        if (!method || g_ascii_strcasecmp(method, contender->method) == 0)
            g_array_append_vals(field->entries, &(Entry){index, .trial.contender = contender}, 1);
    if (field->entries->len == before)
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "no method '%s' is compared on %s",
                    method, task->path);
    return field->entries->len > before;
}

static void announce(Field *field, const Entry *entry)
{
    const Heat *heat = &field->heat;
    const char *label = entry->trial.contender->label;
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&field->console);
    if (heat->total)
        console_progress("%.30s, task %d of %d: %s", heat->title, heat->done + entry->task + 1,
                         heat->total, label);
    else
        console_progress("%s %s", heat->title, label);
}

static void run_entry(int index, void *data)
{
    Field *field = data;
    Entry *entry = &g_array_index(field->entries, Entry, index);
    const RepselOptions *options = field->heat.options;
    if (*options->cancelled)
        return;
    announce(field, entry);
    repsel_trial(field->tasks[entry->task], entry->trial.contender, options, &entry->trial,
                 &entry->error);
    entry->ended = !*options->cancelled;
}

/* A method that the task is too large for is left out, unless it was asked for by name. A task that
 * an interrupt cut short counts only if it is alone, so that every method has seen the same ones.
 */
static int gather(const Field *field, int n_tasks, GArray *trials, GError **error)
{
    Entry *first = (Entry *)field->entries->data, *end = first + field->entries->len;
    for (const Entry *entry = first; entry < end && field->heat.total; entry++)
        n_tasks = entry->ended ? n_tasks : MIN(n_tasks, entry->task);
    for (Entry *entry = first; entry < end && entry->task < n_tasks; entry++) {
        if (entry->ended && !entry->error) {
            g_array_append_val(trials, entry->trial);
        } else if (entry->error &&
                   (entry->error->code != REPSEL_ERROR_LIMIT || field->heat.options->method)) {
            g_propagate_error(error, g_steal_pointer(&entry->error));
            return -1;
        }
    }
    return n_tasks;
}

int trials_run(RepselTask *const *tasks, int n_tasks, Heat heat, GArray *trials, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    Field field = {tasks, heat, .entries = entries};
    for (int k = 0; k < n_tasks; k++)
        if (!enter_methods(&field, k, error))
            return -1;
    g_mutex_init(&field.console);
    for_each_in_parallel((int)entries->len, heat.jobs, run_entry, &field);
    g_mutex_clear(&field.console);
    console_clear_progress();
    return gather(&field, n_tasks, trials, error);
}
