/* Training and evaluating recommenders. */
#include <math.h>

#include "precedence/imitation.h"
#include "precedence/samples.h"
#include "random.h"
#include "support/problems.h"

#define TRAIN "repsel precedence train taught planted.jsonl "
#define EVALUATE "repsel precedence evaluate "
enum { TAUGHT = 24, UNSEEN = 8, FUNCTIONS = 5, RUNS = 10 };

static RepselProblem *random_problem(const char *name, GRand *random)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int f = 0; f < FUNCTIONS; f++) {
        const char *arguments =
            (const char *[]){"", "(X)", "(X,Y)"}[g_rand_int_range(random, 0, 3)];
        for (int copies = g_rand_int_range(random, 1, 4); copies > 0; copies--)
            g_string_append_printf(text, "cnf(c, axiom, f%d%s = X).\n", f, arguments);
    }
    scratch_print(name, "%s", text->str);
    return problem_of(text->str);
}

/* The planted rule: the higher the symbols with many arguments stand, the longer a proof takes. */
static void plant_attempts(const char *name, GRand *random, GString *data)
{
    g_autoptr(RepselProblem) problem = random_problem(name, random);
    for (int run = 0; run < RUNS; run++) {
        g_autofree int *precedence = random_permutation(random, FUNCTIONS);
        int effort = 0;
        for (int place = 0; place < FUNCTIONS; place++)
            effort += 100 * place * problem->symbols[precedence[place]].arity;
        g_autofree char *line =
            sample_line(name, &(Sample){digest_symbols(problem), "e/1", "random/0", run, "Theorem",
                                        true, effort, FUNCTIONS, precedence, 0});
        g_string_append(data, line);
    }
}

static void plant(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) data = g_string_new(samples_header);
    for (int k = 0; k < TAUGHT + UNSEEN; k++) {
        g_autofree char *name = g_strdup_printf("planted%02d.p", k);
        plant_attempts(name, random, data);
    }
    scratch_print("planted.jsonl", "%s", data->str);
    shell("ls planted*.p | head -n %d >taught; ls planted*.p | tail -n %d >unseen", TAUGHT, UNSEEN);
}

static double number_at(const cJSON *json, const char *path)
{
    return cJSON_GetNumberValue(json_at(json, path));
}

static double unseen_accuracy(const char *model)
{
    g_autoptr(cJSON) json = cJSON_Parse(
        shell(EVALUATE "unseen planted.jsonl --pairs-only --json --model %s", model).out);
    return number_at(json, "models.1.accuracy.mean");
}

static void test_planted_rule(void)
{
    g_assert_cmpfloat(unseen_accuracy("arity"), ==, 0);
    g_assert_cmpfloat(unseen_accuracy("frequency"), <, 0.7);
    assert_contains(shell(TRAIN "--network linear -o linear.safetensors").out, "unit frequency");
    g_assert_cmpfloat(unseen_accuracy("linear.safetensors"), >, 0.9);
    g_assert_cmpint(shell(TRAIN "--steps 60 -o gcn.safetensors").code, ==, 0);
    g_assert_cmpfloat(unseen_accuracy("gcn.safetensors"), >, 0.9);
}

/* The teacher orders every pair of the data wrongly, and so must its pupil. */
static void test_teacher(void)
{
    g_assert_cmpint(shell(TRAIN "--steps 60 --teacher arity -o pupil.safetensors").code, ==, 0);
    g_assert_cmpfloat(unseen_accuracy("pupil.safetensors"), <, 0.1);
    assert_contains(shell("grep -a -o 'repsel prec[^\"]*' pupil.safetensors").out,
                    "--teacher 'arity'");
    g_assert_cmpint(shell("head -n 1 planted.jsonl >none.jsonl; repsel precedence train taught "
                          "none.jsonl --steps 1 --teacher arity")
                        .code,
                    ==, 0);
}

static void test_imitation(void)
{
    g_autoptr(RepselProblem) problem = problem_of("cnf(a, axiom, p(a, a) | p(a, f(a))).");
    g_autoptr(RepselRecommender) one = repsel_recommender_new("frequency", 0, NULL);
    g_autoptr(RepselRecommender) other = repsel_recommender_new("arity", 0, NULL);
    g_autofree float *target = imitation_target((RepselRecommender *[]){one, other}, 2, problem);
    float costs[3], by_cost[3], unused[3];
    for (int s = 0; s < 3; s++) {
        g_assert_cmpfloat(2 * target[s], ==,
                          problem->symbols[s].frequency - problem->symbols[s].arity);
        costs[s] = target[s] + 5;
    }
    g_assert_cmpfloat_with_epsilon(imitation_loss(target, costs, 3, by_cost), 0, 1e-12);
    costs[1] += 2;
    imitation_loss(target, costs, 3, by_cost);
    for (int s = 0; s < 3; s++) {
        costs[s] += 0.25F;
        double above = imitation_loss(target, costs, 3, unused);
        costs[s] -= 0.5F;
        double below = imitation_loss(target, costs, 3, unused);
        costs[s] += 0.25F;
        g_assert_cmpfloat(by_cost[s], !=, 0);
        g_assert_cmpfloat_with_epsilon(by_cost[s], (above - below) / 0.5, 1e-6);
    }
}

/* It holds a digest of the weights. */
static const char *name_after(const char *options)
{
    g_assert_cmpint(shell(TRAIN "--steps 3 -o few.safetensors %s", options).code, ==, 0);
    g_autoptr(RepselRecommender) model =
        repsel_recommender_new(scratch("few.safetensors"), 0, NULL);
    g_autofree char *name = repsel_recommender_name(model);
    return g_intern_string(name);
}

static void test_repeatable(void)
{
    const char *name = name_after("-j 1");
    g_assert_cmpstr(name_after("-j 3"), ==, name);
    g_assert_cmpstr(name_after("--seed 1"), !=, name);
}

static void test_resume(void)
{
    Outcome outcome =
        shell(TRAIN "--steps 40 -o w.safetensors >log &"
                    "while [ ! -s log ] && kill -0 $!; do sleep 0.01; done; kill $!; wait $!");
    g_assert_cmpint(outcome.code, ==, 130);
    assert_contains(outcome.err, "add --model w.safetensors.checkpoint");
    g_assert_null(scratch_text("w.safetensors"));
    long stopped = strtol(shell("tail -n 1 log | cut -c 5-").out, NULL, 10);
    outcome = shell(TRAIN "-o w.safetensors --model w.safetensors.checkpoint");
    g_assert_cmpint(strtol(outcome.out + strlen("step"), NULL, 10), >, stopped);
    assert_contains(outcome.out, "step 40/40");
    g_assert_nonnull(scratch_text("w.safetensors"));
    g_assert_null(scratch_text("w.safetensors.checkpoint"));
}

static void assert_fails(const char *command, const char *message)
{
    Outcome outcome = shell("%s", command);
    g_assert_cmpint(outcome.code, ==, 2);
    assert_contains(outcome.err, message);
}

static void test_refusals(void)
{
    shell("cp \"$TOP/models/dfa.safetensors\" .");
    assert_fails(TRAIN "--model dfa.safetensors", "dfa.safetensors: not this domain's");
    assert_fails(EVALUATE "unseen --model dfa.safetensors", "dfa.safetensors: not this domain's");
    assert_fails(EVALUATE "unseen --model planted.jsonl", "planted.jsonl: ");
    assert_fails(EVALUATE "unseen --model best", "frequency");
    assert_fails(EVALUATE "unseen --pairs-only", "no pair to judge on");
    assert_fails(TRAIN "--network linear --model dfa.safetensors", "leave out --model");
    assert_fails(TRAIN "--network linear --teacher arity", "only the network 'gcn'");
    assert_fails(TRAIN "--teacher dfa.safetensors", "dfa.safetensors: not this domain's");
    assert_fails("cp \"$TOP/models/precedence.safetensors\" .;" TRAIN
                 "--teacher precedence.safetensors",
                 "it is the input");
    assert_fails(TRAIN "-o planted.jsonl", "planted.jsonl");
    assert_fails(TRAIN "--held-out 1", "nothing to learn from");
}

static void test_held_out(void)
{
    assert_contains(shell(TRAIN "--steps 1 --held-out 0.5").out, "held-out loss 0.");
    assert_contains(shell(TRAIN "--steps 1 --held-out 1e-9").out, "nothing held out");
    assert_contains(shell(TRAIN "--network linear --held-out 1e-9").out, "nothing held out");
}

/* Of one problem's attempts, the first does best and the last fails. The second's are alike, and
 * the third has two pairs. */
static void test_accuracy(void)
{
    static const int efforts[][3] = {{5, 9, -1}, {7, 7, 7}, {3, 3, 2}};
    static int precedences[][3] = {{0, 1, 2}, {2, 1, 0}, {1, 0, 2}}; /* which cost 10, 14 and 11 */
    const char *text = "cnf(a, axiom, p | p | p | q | q | r).";
    g_autoptr(RepselProblem) problem = problem_of(text);
    g_autoptr(GString) data = g_string_new(NULL);
    for (int k = 0; k < 9; k++) {
        const char name[] = {(char)('a' + k / 3), '\0'};
        int effort = efforts[k / 3][k % 3];
        scratch_print(name, "%s", text);
        g_autofree char *line =
            sample_line(name, &(Sample){digest_symbols(problem), "e/1", "random/0", k, "",
                                        effort >= 0, effort, 3, precedences[k % 3], 0});
        g_string_append(data, line);
    }
    scratch_print("abc.jsonl", "%s", data->str);
    Outcome outcome =
        shell("printf 'a\\nb\\nc\\n' >abc;" EVALUATE
              "abc abc.jsonl --pairs-only --model frequency --model arity | head -n 5");
    /* Frequency gets 2 of 3 pairs and 1 of 2. Arity ties on all. */
    g_assert_cmpstr(outcome.out, ==,
                    "3 problems, 2 with pairs\n\n"
                    "model          accuracy       lead\n"
                    "frequency      0.583 ±0.083 +0.000 ±0.000\n"
                    "arity          0.500 ±0.000 -0.083 ±0.083\n");
}

static void test_attempts(void)
{
    enum { PROBLEMS = 6 };
    write_group_problems("groups", PROBLEMS);
    RepselProver prover = {.limit = 1500};
    g_autoptr(RepselRecommender) model = repsel_recommender_new("random", 0, NULL);
    int outcomes[2][2] = {}; /* by whether the prover's own ordering, and the model's, solve it */
    double product = 1;
    for (int k = 0; k < PROBLEMS; k++) {
        g_autofree char *name = g_strdup_printf("group%d.p", k);
        g_autoptr(RepselProblem) problem = repsel_problem_load(scratch(name), &prover, NULL);
        g_autofree float *costs = repsel_recommend(model, problem);
        g_autofree int *precedence = repsel_precedence_of(costs, problem->n_symbols);
        RepselAttempt own, ours;
        g_assert_true(repsel_attempt(problem, &prover, NULL, &own, NULL));
        g_assert_true(repsel_attempt(problem, &prover, precedence, &ours, NULL));
        outcomes[own.proved][ours.proved]++;
        product *= own.proved && ours.proved ? (ours.effort + 1.0) / (own.effort + 1.0) : 1;
    }
    g_assert_cmpint(outcomes[0][1], !=, outcomes[1][0]);
    g_autoptr(cJSON) json =
        cJSON_Parse(shell(EVALUATE "groups --limit 1500 --model random --json").out);
    g_assert_cmpfloat(number_at(json, "models.0.solved"), ==, outcomes[1][0] + outcomes[1][1]);
    g_assert_cmpfloat(number_at(json, "models.1.solved"), ==, outcomes[0][1] + outcomes[1][1]);
    g_assert_cmpfloat(number_at(json, "models.1.won"), ==, outcomes[0][1]);
    g_assert_cmpfloat(number_at(json, "models.1.lost"), ==, outcomes[1][0]);
    g_assert_cmpfloat_with_epsilon(number_at(json, "models.1.effort.mean"),
                                   pow(product, 1.0 / outcomes[1][1]), 1e-5);
    g_assert_true(cJSON_IsNull(json_at(json, "models.1.accuracy.mean")));
}

static void test_table_fits(void)
{
    write_group_problems("groups", 4);
    Outcome outcome =
        shell("cp \"$TOP/models/precedence-linear.safetensors\" .; LC_ALL=C " EVALUATE
              "groups \"$TOP/tests/stored/attempts-v1.jsonl\" --limit 20000 --model gcn "
              "--model precedence-linear.safetensors");
    assert_contains(outcome.out, "\nprecedence-linear.safetensors\n");
    g_assert_true(g_str_is_ascii(outcome.out));
    g_auto(GStrv) lines = g_strsplit(outcome.out, "\n", -1);
    for (char **line = lines; *line; line++)
        g_assert_cmpuint(strlen(*line), <=, 80);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    plant();
    g_test_add_func("/study/planted rule", test_planted_rule);
    g_test_add_func("/study/a teacher", test_teacher);
    g_test_add_func("/study/the loss of imitation", test_imitation);
    g_test_add_func("/study/any number of jobs", test_repeatable);
    g_test_add_func("/study/resume", test_resume);
    g_test_add_func("/study/refusals", test_refusals);
    g_test_add_func("/study/held out", test_held_out);
    g_test_add_func("/study/accuracy", test_accuracy);
    g_test_add_func("/study/attempts", test_attempts);
    g_test_add_func("/study/table fits 80 columns", test_table_fits);
    return support_run();
}
