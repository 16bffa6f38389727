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

guint64 random_from_text(const char *text, size_t length)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, (gssize)length);
    hash[2 * sizeof(guint64)] = '\0';
    return g_ascii_strtoull(hash, NULL, 16);
}
