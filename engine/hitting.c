#include "hitting.h"

#include <string.h>

typedef struct {
    int count;
    const Budget *budget;
    bool *taken;
    bool *barred; /* every hitting set with this member has been tried */
} Hitting;

static int member(const GArray *set, guint k)
{
    return g_array_index(set, int, k);
}

static int compare_sizes(const void *a, const void *b)
{
    return (int)(*(GArray *const *)a)->len - (int)(*(GArray *const *)b)->len;
}

static int count_marked(const GArray *set, const bool *marks)
{
    int count = 0;
    for (guint k = 0; k < set->len; k++)
        count += marks[member(set, k)];
    return count;
}

/* Sets that share no member need one each. Small ones come first, so that many fit. */
static int count_disjoint(const Hitting *self, const GPtrArray *sets)
{
    g_autofree bool *used = g_new0(bool, self->count);
    int count = 0;
    for (guint s = 0; s < sets->len; s++) {
        const GArray *set = sets->pdata[s];
        if (count_marked(set, used))
            continue;
        count++;
        for (guint k = 0; k < set->len; k++)
            used[member(set, k)] = !self->barred[member(set, k)];
    }
    return count;
}

/* From the set with the fewest members left, the one that hits the most sets; -1 if it has none. */
static int best_member(const Hitting *self, const GPtrArray *sets)
{
    g_autofree int *hits = g_new0(int, self->count);
    const GArray *tightest = sets->pdata[0];
    int fewest = G_MAXINT, best = -1;
    for (guint s = 0; s < sets->len; s++) {
        const GArray *set = sets->pdata[s];
        int left = (int)set->len - count_marked(set, self->barred);
        tightest = left < fewest ? set : tightest;
        fewest = MIN(fewest, left);
        for (guint k = 0; k < set->len; k++)
            hits[member(set, k)]++;
    }
    for (guint k = 0; k < tightest->len; k++)
        if (!self->barred[member(tightest, k)] &&
            (best < 0 || hits[member(tightest, k)] > hits[best]))
            best = member(tightest, k);
    return best;
}

static GPtrArray *sets_not_hit(const Hitting *self, const GPtrArray *sets)
{
    GPtrArray *rest = g_ptr_array_sized_new(sets->len);
    for (guint s = 0; s < sets->len; s++)
        if (!count_marked(sets->pdata[s], self->taken))
            g_ptr_array_add(rest, sets->pdata[s]);
    return rest;
}

/* Either the best member is taken, or it is barred. `sets` are those not yet hit. */
/* NOLINTNEXTLINE(misc-no-recursion): each level settles one member */
static Answer hit(Hitting *self, const GPtrArray *sets, int size)
{
    if (sets->len == 0)
        return ANSWER_FOUND;
    int next = count_disjoint(self, sets) <= size ? best_member(self, sets) : -1;
    if (next < 0)
        return ANSWER_NONE;
    if (budget_must_stop(self->budget))
        return ANSWER_STOPPED;
    self->taken[next] = true;
    g_autoptr(GPtrArray) rest = sets_not_hit(self, sets);
    Answer answer = hit(self, rest, size - 1);
    if (answer != ANSWER_NONE)
        return answer;
    self->taken[next] = false;
    self->barred[next] = true;
    answer = hit(self, sets, size);
    self->barred[next] = false;
    return answer;
}

Answer hitting_set(const GPtrArray *sets, int count, int size, const Budget *budget, bool *taken)
{
    memset(taken, false, count);
    g_autofree bool *barred = g_new0(bool, count);
    Hitting self = {count, budget, taken, barred};
    g_autoptr(GPtrArray) sorted = sets_not_hit(&self, sets);
    g_ptr_array_sort(sorted, compare_sizes);
    return hit(&self, sorted, size);
}
