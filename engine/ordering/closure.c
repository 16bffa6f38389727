#include "ordering/closure.h"

typedef guint64 Word;
enum { WORD_BITS = 64 };

typedef enum { BELOW, ABOVE, SIDES } Side;

struct Closure {
    int n_items, n_words;
    Word *sets; /* [item][side][word] */
    int *sizes; /* [item][side] */
};

static Word *set_of(const Closure *closure, int item, Side side)
{
    return closure->sets + (size_t)(item * SIDES + side) * closure->n_words;
}

static bool contains(const Word *set, int item)
{
    return set[item / WORD_BITS] >> item % WORD_BITS & 1;
}

static int size_of(const Closure *closure, int item, Side side)
{
    return closure->sizes[item * SIDES + side];
}

static int count_common(const Closure *closure, int a, int b, Side side)
{
    const Word *of_a = set_of(closure, a, side), *of_b = set_of(closure, b, side);
    int count = 0;
    for (int w = 0; w < closure->n_words; w++)
        count += __builtin_popcountll(of_a[w] & of_b[w]);
    return count;
}

Closure *closure_new(int n_items)
{
    int n_words = (n_items + WORD_BITS - 1) / WORD_BITS;
    Closure *closure = g_new(Closure, 1);
    *closure = (Closure){n_items, n_words, g_new0(Word, (size_t)n_items * SIDES * n_words),
                         g_new0(int, (size_t)n_items *SIDES)};
    return closure;
}

void closure_free(Closure *closure)
{
    g_free(closure->sets);
    g_free(closure->sizes);
    g_free(closure);
}

bool closure_has(const Closure *closure, int a, int b)
{
    return contains(set_of(closure, a, ABOVE), b);
}

bool closure_is_open(const Closure *closure, int a, int b)
{
    return a != b && !closure_has(closure, a, b) && !closure_has(closure, b, a);
}

/* Puts `far`, and all that is on that side of it, on that side of `near` and of all behind it. */
static void extend(Closure *closure, int near, int far, Side side, bool *changed)
{
    const Word *behind = set_of(closure, near, side == ABOVE ? BELOW : ABOVE);
    const Word *beyond = set_of(closure, far, side);
    for (int item = 0; item < closure->n_items; item++) {
        Word *set = set_of(closure, item, side);
        if ((item != near && !contains(behind, item)) || contains(set, far))
            continue;
        for (int w = 0; w < closure->n_words; w++)
            set[w] |= beyond[w];
        set[far / WORD_BITS] |= (Word)1 << far % WORD_BITS;
        closure->sizes[item * SIDES + side] = count_common(closure, item, item, side);
        if (changed)
            changed[item] = true;
    }
}

void closure_add(Closure *closure, Edge edge, bool *changed)
{
    if (!closure_is_open(closure, edge.lower, edge.upper))
        return;
    extend(closure, edge.lower, edge.upper, ABOVE, changed);
    extend(closure, edge.upper, edge.lower, BELOW, changed);
}

Surroundings closure_surroundings(const Closure *closure, int first, int second)
{
    Surroundings around = {.below_both = count_common(closure, first, second, BELOW),
                           .above_both = count_common(closure, first, second, ABOVE)};
    around.unrelated = closure->n_items - 2 - around.below_both - around.above_both;
    for (int k = 0; k < 2; k++) {
        around.below_only[k] = size_of(closure, k ? second : first, BELOW) - around.below_both;
        around.above_only[k] = size_of(closure, k ? second : first, ABOVE) - around.above_both;
        around.unrelated -= around.below_only[k] + around.above_only[k];
    }
    return around;
}
