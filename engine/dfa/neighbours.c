#include "dfa/neighbours.h"

#include "dfa/corpus.h"

static bool seat(RepselNeighbours *neighbours, int chosen, int shared)
{
    if (neighbours->count < REPSEL_NEIGHBOURS)
        neighbours->count++;
    else if (shared <= neighbours->shared[REPSEL_NEIGHBOURS - 1])
        return false;
    int k = neighbours->count - 1;
    for (; k > 0 && neighbours->shared[k - 1] < shared; k--) {
        neighbours->examples[k] = neighbours->examples[k - 1];
        neighbours->shared[k] = neighbours->shared[k - 1];
    }
    neighbours->examples[k] = chosen;
    neighbours->shared[k] = shared;
    return true;
}

bool committee_offer(Committee *committee, const RepselStrings *strings, int example, int chosen)
{
    if (example == chosen)
        return false;
    String a = string_at(strings, example), b = string_at(strings, chosen);
    bool by_prefix = seat(&committee->side[BY_PREFIX], chosen, string_common_prefix(a, b));
    bool by_suffix = seat(&committee->side[BY_SUFFIX], chosen, string_common_suffix(a, b));
    return by_prefix || by_suffix;
}

void repsel_strings_neighbours(const RepselTask *task, const RepselPick *subset, int n_subset,
                               int example, RepselNeighbours *by_prefix,
                               RepselNeighbours *by_suffix)
{
    Committee committee = {};
    for (int k = 0; k < n_subset; k++)
        committee_offer(&committee, task->data, example, subset[k].example);
    *by_prefix = committee.side[BY_PREFIX];
    *by_suffix = committee.side[BY_SUFFIX];
}
