#include "ordering/sample.h"

#include <math.h>

#include "random.h"

static constexpr double least_share = 0.3;

static int add_numbered_item(Ordering *ordering, int number)
{
    char name[16];
    g_snprintf(name, sizeof name, "%d", number);
    return ordering_add_item(ordering, name);
}

Ordering *ordering_sample(int n_items, int most, GRand *random)
{
    double wanted = g_rand_double_range(random, least_share, 1) * n_items * n_items;
    int n_examples = (int)MIN(ceil(wanted), most);
    g_autofree int *rank = random_permutation(random, n_items);
    Ordering *ordering = ordering_new(n_examples);
    while (ordering->n_examples < n_examples) {
        int a = random_between(random, 0, n_items - 1), b = random_between(random, 0, n_items - 1);
        int left = add_numbered_item(ordering, a), right = add_numbered_item(ordering, b);
        ordering_add(ordering, (RepselRelation){left, right}, rank[a] < rank[b]);
    }
    return ordering;
}
