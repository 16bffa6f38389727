#include "precedence/course.h"

#include <string.h>

#include "nn/vector.h"
#include "precedence/gcn.h"
#include "precedence/list.h"
#include "precedence/pairs.h"

/* A batch is cut into the same slices whatever the number of threads, so the weights are the same.
 */
enum { DEPTH = 8, WIDTH = 32, SLICES = 4, SLICE = 4, BATCH = SLICES * SLICE, STEPS = 6000 };
static const double rate = 0.001;
/* A larger problem is drawn less often, in proportion, since it teaches no more and costs more. */
enum { FULL_SHARE_NODES = 1000 };

typedef struct {
    Pass *pass;
    const Drill *drills[SLICE];
    bool blind[SLICE];
    float *gradient;
    double loss;
} Slice;

typedef struct {
    const Syllabus *syllabus;
    Gcn gcn;
    GRand *random;
    Slice slices[SLICES];
} Pupil;

static void declare(Weights *weights, GRand *random)
{
    gcn_declare(weights, DEPTH, WIDTH, random);
}

static void *begin(const void *syllabus, const Weights *weights, GRand *random, GError **error)
{
    g_autofree Pupil *pupil = g_new(Pupil, 1);
    *pupil = (Pupil){syllabus, .random = random};
    if (!gcn_bind(&pupil->gcn, weights, error))
        return NULL;
    for (Slice *slice = pupil->slices; slice < pupil->slices + SLICES; slice++)
        *slice = (Slice){pass_new(&pupil->gcn, true), .gradient = g_new(float, weights->count)};
    return g_steal_pointer(&pupil);
}

static void end(void *self)
{
    Pupil *pupil = self;
    for (Slice *slice = pupil->slices; slice < pupil->slices + SLICES; slice++) {
        pass_free(slice->pass);
        g_free(slice->gradient);
    }
    g_free(pupil);
}

static const Drill *draw_drill(const Pupil *pupil)
{
    const GPtrArray *drills = pupil->syllabus->taught;
    for (;;) {
        const Drill *drill = drills->pdata[g_rand_int_range(pupil->random, 0, (int)drills->len)];
        if (g_rand_int_range(pupil->random, 0, drill->graph->size) < FULL_SHARE_NODES)
            return drill;
    }
}

static void learn_slice(int index, void *self)
{
    Pupil *pupil = self;
    Slice *slice = &pupil->slices[index];
    memset(slice->gradient, 0, pupil->gcn.weights->count * sizeof(float));
    slice->loss = 0;
    for (int k = 0; k < SLICE; k++) {
        const Drill *drill = slice->drills[k];
        int count = drill->graph->n_symbols;
        g_autofree float *costs = g_new(float, count), *by_cost = g_new(float, count);
        gcn_forward(slice->pass, drill->graph, slice->blind[k], costs);
        slice->loss += pairs_loss(drill->samples, costs, by_cost) / BATCH;
        for (int s = 0; s < count; s++)
            by_cost[s] /= BATCH;
        gcn_backward(slice->pass, by_cost, slice->gradient);
    }
}

/* Half the time it is not told which symbols were introduced, as with clauses made elsewhere. */
static double batch(void *self, float *gradient)
{
    Pupil *pupil = self;
    for (int k = 0; k < BATCH; k++) {
        pupil->slices[k / SLICE].drills[k % SLICE] = draw_drill(pupil);
        pupil->slices[k / SLICE].blind[k % SLICE] = g_rand_boolean(pupil->random);
    }
    for_each_in_parallel(SLICES, pupil->syllabus->jobs, learn_slice, pupil);
    double loss = 0;
    for (const Slice *slice = pupil->slices; slice < pupil->slices + SLICES; slice++) {
        vector_add(gradient, slice->gradient, pupil->gcn.weights->count);
        loss += slice->loss;
    }
    return loss;
}

static double held_out_loss(void *self, GRand *random G_GNUC_UNUSED)
{
    Pupil *pupil = self;
    const GPtrArray *drills = pupil->syllabus->held_out;
    g_autoptr(Pass) pass = pass_new(&pupil->gcn, false);
    double loss = 0;
    for (guint k = 0; k < drills->len; k++) {
        const Drill *drill = drills->pdata[k];
        g_autofree float *costs = g_new(float, drill->graph->n_symbols);
        gcn_forward(pass, drill->graph, false, costs);
        loss += pairs_loss(drill->samples, costs, NULL) / drills->len;
    }
    return drills->len ? loss : NAN;
}

Course gcn_course(const Syllabus *syllabus)
{
    return (Course){"gcn", STEPS, rate, declare, begin, batch, held_out_loss, end, syllabus};
}
