/* Programs that behave alike on the task are kept once, with their number. */
#include "census.h"

#include "error.h"

static constexpr double most_evaluations = 3e8; /* programs times examples */

typedef struct {
    GBytes *outputs; /* a bit an example */
    double programs;
} Behaviour;

struct Census {
    Predictor base;
    const RepselTask *task;
    GHashTable *by_outputs; /* owns the Behaviours */
    GPtrArray *surviving;
    bool *outputs; /* scratch */
};

static bool output_of(const Behaviour *behaviour, int example)
{
    const guint8 *bits = g_bytes_get_data(behaviour->outputs, NULL);
    return bits[example / 8] >> example % 8 & 1;
}

static void observe(Predictor *base, int example)
{
    Census *census = (Census *)base;
    for (guint k = census->surviving->len; k-- > 0;)
        if (output_of(census->surviving->pdata[k], example) != census->task->outputs[example])
            g_ptr_array_remove_index_fast(census->surviving, k);
}

static void update(Predictor *base, GArray *predictions)
{
    Census *census = (Census *)base;
    const RepselTask *task = census->task;
    g_autofree double *n_true = g_new0(double, task->n_examples);
    base->programs = 0;
    for (guint k = 0; k < census->surviving->len; k++) {
        const Behaviour *behaviour = census->surviving->pdata[k];
        base->programs += behaviour->programs;
        for (int e = 0; e < task->n_examples; e++)
            n_true[e] += output_of(behaviour, e) ? behaviour->programs : 0;
    }
    for (int e = 0; e < task->n_examples; e++) {
        /* With no program left, no example can rule out another. */
        float p_true = base->programs == 0 ? (float)task->outputs[e]
                                           : exact_share(base->programs, n_true[e] > 0,
                                                         n_true[e] < base->programs, n_true[e]);
        g_array_append_vals(predictions, &(RepselPrediction){e, p_true}, 1);
    }
}

static void free_census(Predictor *base)
{
    Census *census = (Census *)base;
    g_hash_table_unref(census->by_outputs);
    g_ptr_array_unref(census->surviving);
    g_free(census->outputs);
    g_free(census);
}

Census *census_new(const RepselTask *task, double n_programs, const char *advice, GError **error)
{
    if (n_programs * MAX(task->n_examples, 64) > most_evaluations)
        return fail_null(error, REPSEL_ERROR_LIMIT, "%.2g programs are too many to count; %s",
                         n_programs, advice);
    Census *census = g_new(Census, 1);
    *census = (Census){.base = {.observe = observe, .update = update, .free = free_census},
                       .task = task,
                       .by_outputs = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                           (GDestroyNotify)g_bytes_unref, g_free),
                       .surviving = g_ptr_array_new(),
                       .outputs = g_new(bool, task->n_examples)};
    return census;
}

void census_add(Census *census, const void *program)
{
    const RepselTask *task = census->task;
    task->domain->evaluate(task, program, census->outputs);
    size_t size = (task->n_examples + 7) / 8;
    guint8 *bits = g_malloc0(size);
    for (int e = 0; e < task->n_examples; e++)
        bits[e / 8] |= census->outputs[e] << e % 8;
    g_autoptr(GBytes) outputs = g_bytes_new_take(bits, size);

    Behaviour *behaviour = g_hash_table_lookup(census->by_outputs, outputs);
    if (!behaviour) {
        behaviour = g_new(Behaviour, 1);
        *behaviour = (Behaviour){g_bytes_ref(outputs), 0};
        g_hash_table_insert(census->by_outputs, behaviour->outputs, behaviour);
        g_ptr_array_add(census->surviving, behaviour);
    }
    behaviour->programs++;
}

Predictor *census_finish(Census *census)
{
    return &census->base;
}
