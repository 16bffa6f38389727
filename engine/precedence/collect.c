/* Tries precedences on a list of problems. What is drawn for a problem depends on its name and the
 * options alone, so neither a kill nor the number of threads or shards changes the data. */
#include <string.h>

#include "error.h"
#include "parallel.h"
#include "precedence/journal.h"
#include "precedence/list.h"
#include "precedence/prover.h"
#include "random.h"

/* A problem on which this many attempts have all done alike gets only a few in each batch. */
enum { USUAL_RUNS = 16, ENOUGH_TO_TELL = 4, FEW_RUNS = 2 };

typedef struct {
    const RepselCollection *options;
    RepselProver prover;
    const ProblemList *list;
    const char *setting, *batch;
    int runs;

    GMutex lock; /* over the rest */
    Samples *samples;
    Journal *journal;
    RepselTally tally;
    GError *failure; /* that ends the collection */
} Collector;

static bool must_stop(Collector *collector)
{
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&collector->lock);
    return collector->failure ||
           budget_cancelled(&(Budget){.cancelled = collector->prover.cancelled});
}

/* The number of the next run that the problem is due; -1 if it has had enough. */
static int next_run(const Collector *collector, const GArray *samples)
{
    g_autoptr(GArray) comparable = g_array_new(FALSE, FALSE, sizeof(Sample));
    int run = 0;
    for (guint k = 0; k < samples->len; k++) {
        const Sample *sample = &g_array_index(samples, Sample, k);
        if (sample->setting != collector->setting)
            continue;
        g_array_append_vals(comparable, sample, 1);
        run += sample->batch == collector->batch && sample->run == run;
    }
    bool is_deaf = comparable->len >= ENOUGH_TO_TELL && !samples_differ(comparable);
    return run < (is_deaf ? MIN(FEW_RUNS, collector->runs) : collector->runs) ? run : -1;
}

static void draw(const Collector *collector, const char *name, const float *costs, Sample *sample)
{
    g_autofree char *key = g_strdup_printf("%s %d %s", sample->batch, sample->run, name);
    g_autoptr(GRand) random = random_new(random_from_text(key, strlen(key)), STREAM_PRECEDENCES);
    int count = sample->n_symbols;
    sample->precedence =
        costs ? repsel_precedence_near(costs, count, collector->options->spread, random)
              : random_permutation(random, count);
}

static void keep(Collector *collector, const char *name, GArray *samples, Sample sample)
{
    g_autofree char *line = sample_line(name, &sample);
    samples_insert(samples, sample);
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&collector->lock);
    if (!collector->failure && journal_add(collector->journal, line, &collector->failure))
        collector->tally.attempts++;
}

static bool try_problem(Collector *collector, int index, GArray *samples, GError **error)
{
    const char *name = collector->list->names->pdata[index];
    g_autoptr(RepselProblem) problem = list_open(collector->list, index, &collector->prover, error);
    if (!problem || !samples_check(samples, problem, error))
        return false;
    if (problem->n_symbols < 2) /* there is but one precedence */
        return true;
    const RepselRecommender *guide = collector->options->around;
    g_autofree float *costs = guide ? repsel_recommend(guide, problem) : NULL;
    const char *digest = digest_symbols(problem);
    for (int run; (run = next_run(collector, samples)) >= 0;) {
        Sample sample = {digest, collector->setting, collector->batch, run,
                         .n_symbols = problem->n_symbols};
        draw(collector, name, costs, &sample);
        g_autofree int *precedence = sample.precedence;
        RepselAttempt attempt;
        bool ran = repsel_attempt(problem, &collector->prover, precedence, &attempt, error);
        if (ran && attempt.omitted == problem->n_symbols)
            ran = fail(
                error, REPSEL_ERROR_LIMIT,
                "the prover can be given the place of none of its %d symbols in the time allowed",
                problem->n_symbols);
        if (!ran)
            g_prefix_error(error, "%s: ", problem->path);
        if (!ran || must_stop(collector))
            return ran;
        sample.status = attempt.status;
        sample.proved = attempt.proved;
        sample.effort = attempt.effort;
        sample.work = attempt.work;
        sample.precedence = g_steal_pointer(&precedence);
        keep(collector, name, samples, sample);
    }
    return true;
}

static void visit(int place, void *data)
{
    Collector *collector = data;
    const RepselCollection *options = collector->options;
    int index = place * MAX(options->n_shards, 1) + MAX(options->shard - 1, 0);
    if (must_stop(collector))
        return;
    g_mutex_lock(&collector->lock);
    GArray *samples = samples_of(collector->samples, collector->list->names->pdata[index]);
    g_mutex_unlock(&collector->lock);
    g_autoptr(GError) error = NULL;
    if (next_run(collector, samples) >= 0)
        try_problem(collector, index, samples, &error);
    if (must_stop(collector))
        return;

    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&collector->lock);
    if (g_error_matches(error, REPSEL_ERROR, REPSEL_ERROR_PROVER) && !collector->failure) {
        collector->failure = g_steal_pointer(&error);
        return;
    }
    collector->tally.done++;
    collector->tally.failed += error != NULL;
    collector->tally.reacting += samples_differ(samples);
    if (options->report)
        options->report(&collector->tally, error, options->user_data);
}

static const char *name_batch(const RepselCollection *options)
{
    char spread[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *model = options->around ? repsel_recommender_name(options->around) : NULL;
    g_ascii_formatd(spread, sizeof spread, "%g", options->spread);
    g_autofree char *source = model ? g_strconcat(model, "~", spread, NULL) : g_strdup("random");
    g_autofree char *batch = g_strdup_printf("%s/%" G_GUINT64_FORMAT, source, options->seed);
    return g_intern_string(batch);
}

bool repsel_collect(const RepselCollection *options, RepselTally *tally, GError **error)
{
    Collector collector = {options, options->prover, .batch = name_batch(options),
                           .runs = options->runs > 0 ? options->runs : USUAL_RUNS};
    g_autoptr(ProblemList) list =
        prover_kind(&collector.prover, error) ? list_load(options->list, error) : NULL;
    g_autoptr(GHashTable) samples = samples_new();
    g_autoptr(Journal) journal = list ? journal_open(options->data, samples, error) : NULL;
    if (!journal)
        return false;
    g_autofree char *setting =
        g_strdup_printf("%s/%d", collector.prover.name, collector.prover.limit);
    collector.setting = g_intern_string(setting);
    collector.list = list;
    collector.samples = samples;
    collector.journal = journal;
    int after_first = (int)list->names->len - MAX(options->shard, 1);
    collector.tally.problems = after_first < 0 ? 0 : after_first / MAX(options->n_shards, 1) + 1;
    g_mutex_init(&collector.lock);
    for_each_in_parallel(collector.tally.problems, options->jobs, visit, &collector);
    g_mutex_clear(&collector.lock);
    *tally = collector.tally;
    if (collector.failure)
        g_propagate_error(error, collector.failure);
    return !collector.failure;
}
