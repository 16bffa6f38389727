#include "precedence/pairs.h"

#include <math.h>
#include <string.h>

#include "nn/vector.h"

double knob(const char *name, double usual);
double knob(const char *name, double usual)
{
    const char *v = g_getenv(name);
    return v ? g_ascii_strtod(v, NULL) : usual;
}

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
static double weigh(const Sample *better, const Sample *worse, double least, double most)
{
    if (!worse->proved)
        return 1;
    double gain = log((worse->effort + 10.0) / (better->effort + 10.0));
    return least + (most - least) * MIN(gain / 1.5, 1);
}

double pairs_loss(const GArray *samples, const float *costs, float *by_cost)
{
    g_autofree double *prices = price(samples, costs), *by_price = g_new0(double, samples->len + 1);
    double loss = 0, count = 0;
    double least = knob("LEAST", 0.1), most = knob("MOST", 0.6), cross = knob("CROSS", 1),
           offset = knob("OFFSET", 0), prior = knob("PRIOR", 0);
    for (guint a = 0; a < samples->len; a++)
        for (guint b = 0; b < samples->len; b++) {
            const Sample *better = sample_at(samples, a), *worse = sample_at(samples, b);
            if (!beats(better, worse))
                continue;
            bool same = better->batch == worse->batch;
            float logit = (float)(prices[b] - prices[a] -
                                  (same ? offset * (worse->expected - better->expected) : 0));
            double share = same ? 1 : cross, weight = share * weigh(better, worse, least, most);
            loss += weight * cross_entropy(logit, 1);
            by_price[b] += weight * (sigmoid(logit) - 1);
            by_price[a] -= weight * (sigmoid(logit) - 1);
            count += share;
        }
    count = MAX(count + prior * samples->len * samples->len / 2, 1);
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
