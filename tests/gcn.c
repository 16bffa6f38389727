/* The recommenders' arithmetic, against slow and plain ways to the same numbers. */
#include <math.h>

#include "nn/dense.h"
#include "precedence/gcn.h"
#include "precedence/linear.h"
#include "precedence/pairs.h"
#include "precedence/relevance.h"
#include "random.h"
#include "support/problems.h"

/* It has every kind of link. */
static const char clauses[] = "cnf(a, axiom, f(X, g(Y)) = Y | ~ p(X, a) | q(g(a))).\n"
                              "cnf(b, hypothesis, g(g(Z)) != f(b, Z) | p(Z, Z)).\n"
                              "cnf(c, axiom, ~ q(X) | r | X = b).\n"
                              "cnf(d, negated_conjecture, ~ p(f(a, b), g(a))).\n";

static float *noise(GRand *random, int count)
{
    float *values = g_new(float, count);
    for (int k = 0; k < count; k++)
        values[k] = (float)g_rand_double_range(random, -1, 1);
    return values;
}

static void assert_dense(int n_rows, int inputs, int outputs)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(n_rows);
    int n_values = (inputs + 1) * outputs;
    g_autofree float *values = noise(random, n_values), *input = noise(random, n_rows * inputs);
    g_autofree float *by_output = noise(random, n_rows * outputs);
    g_autofree float *output = noise(random, n_rows * outputs);
    g_autofree float *by_input = noise(random, n_rows * inputs);
    g_autofree float *by_values = g_new0(float, n_values);
    Dense layer = {values, inputs, outputs};
    dense_forward(layer, input, n_rows, 0, output);
    dense_backward(layer, input, by_output, n_rows, by_values, by_input);

    /* Taking the plain sums away must leave nothing. */
    for (int r = 0; r < n_rows; r++)
        for (int o = 0; o < outputs; o++) {
            double sum = values[inputs * outputs + o];
            float back = by_output[r * outputs + o];
            by_values[inputs * outputs + o] -= back;
            for (int i = 0; i < inputs; i++) {
                sum += input[r * inputs + i] * values[i * outputs + o];
                by_values[i * outputs + o] -= input[r * inputs + i] * back;
                by_input[r * inputs + i] -= values[i * outputs + o] * back;
            }
            g_assert_cmpfloat_with_epsilon(output[r * outputs + o], MAX(sum, 0), 1e-4);
        }
    for (int k = 0; k < n_values; k++)
        g_assert_cmpfloat(fabsf(by_values[k]), <, 1e-4);
    for (int k = 0; k < n_rows * inputs; k++)
        g_assert_cmpfloat(fabsf(by_input[k]), <, 1e-4);
}

static void test_dense(void)
{
    assert_dense(1, DENSE_BLOCK, DENSE_BLOCK);
    assert_dense(5, 9, DENSE_BLOCK + DENSE_BLOCK / 2 + 3);
    assert_dense(7, 2 * DENSE_BLOCK, DENSE_BLOCK);
    assert_dense(261, DENSE_BLOCK, 3 * DENSE_BLOCK);
}

/* Made-up attempts, some of them failures. The table owns them. */
static GArray *attempts_on(const RepselProblem *problem, Samples *table, GRand *random)
{
    GArray *samples = samples_of(table, "problem");
    for (int run = 0; run < 8; run++)
        samples_insert(samples, (Sample){"", "e/1", "random/0", run, "", run % 3 > 0,
                                         g_rand_int_range(random, 1, 500), problem->n_symbols,
                                         random_permutation(random, problem->n_symbols), 0});
    return samples;
}

static Weights *untrained(Gcn *gcn, int depth, GRand *random)
{
    Weights *weights = weights_new();
    gcn_declare(weights, depth, DENSE_BLOCK, random);
    weights_randomize(weights, weights_find(weights, "readout"), 0.2, random);
    g_assert_true(gcn_bind(gcn, weights, NULL));
    return weights;
}

static double loss_of(Pass *pass, const ProblemGraph *graph, const GArray *samples, float *by_cost)
{
    g_autofree float *costs = g_new(float, graph->n_symbols);
    gcn_forward(pass, graph, false, costs);
    return pairs_loss(samples, costs, by_cost);
}

static double slope_by(float *weight, float step, Pass *pass, const ProblemGraph *graph,
                       const GArray *samples)
{
    float kept = *weight;
    *weight = kept + step;
    double above = loss_of(pass, graph, samples, NULL);
    *weight = kept - step;
    double below = loss_of(pass, graph, samples, NULL);
    *weight = kept;
    return (above - below) / (2 * step);
}

/* A long step may cross the kink of a ReLU and a short one suffers from rounding, so the nearer of
 * two counts. */
static void test_gcn_gradient(gconstpointer depth)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(RepselProblem) problem = problem_of(clauses);
    g_autoptr(ProblemGraph) graph = problem_graph_new(problem);
    for (int type = 0; type < EDGE_TYPES; type++)
        g_assert_cmpint(graph->edges[type].count, >, 0);
    g_autoptr(GHashTable) table = samples_new();
    const GArray *samples = attempts_on(problem, table, random);
    Gcn gcn;
    g_autoptr(Weights) weights = untrained(&gcn, GPOINTER_TO_INT(depth), random);
    g_autoptr(Pass) pass = pass_new(&gcn, true), plain = pass_new(&gcn, false);
    g_autofree float *by_cost = g_new(float, problem->n_symbols);
    g_autofree float *gradient = g_new0(float, weights->count);
    loss_of(pass, graph, samples, by_cost);
    gcn_backward(pass, by_cost, gradient);

    for (guint t = 0; t < weights->tensors->len; t++) {
        Tensor tensor = g_array_index(weights->tensors, Tensor, t);
        size_t stride = tensor.count / 500 | 1; /* odd, so that it meets every column */
        double wrong = 0, all = 0;
        for (size_t k = tensor.offset; k < tensor.offset + tensor.count; k += stride) {
            double coarse = slope_by(&weights->values[k], 1e-2F, plain, graph, samples);
            double fine = slope_by(&weights->values[k], 5e-4F, plain, graph, samples);
            wrong += fmin(fabs(coarse - gradient[k]), fabs(fine - gradient[k]));
            all += fabs(coarse);
        }
        g_test_message("%s: off by %g of %g", tensor.name, wrong, all);
        g_assert_cmpfloat(wrong, <, 0.02 * all);
    }
}

static void test_linear_gradient(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(RepselProblem) problem = problem_of(clauses);
    g_autoptr(GHashTable) table = samples_new();
    g_autofree float *features = linear_features(problem);
    LinearDrill drill = {features, attempts_on(problem, table, random)};
    g_autoptr(GPtrArray) drills = g_ptr_array_new();
    g_ptr_array_add(drills, &drill);
    g_autofree float *coefficients = noise(random, LINEAR_COEFFICIENTS);
    double gradient[LINEAR_COEFFICIENTS] = {}, unused[LINEAR_COEFFICIENTS] = {};
    linear_loss(drills, coefficients, gradient);
    const float step = 0.01F;
    for (int c = 0; c < LINEAR_COEFFICIENTS; c++) {
        coefficients[c] += step;
        double above = linear_loss(drills, coefficients, unused);
        coefficients[c] -= 2 * step;
        double slope = (above - linear_loss(drills, coefficients, unused)) / (2 * step);
        coefficients[c] += step;
        g_assert_cmpfloat(fabs(slope), >, 1e-3);
        g_assert_cmpfloat_with_epsilon(gradient[c], slope, 1e-4);
    }
}

/* The costs of the symbols, whose names are single letters, in the order of `letters`. */
static GBytes *costs_by_name(const Gcn *gcn, const char *text, const char *letters)
{
    g_autoptr(RepselProblem) problem = problem_of(text);
    g_autoptr(ProblemGraph) graph = problem_graph_new(problem);
    g_autoptr(Pass) pass = pass_new(gcn, false);
    g_autofree float *costs = g_new(float, problem->n_symbols);
    g_autofree float *ordered = g_new(float, problem->n_symbols);
    gcn_forward(pass, graph, false, costs);
    for (int s = 0; s < problem->n_symbols; s++)
        ordered[strcspn(letters, problem->symbols[s].name)] = costs[s];
    return g_bytes_new(ordered, problem->n_symbols * sizeof(float));
}

static void test_invariance(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    Gcn gcn;
    g_autoptr(Weights) weights = untrained(&gcn, 4, random);
    g_autoptr(GBytes) expected = costs_by_name(&gcn, clauses, "abfgpqr");
    g_autoptr(GBytes) disguised =
        costs_by_name(&gcn,
                      "cnf(k, axiom, a = V | u | ~ f(V)).\n"
                      "cnf(l, negated_conjecture, ~ g(q(b, a), p(b))).\n"
                      "cnf(m, hypothesis, g(X, X) | ~ q(a, X) = p(p(X))).\n"
                      "cnf(n, axiom, f(p(b)) | X = q(Y, p(X)) | ~ g(Y, b)).\n",
                      "baqpgfu");
    g_assert_true(g_bytes_equal(disguised, expected));
    g_autoptr(GString) other = g_string_new(clauses);
    g_string_replace(other, "f(a, b)", "f(b, a)", 0);
    g_autoptr(GBytes) changed = costs_by_name(&gcn, other->str, "abfgpqr");
    g_assert_false(g_bytes_equal(changed, expected));
}

static void test_relevance(void)
{
    g_autoptr(RepselProblem) problem =
        problem_of("cnf(c, negated_conjecture, ~ p(a)). cnf(c, axiom, p(X) | ~ q(X)).\n"
                   "cnf(c, axiom, q(X) | ~ r(X)). cnf(c, axiom, r(b)). cnf(c, axiom, r(c)).\n"
                   "cnf(c, axiom, r(f(f(X)))). cnf(c, axiom, s(b)).\n");
    Relevance relevance = relevance_of(problem);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int s = 0; s < problem->n_symbols; s++) {
        SymbolRelevance symbol = relevance.symbols[s];
        g_string_append_printf(found, "%s%d%d%d%d ", problem->symbols[s].name, symbol.clauses,
                               symbol.defining, symbol.distance, symbol.height);
    }
    g_assert_cmpstr(found->str, ==, "a1111 p2110 q2221 r4030 b2141 c1101 f1101 s1152 ");
    const int distances[] = {1, 2, 3, 4, 0, 0, 5};
    g_assert_cmpmem(relevance.distances, sizeof distances, distances, sizeof distances);
    relevance_clear(&relevance);
}

/* Which of two opposite precedences the loss favours: 1 for the first, -1 for the second, or 0. */
static int favoured(Sample first, Sample second)
{
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    first.n_symbols = second.n_symbols = 2;
    first.precedence = (int[]){0, 1};
    second.precedence = (int[]){1, 0};
    g_array_append_vals(samples, (Sample[]){first, second}, 2);
    float by_cost[2];
    pairs_loss(samples, (float[]){0, 0}, by_cost);
    return (by_cost[0] < 0) - (by_cost[0] > 0);
}

static void test_better_attempt(void)
{
    Sample quick = {.proved = true, .effort = 10}, slow = {.proved = true, .effort = 90};
    Sample far = {.status = "ResourceOut", .effort = 9}, near = {.status = far.status, .effort = 5};
    g_assert_cmpint(favoured(quick, slow), ==, 1);
    g_assert_cmpint(favoured(far, slow), ==, -1);
    g_assert_cmpint(favoured(far, near), ==, 1);
    g_assert_cmpint(favoured(far, (Sample){.status = "GaveUp", .effort = 5}), ==, 0);
    g_assert_cmpint(favoured(far, (Sample){.status = far.status, .effort = -1}), ==, 0);
    quick.work = 5000;
    g_assert_cmpint(favoured(quick, slow), ==, 1);
    slow.work = 1000;
    g_assert_cmpint(favoured(quick, slow), ==, -1);
}

static void test_sorting_is_best(void)
{
    enum { SYMBOLS = 5, LISTS = 5 * 5 * 5 * 5 * 5 };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 20; round++) {
        g_autofree float *costs = noise(random, SYMBOLS);
        double least = INFINITY;
        for (int code = 0; code < LISTS; code++) {
            int list[SYMBOLS], used = 0;
            for (int k = 0, rest = code; k < SYMBOLS; k++, rest /= SYMBOLS)
                used |= 1 << (list[k] = rest % SYMBOLS);
            if (used == (1 << SYMBOLS) - 1)
                least = fmin(least, repsel_precedence_cost(costs, list, SYMBOLS));
        }
        g_autofree int *sorted = repsel_precedence_of(costs, SYMBOLS);
        g_assert_cmpfloat(repsel_precedence_cost(costs, sorted, SYMBOLS), ==, least);
    }
    g_assert_cmpfloat(repsel_precedence_cost((float[]){6, 0, 3}, (int[]){1, 2, 0}, 3), ==, 4);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/gcn/dense layer", test_dense);
    g_test_add_data_func("/gcn/gradient/two layers", GINT_TO_POINTER(2), test_gcn_gradient);
    g_test_add_data_func("/gcn/gradient/three layers", GINT_TO_POINTER(3), test_gcn_gradient);
    g_test_add_func("/gcn/gradient/linear", test_linear_gradient);
    g_test_add_func("/gcn/names and order do not matter", test_invariance);
    g_test_add_func("/gcn/relevance", test_relevance);
    g_test_add_func("/gcn/the better attempt", test_better_attempt);
    g_test_add_func("/gcn/sorting gives the least cost", test_sorting_is_best);
    return support_run();
}
