/* No tree is built. Once the strings are sorted from their ends, each node is a run of them. */
#include "dfa/suffixes.h"

#include "dfa/corpus.h"

static int compare_from_end(gconstpointer left, gconstpointer right, gpointer strings)
{
    String a = string_at(strings, *(const int *)left), b = string_at(strings, *(const int *)right);
    int shared = string_common_suffix(a, b);
    if (shared == MIN(a.length, b.length))
        return a.length - b.length;
    return a.symbols[a.length - 1 - shared] - b.symbols[b.length - 1 - shared];
}

void take_by_suffix(const RepselTask *task, bool *taken)
{
    int count = task->n_examples;
    g_autofree int *order = g_new(int, count);
    for (int e = 0; e < count; e++)
        order[e] = e;
    g_qsort_with_data(order, count, sizeof(int), compare_from_end, task->data);

    /* By place in that order: the longest suffix shared with the string before, and with any later
     * string of the other label, or -1 if there is none. */
    g_autofree int *shared = g_new0(int, count);
    g_autofree int *later = g_new(int, count);
    later[count - 1] = -1;
    for (int k = count - 1; k > 0; k--) {
        shared[k] = string_common_suffix(string_at(task->data, order[k - 1]),
                                         string_at(task->data, order[k]));
        bool alike = task->outputs[order[k - 1]] == task->outputs[order[k]];
        later[k - 1] = alike ? MIN(shared[k], later[k]) : shared[k];
    }
    /* A string opens a new node if the other label is as near to it as the string before. */
    taken[order[0]] = true;
    for (int k = 1, earlier = -1; k < count; k++) {
        bool alike = task->outputs[order[k - 1]] == task->outputs[order[k]];
        earlier = alike ? MIN(shared[k], earlier) : shared[k];
        taken[order[k]] = MAX(earlier, later[k]) >= shared[k];
    }
}
