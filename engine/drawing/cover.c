#include "drawing/cover.h"

#include "vectorized.h"

enum { MOST_BRANCHES = 2000 };

VECTORIZED static int most_covered(Pieces pieces, Mask need)
{
    int most = 0;
    for (int k = 0; k < pieces.count && pieces.allowed; k++)
        most = MAX(most, __builtin_popcountll(pieces.masks[k] & need));
    return most;
}

/* Those that cover at least so much, cut down to what is needed. */
VECTORIZED static Pieces keep_useful(Pieces pieces, Mask need, int least, Mask *room)
{
    int count = 0;
    for (int k = 0; k < pieces.count && pieces.allowed; k++) {
        room[count] = pieces.masks[k] & need;
        count += __builtin_popcountll(room[count]) >= least;
    }
    return (Pieces){room, count, pieces.allowed};
}

/* One of the elements that the fewest pieces hold, counting up to three. */
static Mask scarcest(Mask need, const Mask *masks, int count)
{
    Mask held[3] = {}; /* by at least one, two and three */
    for (int k = 0; k < count; k++) {
        held[2] |= held[1] & masks[k];
        held[1] |= held[0] & masks[k];
        held[0] |= masks[k];
    }
    for (size_t k = 0; k < G_N_ELEMENTS(held); k++)
        need = need & ~held[k] ? need & ~held[k] : need;
    return need & -need;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level uses up a piece */
static bool search(Mask need, const Pieces kinds[PIECE_KINDS], int *branches)
{
    if (!need || ++*branches > MOST_BRANCHES)
        return true;
    int most[PIECE_KINDS], slack = -__builtin_popcountll(need), count = 0;
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        most[kind] = most_covered(kinds[kind], need);
        slack += kinds[kind].allowed * most[kind];
    }
    if (slack < 0)
        return false;
    g_autofree Mask *room = g_new(Mask, kinds[0].count + kinds[1].count + 1);
    Pieces useful[PIECE_KINDS];
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        useful[kind] = keep_useful(kinds[kind], need, MAX(most[kind] - slack, 1), room + count);
        count += useful[kind].count;
    }
    Mask element = scarcest(need, room, count);
    for (Pieces *pieces = useful; pieces < useful + PIECE_KINDS; pieces++) {
        pieces->allowed--;
        for (int k = 0; k < pieces->count; k++)
            if (pieces->masks[k] & element && search(need & ~pieces->masks[k], useful, branches))
                return true;
        pieces->allowed++;
    }
    return false;
}

bool cover_may_exist(Mask need, const Pieces kinds[PIECE_KINDS])
{
    return search(need, kinds, &(int){});
}
