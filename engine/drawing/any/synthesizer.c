/* The whole picture proposes motifs, once: a cheap set that draws exactly its ink. A candidate is
 * made of those that the chosen pixels call for. */
#include "drawing/any/synthesizer.h"

#include "drawing/any/assemble.h"
#include "drawing/any/runs.h"
#include "drawing/any/search.h"
#include "drawing/picture.h"

typedef struct {
    Synthesizer base;
    const RepselPicture *picture;
    RepselOptions options;
    bool *chosen;      /* by pixel */
    GArray *proposals; /* Motifs, the largest first; NULL until the first solve */
} AnySynthesizer;

static void constrain(Synthesizer *base, int pixel)
{
    ((AnySynthesizer *)base)->chosen[pixel] = true;
}

static int larger_first(gconstpointer a, gconstpointer b)
{
    gint64 first = motif_area(a), second = motif_area(b);
    return (first < second) - (first > second);
}

static void propose(AnySynthesizer *self, const Budget *budget)
{
    /* The run needs some of the time to check and write the program. */
    Budget share = *budget;
    if (share.deadline)
        share.deadline -= (share.deadline - g_get_monotonic_time()) / 5;
    self->proposals =
        search_motifs(self->picture, self->options.seed, &share, self->options.timeout > 0);
    g_array_sort(self->proposals, larger_first);
}

typedef struct {
    bool *wanted; /* the chosen pixels that nothing draws yet */
    int width;
    bool met;
} Demand;

static bool meet_span(void *data, int y, int left, int right)
{
    Demand *demand = data;
    bool *row = demand->wanted + y * demand->width, met = false;
    for (int x = left; x <= right; x++) {
        met |= row[x];
        row[x] = false;
    }
    demand->met |= met;
    return true;
}

static RepselDrawing *cover_chosen(const AnySynthesizer *self)
{
    const RepselPicture *picture = self->picture;
    g_autofree bool *wanted = g_memdup2(self->chosen, picture_area(picture));
    g_autoptr(GArray) called = g_array_new(FALSE, FALSE, sizeof(Motif));
    for (guint k = 0; k < self->proposals->len; k++) {
        const Motif *motif = &g_array_index(self->proposals, Motif, k);
        Demand demand = {wanted, picture->width, false};
        motif_visit(motif, picture, meet_span, &demand);
        if (demand.met)
            g_array_append_vals(called, motif, 1);
    }
    return assemble_drawing(picture, called);
}

static Answer solve(Synthesizer *base, const Budget *budget, void **program, GError **)
{
    AnySynthesizer *self = (AnySynthesizer *)base;
    if (!self->proposals)
        propose(self, budget);
    if (budget_cancelled(budget))
        return ANSWER_STOPPED;
    *program = cover_chosen(self);
    return ANSWER_FOUND;
}

static void *settle(Synthesizer *base)
{
    AnySynthesizer *self = (AnySynthesizer *)base;
    if (!self->proposals)
        self->proposals = merged_runs(self->picture);
    return assemble_drawing(self->picture, self->proposals);
}

static void free_synthesizer(Synthesizer *base)
{
    AnySynthesizer *self = (AnySynthesizer *)base;
    g_free(self->chosen);
    g_clear_pointer(&self->proposals, g_array_unref);
    g_free(self);
}

Synthesizer *any_synthesizer_new(const RepselTask *task, const RepselOptions *options, GError **)
{
    AnySynthesizer *self = g_new(AnySynthesizer, 1);
    *self = (AnySynthesizer){
        .base = {constrain, solve, free_synthesizer, settle},
        .picture = task->data,
        .options = *options,
        .chosen = g_new0(bool, task->n_examples),
    };
    return &self->base;
}
