#include "experiment.h"

#include <math.h>

#include "table.h"

Experiment *experiment_new(const char *title)
{
    Experiment *experiment = g_new(Experiment, 1);
    *experiment =
        (Experiment){g_strdup(title), .trials = g_array_new(FALSE, FALSE, sizeof(RepselTrial))};
    return experiment;
}

void experiment_free(Experiment *experiment)
{
    g_free(experiment->title);
    g_array_unref(experiment->trials);
    g_free(experiment);
}

static int ascending(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Between the two nearest ranks. */
static double quantile(const GArray *sorted, double share)
{
    double rank = share * (sorted->len - 1),
           below = g_array_index(sorted, double, (guint)floor(rank));
    return below +
           (rank - floor(rank)) * (g_array_index(sorted, double, (guint)ceil(rank)) - below);
}

static Summary summarize(const GArray *trials, const RepselContender *contender)
{
    Summary summary = {.method = contender->label};
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint k = 0; k < trials->len; k++) {
        const RepselTrial *trial = &g_array_index(trials, RepselTrial, k);
        if (trial->contender != contender)
            continue;
        summary.tasks++;
        summary.solved += trial->status == REPSEL_SOLVED;
        summary.representative += trial->representative == REPSEL_YES;
        summary.unproved += trial->representative == REPSEL_UNPROVED;
        summary.first_right += trial->status == REPSEL_SOLVED && trial->subset == trial->selected;
        summary.selected += trial->selected;
        summary.subset += trial->subset;
        summary.mean += trial->seconds.total;
        g_array_append_val(times, trial->seconds.total);
    }
    g_array_sort(times, ascending);
    summary.selected /= summary.tasks;
    summary.subset /= summary.tasks;
    summary.mean /= summary.tasks;
    summary.median = quantile(times, 0.5);
    summary.p95 = quantile(times, 0.95);
    return summary;
}

GArray *experiment_summarize(const Experiment *experiment)
{
    GArray *summaries = g_array_new(FALSE, FALSE, sizeof(Summary));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint k = 0; k < experiment->trials->len; k++) {
        const RepselContender *contender =
            g_array_index(experiment->trials, RepselTrial, k).contender;
        if (g_hash_table_add(seen, (gpointer)contender)) {
            Summary summary = summarize(experiment->trials, contender);
            g_array_append_val(summaries, summary);
        }
    }
    return summaries;
}

static void add_row(Table *table, const Summary *summary)
{
    table_add(table, "%s", summary->method);
    table_add(table, "%d/%d", summary->solved, summary->tasks);
    table_add(table, "%.2f", 1000 * summary->mean);
    table_add(table, "%.2f", 1000 * summary->median);
    table_add(table, "%.2f", 1000 * summary->p95);
    table_add(table, "%.1f", summary->selected);
    table_add(table, "%.1f", summary->subset);
    table_add(table, "%.0f%%", 100.0 * summary->first_right / summary->tasks);
    table_add(table, "%s%.0f%%", summary->unproved ? ">=" : "",
              floor(100.0 * summary->representative / summary->tasks));
}

char *experiment_text(const Experiment *experiment)
{
    g_autoptr(GArray) summaries = experiment_summarize(experiment);
    g_autoptr(Table) table =
        table_new((const char *[]){"method", "solved", "mean ms", "median", "p95", "picks", "all",
                                   "1st right", "repr.", NULL});
    for (guint k = 0; k < summaries->len; k++)
        add_row(table, &g_array_index(summaries, Summary, k));
    g_autofree char *rows = table_text(table);
    return g_strdup_printf("%s: %d tasks of %.0f examples on average\n\n%s", experiment->title,
                           experiment->tasks, experiment->examples / MAX(experiment->tasks, 1),
                           rows);
}

cJSON *trial_json(const RepselTrial *trial)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "method", trial->contender->label);
    cJSON_AddStringToObject(json, "status", repsel_status_name(trial->status));
    cJSON_AddNumberToObject(json, "selected", trial->selected);
    cJSON_AddNumberToObject(json, "counterexamples", trial->counterexamples);
    cJSON_AddNumberToObject(json, "subset", trial->subset);
    cJSON_AddNumberToObject(json, "solver_calls", trial->solver_calls);
    json_add_claim(json, "representative", trial->representative);
    json_add_seconds(json, &trial->seconds);
    return json;
}

static cJSON *summary_json(const Summary *summary)
{
    const struct {
        const char *name;
        double value;
    } figures[] = {
        {"tasks", summary->tasks},
        {"solved", summary->solved},
        {"representative", summary->representative},
        {"unproved", summary->unproved},
        {"first_right", summary->first_right},
        {"mean_selected", summary->selected},
        {"mean_subset", summary->subset},
        {"mean_seconds", summary->mean},
        {"median_seconds", summary->median},
        {"p95_seconds", summary->p95},
    };
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "method", summary->method);
    for (size_t k = 0; k < G_N_ELEMENTS(figures); k++)
        json_add_rounded(json, figures[k].name, figures[k].value);
    return json;
}

cJSON *experiment_json(const Experiment *experiment)
{
    g_autofree char *title = g_utf8_make_valid(experiment->title, -1);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "title", title);
    cJSON_AddNumberToObject(json, "tasks", experiment->tasks);
    json_add_rounded(json, "mean_examples", experiment->examples / MAX(experiment->tasks, 1));
    cJSON *methods = cJSON_AddArrayToObject(json, "methods");
    g_autoptr(GArray) summaries = experiment_summarize(experiment);
    for (guint k = 0; k < summaries->len; k++)
        cJSON_AddItemToArray(methods, summary_json(&g_array_index(summaries, Summary, k)));
    return json;
}
