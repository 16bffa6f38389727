#include "precedence/pairs.h"

#include <math.h>
#include <string.h>

#include "nn/vector.h"

/* A count that tells two attempts apart. Their pair weighs from `least`, when the counts are nearly
 * equal, up to `most`, when one is `telling` times the other. */
typedef struct {
    double least, most, telling;
    double idle; /* is added to both, which keeps 1 against 3 from seeming to be such a factor */
} Yardstick;

static const Yardstick less_work = {0, 1, 6, 3000}, less_effort = {0.1, 0.6, 4.5, 10};
/* Of two failures, the one that got through more clauses within the limit was the less prolific. */
static const Yardstick more_progress = {0, 0.3, G_E, 1};

static const Sample *sample_at(const GArray *samples, guint k)
{
    return &g_array_index(samples, Sample, k);
}

static double *price(const GArray *samples, const float *costs)
{
    double *prices = g_new(double, samples->len + 1);
    for (guint k = 0; k < samples->len; k++)
        prices[k] = repsel_precedence_cost(costs, sample_at(samples, k)->precedence,
                                           sample_at(samples, k)->n_symbols);
    return prices;
}

static bool beats(const Sample *a, const Sample *b)
{
    return a->setting == b->setting && sample_compare(a, b) < 0;
}

static bool ran_out(const Sample *sample)
{
    return g_str_equal(sample->status, "ResourceOut");
}

static double measure(Yardstick yardstick, int lower, int higher)
{
    if (lower < 0 || lower >= higher)
        return 0;
    double gain =
        log((higher + yardstick.idle) / (lower + yardstick.idle)) / log(yardstick.telling);
    return yardstick.least + (yardstick.most - yardstick.least) * MIN(gain, 1);
}

/* How much it counts that `a` did better than `b`; 0 if it did not. Finding a proof at all counts
 * most, and a small gain is mostly luck. */
static double weigh(const Sample *a, const Sample *b)
{
    if (a->setting != b->setting)
        return 0;
    if (a->proved != b->proved)
        return a->proved;
    if (!a->proved)
        return ran_out(a) && ran_out(b) ? measure(more_progress, b->effort, a->effort) : 0;
    return a->work && b->work ? measure(less_work, a->work, b->work)
                              : measure(less_effort, a->effort, b->effort);
}

double pairs_loss(const GArray *samples, const float *costs, float *by_cost)
{
    g_autofree double *prices = price(samples, costs), *by_price = g_new0(double, samples->len + 1);
    double loss = 0, count = 0;
    for (guint a = 0; a < samples->len; a++)
        for (guint b = 0; b < samples->len; b++) {
            double weight = weigh(sample_at(samples, a), sample_at(samples, b));
            if (weight == 0)
                continue;
            float logit = (float)(prices[b] - prices[a]);
            double slope = weight * (sigmoid(logit) - 1);
            loss += weight * cross_entropy(logit, 1);
            by_price[b] += slope;
            by_price[a] -= slope;
            count++;
        }
    count = MAX(count, 1);
    if (by_cost) {
        int n = sample_at(samples, 0)->n_symbols;
        memset(by_cost, 0, n * sizeof(float));
        for (guint k = 0; k < samples->len; k++)
            for (int place = 0; place < n; place++)
                by_cost[sample_at(samples, k)->precedence[place]] +=
                    (float)(by_price[k] / count * 2 * (place + 1) / (n * (n + 1.0)));
    }
    return loss / count;
}

double pairs_accuracy(const GArray *samples, const float *costs)
{
    g_autofree double *prices = price(samples, costs);
    double right = 0, count = 0;
    for (guint a = 0; a < samples->len; a++)
        for (guint b = 0; b < samples->len; b++) {
            const Sample *better = sample_at(samples, a), *worse = sample_at(samples, b);
            if (beats(better, worse) && sample_is_random(better) && sample_is_random(worse)) {
                bool tie = fabs(prices[a] - prices[b]) <= 1e-9 * fabs(prices[a]);
                right += tie ? 0.5 : prices[a] < prices[b];
                count++;
            }
        }
    return count ? right / count : NAN;
}
