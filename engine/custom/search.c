/* The callbacks keep nothing between queries, so a searcher keeps the subset for them. */
#include "custom/query.h"
#include "random.h"

/* A synthesizer is a sampler that brings its own randomness. */
typedef struct {
    union {
        Synthesizer synthesizer;
        Sampler sampler;
    };
    const RepselTask *task;
    GArray *subset; /* of ints */
    GRand *random;
} Finder;

static Finder *finder_new(const RepselTask *task, const RepselOptions *options)
{
    Finder *finder = g_new(Finder, 1);
    *finder = (Finder){.task = task,
                       .subset = g_array_new(FALSE, FALSE, sizeof(int)),
                       .random = random_new(options->seed, STREAM_SYNTHESIS)};
    return finder;
}

static void sampler_constrain(Sampler *self, int example)
{
    g_array_append_val(((Finder *)self)->subset, example);
}

static Answer sampler_draw(Sampler *self, GRand *random, const Budget *budget, void **program,
                           GError **error)
{
    const Finder *finder = (Finder *)self;
    RepselQuery query = {(int *)finder->subset->data, (int)finder->subset->len, .random = random};
    return query_ask(finder->task, query, budget, program, error);
}

static void sampler_free(Sampler *self)
{
    Finder *finder = (Finder *)self;
    g_array_unref(finder->subset);
    g_rand_free(finder->random);
    g_free(finder);
}

Sampler *custom_sampler_new(const RepselTask *task, const void *, const RepselOptions *options,
                            GError **)
{
    Finder *finder = finder_new(task, options);
    finder->sampler =
        (Sampler){.constrain = sampler_constrain, .draw = sampler_draw, .free = sampler_free};
    return &finder->sampler;
}

static void synthesizer_constrain(Synthesizer *self, int example)
{
    sampler_constrain((Sampler *)self, example);
}

static Answer synthesizer_solve(Synthesizer *self, const Budget *budget, void **program,
                                GError **error)
{
    return sampler_draw((Sampler *)self, ((Finder *)self)->random, budget, program, error);
}

static void synthesizer_free(Synthesizer *self)
{
    sampler_free((Sampler *)self);
}

Synthesizer *custom_synthesizer_new(const RepselTask *task, const void *,
                                    const RepselOptions *options, GError **)
{
    Finder *finder = finder_new(task, options);
    finder->synthesizer = (Synthesizer){
        .constrain = synthesizer_constrain, .solve = synthesizer_solve, .free = synthesizer_free};
    return &finder->synthesizer;
}
