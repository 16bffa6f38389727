#include "precedence/pairs.h"

#include <math.h>
#include <string.h>

#include "nn/vector.h"

/* Against the 1 of a pair with only one proof: from a tie in effort up to this factor or more. */
static const double least_weight = 0.1, most_weight = 0.6, telling_factor = 4.5;
static const double idle_effort = 10; /* keeps 1 against 3 from seeming to be such a factor */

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

/* Finding a proof at all is what counts, and a small gain in effort is mostly luck. */
static double weigh(const Sample *better, const Sample *worse)
{
    if (!worse->proved)
        return 1;
    double gain = log((worse->effort + idle_effort) / (better->effort + idle_effort));
    return least_weight + (most_weight - least_weight) * MIN(gain / log(telling_factor), 1);
}

double pairs_loss(const GArray *samples, const float *costs, float *by_cost)
{
    g_autofree double *prices = price(samples, costs), *by_price = g_new0(double, samples->len + 1);
    double loss = 0, count = 0;
    for (guint a = 0; a < samples->len; a++)
        for (guint b = 0; b < samples->len; b++) {
            const Sample *better = sample_at(samples, a), *worse = sample_at(samples, b);
            if (!beats(better, worse))
                continue;
            float logit = (float)(prices[b] - prices[a]);
            double weight = weigh(better, worse), slope = weight * (sigmoid(logit) - 1);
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
