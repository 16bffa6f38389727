/* The recommenders: two trained ones, and the baselines. */
#include <zlib.h>

#include "choice.h"
#include "error.h"
#include "file.h"
#include "nn/safetensors.h"
#include "precedence/gcn.h"
#include "precedence/linear.h"
#include "precedence/samples.h"
#include "random.h"

static GBytes *gcn_model(void)
{
    static const guint8 weights[] = {
#embed "precedence.safetensors"
    };
    return g_bytes_new_static(weights, sizeof weights);
}

static GBytes *linear_model(void)
{
    static const guint8 weights[] = {
#embed "precedence-linear.safetensors"
    };
    return g_bytes_new_static(weights, sizeof weights);
}

typedef void (*Price)(const RepselRecommender *recommender, const RepselProblem *problem,
                      float *costs);

struct RepselRecommender {
    Price price;
    const char *kind;
    guint64 seed;
    GBytes *content; /* these two if it is trained */
    Weights *weights;
    Gcn gcn;
};

static void price_by_gcn(const RepselRecommender *recommender, const RepselProblem *problem,
                         float *costs)
{
    g_autoptr(ProblemGraph) graph = problem_graph_new(problem);
    g_autoptr(Pass) pass = pass_new(&recommender->gcn, false);
    gcn_forward(pass, graph, false, costs);
}

static void price_linearly(const RepselRecommender *recommender, const RepselProblem *problem,
                           float *costs)
{
    g_autofree float *features = linear_features(problem);
    const Weights *weights = recommender->weights;
    linear_costs(weights->values + weights_find(weights, "coefficients")->offset, features,
                 problem->n_symbols, costs);
}

static void price_by_frequency(const RepselRecommender *, const RepselProblem *problem,
                               float *costs)
{
    for (int s = 0; s < problem->n_symbols; s++)
        costs[s] = (float)problem->symbols[s].frequency;
}

static void price_by_arity(const RepselRecommender *, const RepselProblem *problem, float *costs)
{
    for (int s = 0; s < problem->n_symbols; s++)
        costs[s] = (float)-problem->symbols[s].arity;
}

static void price_at_random(const RepselRecommender *recommender, const RepselProblem *problem,
                            float *costs)
{
    g_autoptr(GRand) random =
        random_new(recommender->seed ^ g_str_hash(digest_symbols(problem)), STREAM_METHOD);
    for (int s = 0; s < problem->n_symbols; s++)
        costs[s] = (float)g_rand_double(random);
}

typedef struct {
    const char *name;
    Price price;
    GBytes *(*weights)(void);
} Model;

static const Model models[] = {
    {"gcn", NULL, gcn_model},
    {"linear", NULL, linear_model},
    {"frequency", price_by_frequency, NULL},
    {"arity", price_by_arity, NULL},
    {"random", price_at_random, NULL},
    {},
};

static bool bind_weights(RepselRecommender *recommender, GError **error)
{
    const Weights *weights = recommender->weights = safetensors_read(recommender->content, error);
    if (!weights)
        return false;
    bool is_linear = weights_find(weights, "coefficients");
    recommender->kind = is_linear ? "linear" : "gcn";
    recommender->price = is_linear ? price_linearly : price_by_gcn;
    return is_linear ? weights_expect(weights, "coefficients", (TensorShape){{2, LINEAR_FEATURES}},
                                      error) != NULL
                     : gcn_bind(&recommender->gcn, weights, error);
}

RepselRecommender *repsel_recommender_new(const char *model, guint64 seed, GError **error)
{
    g_autoptr(RepselRecommender) recommender = g_new0(RepselRecommender, 1);
    recommender->seed = seed;
    bool may_be_file =
        model && (strpbrk(model, "./") || g_file_test(model, G_FILE_TEST_IS_REGULAR));
    const Model *known = CHOICE("model", model, models, may_be_file ? NULL : error);
    if (known && known->price) {
        recommender->price = known->price;
        recommender->kind = known->name;
        return g_steal_pointer(&recommender);
    }
    if (!known && !may_be_file)
        return NULL;
    recommender->content = known ? known->weights() : file_read(model, error);
    if (recommender->content && bind_weights(recommender, error))
        return g_steal_pointer(&recommender);
    file_blame(known ? known->name : model, error);
    return NULL;
}

void repsel_recommender_free(RepselRecommender *recommender)
{
    g_clear_pointer(&recommender->weights, weights_free);
    g_clear_pointer(&recommender->content, g_bytes_unref);
    g_free(recommender);
}

char *repsel_recommender_name(const RepselRecommender *recommender)
{
    const Weights *weights = recommender->weights;
    if (!weights)
        return g_strdup(recommender->kind);
    uLong digest = crc32_z(0, (const Bytef *)weights->values, weights->count * sizeof(float));
    return g_strdup_printf("%s-%08lx", recommender->kind, digest);
}

char *repsel_recommender_coefficients(const RepselRecommender *recommender)
{
    if (recommender->price != price_linearly)
        return NULL;
    const Weights *weights = recommender->weights;
    const float *all = weights->values + weights_find(weights, "coefficients")->offset;
    GString *text = g_string_new("             arity  frequency  unit frequency\n");
    for (const float *own = all; own < all + LINEAR_COEFFICIENTS; own += LINEAR_FEATURES)
        g_string_append_printf(text, "%-10s %7.3f %10.3f %15.3f\n",
                               own == all ? "functions" : "predicates", own[0], own[1], own[2]);
    return g_string_free(text, FALSE);
}

float *repsel_recommend(const RepselRecommender *recommender, const RepselProblem *problem)
{
    float *costs = g_new0(float, problem->n_symbols + 1);
    recommender->price(recommender, problem, costs);
    return costs;
}
