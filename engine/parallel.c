#include "parallel.h"

#include <glib.h>
#include <stdatomic.h>

typedef struct {
    void (*work)(int index, void *data);
    void *data;
    int count;
    atomic_int next;
} Errands;

static gpointer run_errands(gpointer data)
{
    Errands *errands = data;
    for (int index; (index = atomic_fetch_add(&errands->next, 1)) < errands->count;)
        errands->work(index, errands->data);
    return NULL;
}

void for_each_in_parallel(int count, int jobs, void (*work)(int index, void *data), void *data)
{
    Errands errands = {work, data, count, 0};
    int n_helpers = MIN(jobs > 0 ? jobs : (int)g_get_num_processors(), count) - 1;
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    /* If the system has no more threads to give, those so far do the work. */
    for (GThread *helper; (int)helpers->len < n_helpers &&
                          (helper = g_thread_try_new("errands", run_errands, &errands, NULL));)
        g_ptr_array_add(helpers, helper);
    run_errands(&errands);
    for (guint k = 0; k < helpers->len; k++)
        g_thread_join(helpers->pdata[k]);
}
