#include "precedence/course.h"

#include <math.h>

#include "precedence/gcn.h"
#include "precedence/imitation.h"
#include "precedence/pairs.h"

enum { DEPTH = 8, WIDTH = 32, STEPS = 4000 };
enum { SHARE = 4 }; /* problems, in a pupil's share of a batch */
static constexpr double rate = 0.001;
/* Targets have none of the noise of attempts, so they bear longer and bolder training. */
enum { IMITATION_FACTOR = 2 };
/* A larger problem is drawn less often, in proportion, since it teaches no more and costs more. */
enum { FULL_SHARE_NODES = 1000 };

typedef struct {
    const Syllabus *syllabus;
    Gcn gcn;
    Pass *pass;
    GRand *random;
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
    pupil->pass = pass_new(&pupil->gcn, true);
    return g_steal_pointer(&pupil);
}

static void end(void *self)
{
    pass_free(((Pupil *)self)->pass);
    g_free(self);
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

/* Half the time it is not told which symbols were introduced, as with clauses made elsewhere. */
static double study(void *self, float *gradient)
{
    const Pupil *pupil = self;
    double loss = 0;
    for (int k = 0; k < SHARE; k++) {
        const Drill *drill = draw_drill(pupil);
        int count = drill->graph->n_symbols;
        g_autofree float *costs = g_new(float, count), *by_cost = g_new(float, count);
        gcn_forward(pupil->pass, drill->graph, g_rand_boolean(pupil->random), costs);
        loss += drill->target ? imitation_loss(drill->target, costs, count, by_cost)
                              : pairs_loss(drill->samples, costs, by_cost);
        for (int s = 0; s < count; s++)
            by_cost[s] /= SHARE;
        gcn_backward(pupil->pass, by_cost, gradient);
    }
    return loss / SHARE;
}

static double held_out_loss(void *self, GRand *)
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
    int factor = syllabus->imitated ? IMITATION_FACTOR : 1;
    return (Course){"gcn", factor * STEPS, factor * rate, declare, begin,
                    study, held_out_loss,  end,           syllabus};
}
