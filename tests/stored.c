/* Files that a release wrote, which every later one must open. Never write them again: add those of
 * a new version beside them. Recordings and attempts are with their own tests. */
#include "support/support.h"

#define STORED "\"$TOP\"/tests/stored/"

static void test_results(void)
{
    static const struct {
        const char *domain, *input, *drawn;
    } results[] = {
        {"drawing", "samples/tiny-pair.png --space tiny", "<rect"},
        {"ordering", "samples/planets.txt", "<svg"},
        {"dfa", "samples/ends-in-ab.csv", "<svg"},
        {"sketch", "samples/thermostat.smt2 samples/thermostat.csv", "<svg"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(results); k++) {
        const char *domain = results[k].domain;
        g_autoptr(cJSON) stored = cJSON_Parse(shell("cat " STORED "%s-v1.json", domain).out);
        g_autoptr(cJSON) again = cJSON_Parse(
            shell("repsel select %s --subset " STORED "%s-v1.json --json", results[k].input, domain)
                .out);
        const cJSON *before = json_at(stored, "subset.0"), *now = json_at(again, "subset.0");
        g_assert_nonnull(before);
        for (; before && now; before = before->next, now = now->next)
            g_assert_true(cJSON_Compare(json_at(before, "input"), json_at(now, "input"), true));
        g_assert_true(!before && !now);
        assert_contains(
            shell("repsel render " STORED "%s-v1.json -o p.svg && cat p.svg", domain).out,
            results[k].drawn);
    }
}

static void test_lesson(void)
{
    Outcome outcome = shell("repsel-tui " STORED "lesson-v1.lesson");
    assert_contains(outcome.out, "Here are 3 rules, and there are 6 orders");
    g_assert_cmpstr(outcome.err, ==, "");
}

static void test_models(void)
{
    assert_contains(
        shell("repsel select samples/planets.txt --check --model " STORED "ordering-v1.safetensors")
            .out,
        "proved representative");
    g_autoptr(RepselRecommender) linear =
        repsel_recommender_new("tests/stored/precedence-v1.safetensors", 0, NULL);
    g_autofree char *coefficients = repsel_recommender_coefficients(linear);
    assert_contains(coefficients, "predicates  -0.600      0.770");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/stored/results", test_results);
    g_test_add_func("/stored/lesson", test_lesson);
    g_test_add_func("/stored/models", test_models);
    return support_run();
}
