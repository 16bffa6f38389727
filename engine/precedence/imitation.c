#include "precedence/imitation.h"

float *imitation_target(RepselRecommender *const *teachers, int count, const RepselProblem *problem)
{
    float *target = g_new0(float, problem->n_symbols);
    for (int k = 0; k < count; k++) {
        g_autofree float *costs = repsel_recommend(teachers[k], problem);
        for (int s = 0; s < problem->n_symbols; s++)
            target[s] += costs[s] / (float)count;
    }
    return target;
}

static double mean_of(const float *values, int count)
{
    double sum = 0;
    for (int k = 0; k < count; k++)
        sum += values[k];
    return sum / count;
}

double imitation_loss(const float *target, const float *costs, int n_symbols, float *by_cost)
{
    double centre = mean_of(target, n_symbols), shift = mean_of(costs, n_symbols) - centre;
    /* A network's costs grow as the root of their number. A target much flatter than that says
     * that the order hardly matters, and counts less. */
    double spread = (double)n_symbols * n_symbols, loss = 0;
    for (int s = 0; s < n_symbols; s++)
        spread += (target[s] - centre) * (target[s] - centre);
    for (int s = 0; s < n_symbols; s++) {
        double error = costs[s] - shift - target[s];
        loss += error * error / (2 * spread);
        by_cost[s] = (float)(error / spread);
    }
    return loss;
}
