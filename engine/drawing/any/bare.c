#include "drawing/any/bare.h"

enum { WORD = 64 };
enum { EDGE_WEIGHT = 3, CORNER_WEIGHT = 8 };

/* Neighbours in a row, with a bit for each. */
typedef struct {
    guint64 bare, edges, corners;
    guint64 uncounted; /* by the call of bare_gain that `tally` numbers: copies may overlap */
    guint64 tally;
} Word;

struct Bare {
    Ink *ink;
    int stride;
    Word *words;
    guint64 tally;
    int gain;
};

static Word *word_at(const Bare *bare, int x, int y)
{
    return &bare->words[y * bare->stride + x / WORD];
}

Bare *bare_new(Ink *ink)
{
    const RepselPicture *picture = ink->picture;
    int stride = (picture->width + WORD - 1) / WORD;
    Bare *bare = g_new(Bare, 1);
    *bare = (Bare){ink, stride, .words = g_new0(Word, (size_t)picture->height * stride)};
    for (int y = 0, pixel = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++, pixel++) {
            Word *word = word_at(bare, x, y);
            word->bare |= (guint64)picture->ink[pixel] << x % WORD;
            word->edges |= (guint64)ink_is_edge(ink, pixel) << x % WORD;
            word->corners |= (guint64)ink_is_corner(ink, pixel) << x % WORD;
        }
    return bare;
}

void bare_free(Bare *bare)
{
    g_free(bare->words);
    g_free(bare);
}

void bare_flip(Bare *bare, int x, int y)
{
    word_at(bare, x, y)->bare ^= (guint64)1 << x % WORD;
}

bool bare_has(const Bare *bare, Point point)
{
    return word_at(bare, point.at[X], point.at[Y])->bare >> point.at[X] % WORD & 1;
}

/* Most spans are one pixel wide. */
static int count_bits(guint64 bits)
{
    return bits & (bits - 1) ? __builtin_popcountll(bits) : bits != 0;
}

static inline bool count_span(void *data, int y, int left, int right)
{
    Bare *bare = data;
    for (unsigned x = left; x <= (unsigned)right; x += WORD - x % WORD) {
        Word *word = word_at(bare, (int)x, y);
        guint64 bits = G_MAXUINT64 >> (WORD - 1 - MIN(right - x, WORD - 1)) << x % WORD;
        bare->ink->work++;
        if (!(bits & word->bare))
            continue;
        guint64 uncounted = word->tally == bare->tally ? word->uncounted : word->bare;
        bits &= uncounted;
        word->uncounted = uncounted ^ bits;
        word->tally = bare->tally;
        bare->gain += count_bits(bits) + EDGE_WEIGHT * count_bits(bits & word->edges) +
                      CORNER_WEIGHT * count_bits(bits & word->corners);
        bare->ink->work++;
    }
    return true;
}

int bare_gain(Bare *bare, const Motif *motif)
{
    bare->tally++;
    bare->gain = 0;
    bare->ink->work += 4;
    motif_visit(motif, bare->ink->picture, count_span, bare);
    return bare->gain;
}
