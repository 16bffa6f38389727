#include "drawing/any/cover.h"

#include "drawing/picture.h"

typedef struct {
    int depth;      /* the motifs that draw the pixel */
    int owners;     /* their ids, xored: with a depth of 1, the id itself */
    guint32 stroke; /* the last paint to touch it, as a motif's copies may overlap */
} Cell;

typedef struct {
    Motif motif;
    bool present;
    int owned; /* the pixels that no other motif draws */
} Slot;

typedef struct {
    int id;
    Slot before;
} Change;

enum { CORNERS, OTHERS, RANKS };

struct Cover {
    Ink *ink;
    Bare *bare;
    Cell *cells;
    GArray *slots;
    GArray *vacant;       /* ids. A stack, so that undoing gives each motif its old id */
    GArray *needless;     /* ids that have come to own no pixel */
    GArray *bared[RANKS]; /* pixels */
    GArray *changes;
    GHashTable *n_members; /* by Lattice */
    int cost;
    int painter; /* the id being painted */
    guint32 stroke;
};

static GArray *ints_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int));
}

static int pop(GArray *ints, guint index)
{
    int value = g_array_index(ints, int, index);
    g_array_remove_index_fast(ints, index);
    return value;
}

static Slot *slot_at(const Cover *cover, int id)
{
    return &g_array_index(cover->slots, Slot, id);
}

static void list_as_bare(Cover *cover, int pixel)
{
    g_array_append_val(cover->bared[ink_is_corner(cover->ink, pixel) ? CORNERS : OTHERS], pixel);
}

Cover *cover_new(Ink *ink)
{
    Cover *cover = g_new(Cover, 1);
    *cover = (Cover){
        .ink = ink,
        .bare = bare_new(ink),
        .cells = g_new0(Cell, picture_area(ink->picture)),
        .slots = g_array_new(FALSE, TRUE, sizeof(Slot)),
        .vacant = ints_new(),
        .needless = ints_new(),
        .bared = {ints_new(), ints_new()},
        .changes = g_array_new(FALSE, FALSE, sizeof(Change)),
        .n_members = g_hash_table_new_full(lattice_hash, lattice_equal, g_free, NULL),
    };
    for (int pixel = 0; pixel < picture_area(ink->picture); pixel++)
        if (ink->picture->ink[pixel])
            list_as_bare(cover, pixel);
    ink->work += 2 * picture_area(ink->picture);
    return cover;
}

void cover_free(Cover *cover)
{
    bare_free(cover->bare);
    g_free(cover->cells);
    g_array_unref(cover->slots);
    g_array_unref(cover->vacant);
    g_array_unref(cover->needless);
    for (int rank = 0; rank < RANKS; rank++)
        g_array_unref(cover->bared[rank]);
    g_array_unref(cover->changes);
    g_hash_table_unref(cover->n_members);
    g_free(cover);
}

static bool paint_span(void *data, int y, int left, int right)
{
    Cover *cover = data;
    int change = slot_at(cover, cover->painter)->present ? 1 : -1;
    for (int x = left, pixel = y * cover->ink->picture->width + x; x <= right; x++, pixel++) {
        Cell *cell = &cover->cells[pixel];
        if (cell->stroke == cover->stroke)
            continue;
        if (cell->depth == 1 && --slot_at(cover, cell->owners)->owned == 0 && change > 0)
            g_array_append_val(cover->needless, cell->owners);
        if (cell->depth == 0 || cell->depth + change == 0)
            bare_flip(cover->bare, x, y);
        *cell = (Cell){cell->depth + change, cell->owners ^ cover->painter, cover->stroke};
        if (cell->depth == 1)
            slot_at(cover, cell->owners)->owned++;
        if (cell->depth == 0)
            list_as_bare(cover, pixel);
    }
    cover->ink->work += 2 + right - left;
    return true;
}

/* Puts the slot's motif in if it is out, and out if it is in. */
static void toggle(Cover *cover, int id)
{
    Slot *slot = slot_at(cover, id);
    slot->present = !slot->present;
    if (slot->present)
        pop(cover->vacant, cover->vacant->len - 1);
    else
        g_array_append_val(cover->vacant, id);

    const Lattice *lattice = &slot->motif.lattice;
    int change = slot->present ? 1 : -1;
    int members = GPOINTER_TO_INT(g_hash_table_lookup(cover->n_members, lattice)) + change;
    if (members)
        g_hash_table_insert(cover->n_members, g_memdup2(lattice, sizeof *lattice),
                            GINT_TO_POINTER(members));
    else
        g_hash_table_remove(cover->n_members, lattice);
    cover->cost += change * (1 + (members == slot->present ? lattice_cost(lattice) : 0));

    cover->painter = id;
    cover->stroke++;
    cover->ink->work += 30;
    motif_visit(&slot->motif, cover->ink->picture, paint_span, cover);
}

static void record(Cover *cover, int id)
{
    Change change = {id, *slot_at(cover, id)};
    g_array_append_val(cover->changes, change);
}

void cover_remove(Cover *cover, int id)
{
    record(cover, id);
    toggle(cover, id);
}

void cover_add(Cover *cover, const Motif *motif)
{
    if (!cover->vacant->len) {
        g_array_append_val(cover->vacant, cover->slots->len);
        g_array_set_size(cover->slots, cover->slots->len + 1);
    }
    int id = g_array_index(cover->vacant, int, cover->vacant->len - 1);
    record(cover, id);
    slot_at(cover, id)->motif = *motif;
    toggle(cover, id);
    while (cover->needless->len) {
        id = pop(cover->needless, cover->needless->len - 1);
        if (slot_at(cover, id)->present && !slot_at(cover, id)->owned)
            cover_remove(cover, id);
    }
}

void cover_keep(Cover *cover)
{
    g_array_set_size(cover->changes, 0);
    g_array_set_size(cover->needless, 0);
    for (int rank = 0; rank < RANKS; rank++)
        g_array_set_size(cover->bared[rank], 0);
}

void cover_undo(Cover *cover)
{
    for (guint k = cover->changes->len; k-- > 0;) {
        const Change *change = &g_array_index(cover->changes, Change, k);
        toggle(cover, change->id);
        slot_at(cover, change->id)->motif = change->before.motif;
    }
    cover_keep(cover);
}

int cover_cost(const Cover *cover)
{
    return cover->cost;
}

bool cover_uses(const Cover *cover, const Lattice *lattice)
{
    return g_hash_table_contains(cover->n_members, lattice);
}

Bare *cover_bare(const Cover *cover)
{
    return cover->bare;
}

int cover_ids(const Cover *cover)
{
    return (int)cover->slots->len;
}

const Motif *cover_motif(const Cover *cover, int id)
{
    return id != NO_MOTIF && slot_at(cover, id)->present ? &slot_at(cover, id)->motif : NULL;
}

int cover_owner(const Cover *cover, Point point)
{
    int pixel = ink_pixel(cover->ink, point);
    return pixel >= 0 && cover->cells[pixel].depth == 1 ? cover->cells[pixel].owners : NO_MOTIF;
}

GArray *cover_motifs(const Cover *cover)
{
    GArray *motifs = g_array_new(FALSE, FALSE, sizeof(Motif));
    for (int id = 0; id < cover_ids(cover); id++)
        if (cover_motif(cover, id))
            g_array_append_vals(motifs, cover_motif(cover, id), 1);
    return motifs;
}

int cover_draw_bare(Cover *cover, GRand *random)
{
    for (int rank = 0; rank < RANKS; rank++) {
        GArray *pixels = cover->bared[rank];
        /* Covered pixels leave in order from a random place, which is quicker than one by one. */
        guint k = pixels->len ? g_rand_int(random) % pixels->len : 0;
        for (; pixels->len; pop(pixels, k)) {
            k = MIN(k, pixels->len - 1);
            cover->ink->work += 2;
            if (!cover->cells[g_array_index(pixels, int, k)].depth)
                return g_array_index(pixels, int, k);
        }
    }
    return -1;
}

const GArray *cover_corners(const Cover *cover)
{
    return cover->bared[CORNERS];
}
