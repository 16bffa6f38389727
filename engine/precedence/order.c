/* From the costs of symbols to precedences, and back. */
#include <math.h>

#include "repsel.h"

static int by_falling_cost(const void *a, const void *b, void *data)
{
    const float *costs = data;
    float left = costs[*(const int *)a], right = costs[*(const int *)b];
    return (left < right) - (left > right);
}

int *repsel_precedence_of(const float *costs, int n_symbols)
{
    int *precedence = g_new0(int, n_symbols + 1);
    for (int s = 0; s < n_symbols; s++)
        precedence[s] = s;
    g_qsort_with_data(precedence, n_symbols, sizeof(int), by_falling_cost, (void *)costs);
    return precedence;
}

static double normal(GRand *random)
{
    double radius = sqrt(-2 * log(1 - g_rand_double(random)));
    return radius * cos(2 * G_PI * g_rand_double(random));
}

int *repsel_precedence_near(const float *costs, int n_symbols, double spread, GRand *random)
{
    double sum = 0, squares = 0;
    for (int s = 0; s < n_symbols; s++) {
        sum += costs[s];
        squares += (double)costs[s] * costs[s];
    }
    double deviation = sqrt(MAX(squares * n_symbols - sum * sum, 0)) / MAX(n_symbols, 1);
    g_autofree float *shaken = g_new(float, n_symbols + 1);
    for (int s = 0; s < n_symbols; s++)
        shaken[s] = (float)(costs[s] + spread * (deviation > 0 ? deviation : 1) * normal(random));
    return repsel_precedence_of(shaken, n_symbols);
}

double repsel_precedence_cost(const float *costs, const int *precedence, int n_symbols)
{
    double sum = 0;
    for (int place = 0; place < n_symbols; place++)
        sum += (place + 1.0) * costs[precedence[place]];
    return n_symbols ? 2 * sum / (n_symbols * (n_symbols + 1.0)) : 0;
}
