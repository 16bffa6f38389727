/* Each other item reports how it stands to the pair, and the reports are summed, so that neither
 * the names nor the number of the items matter. The MLP "pair" reads the logarithms of those sums
 * twice, once from each side of the pair. The logit is the difference of the two readings, which
 * makes the chances of `a < b` and `b < a` add up to 1. */
#include "ordering/network.h"

#include <math.h>

enum { FEATURES = 7, READINGS = 2 };

void order_network_declare(Weights *weights, GRand *random)
{
    mlp_declare(weights, "pair", (const int[]){FEATURES, 32, 16, 1, 0}, random);
}

Mlp *order_network_new(const Weights *weights, GError **error)
{
    return mlp_new(weights, "pair", FEATURES, 1, error);
}

/* Near -1 to 1 for tasks of ordinary size. */
static float squash(int count)
{
    return logf((float)count + 1) / 2 - 1;
}

static void write_features(Surroundings around, int side, float *row)
{
    const int counts[FEATURES] = {around.below_only[side],  around.above_only[side],
                                  around.below_only[!side], around.above_only[!side],
                                  around.below_both,        around.above_both,
                                  around.unrelated};
    for (int f = 0; f < FEATURES; f++)
        row[f] = squash(counts[f]);
}

void order_network_forward(Mlp *network, const Closure *known, const RepselRelation *pairs,
                           int count, float *logits)
{
    float *row = mlp_input(network, count * READINGS);
    for (int k = 0; k < count; k++) {
        Surroundings around = closure_surroundings(known, pairs[k].left, pairs[k].right);
        for (int side = 0; side < READINGS; side++, row += FEATURES)
            write_features(around, side, row);
    }
    const float *readings = mlp_forward(network);
    for (int k = 0; k < count; k++)
        logits[k] = readings[k * READINGS] - readings[k * READINGS + 1];
}

void order_network_backward(Mlp *network, const float *by_logit, int count, float *gradient)
{
    g_autofree float *by_reading = g_new(float, (size_t)count *READINGS);
    for (int k = 0; k < count; k++) {
        by_reading[k * READINGS] = by_logit[k];
        by_reading[k * READINGS + 1] = -by_logit[k];
    }
    mlp_backward(network, by_reading, gradient);
}
