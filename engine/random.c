#include "random.h"

GRand *random_new(guint64 seed, RandomStream stream)
{
    const guint32 key[] = {(guint32)seed, (guint32)(seed >> 32), stream};
    return g_rand_new_with_seed_array(key, G_N_ELEMENTS(key));
}

int random_between(GRand *random, int low, int high)
{
    return g_rand_int_range(random, low, high + 1);
}

int *random_permutation(GRand *random, int count)
{
    int *order = g_new0(int, count);
    for (int k = 0; k < count; k++) {
        int other = random_between(random, 0, k);
        order[k] = order[other];
        order[other] = k;
    }
    return order;
}
