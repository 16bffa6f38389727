#include "inputs.h"

const char tariff_sketch[] =
    "(declare-const grams Int) (declare-const km Int) (declare-const cents Int)\n"
    "(declare-const base Int) (declare-const by_km Int)\n"
    "(declare-const heavy Int) (declare-const surcharge Int)\n"
    "(assert (= cents (+ base (* by_km km) (ite (> grams heavy) surcharge 0))))\n";

char *inputs_tariff_table(int n_rows, GRand *random)
{
    int base = g_rand_int_range(random, 100, 900), by_km = g_rand_int_range(random, 1, 9);
    int heavy = g_rand_int_range(random, 5000, 25000),
        surcharge = g_rand_int_range(random, 50, 500);
    GString *table = g_string_new("grams,km,cents\n");
    for (int row = 0; row < n_rows; row++) {
        int grams = g_rand_int_range(random, 1, 30000), km = g_rand_int_range(random, 1, 2000);
        g_string_append_printf(table, "%d,%d,%d\n", grams, km,
                               base + by_km * km + (grams > heavy ? surcharge : 0));
    }
    return g_string_free(table, FALSE);
}

/* A variable, or a function of one. */
static void append_term(GString *text, int n_functions, GRand *random)
{
    int function = g_rand_int_range(random, -n_functions, n_functions);
    int variable = g_rand_int_range(random, 0, 3);
    if (function < 0)
        g_string_append_printf(text, "X%d", variable);
    else
        g_string_append_printf(text, "f%d(X%d)", function, variable);
}

char *inputs_problem(int n_clauses, GRand *random)
{
    int of_a_kind = n_clauses / 10 + 1;
    GString *text = g_string_new(NULL);
    for (int clause = 0; clause < n_clauses; clause++) {
        g_string_append_printf(text, "cnf(c%d, %s, ", clause,
                               clause ? "axiom" : "negated_conjecture");
        for (int left = g_rand_int_range(random, 1, 4); left > 0; left--) {
            g_string_append(text, g_rand_boolean(random) ? "~" : "");
            g_string_append_printf(text, "p%d(", g_rand_int_range(random, 0, of_a_kind));
            append_term(text, of_a_kind, random);
            g_string_append_c(text, ',');
            append_term(text, of_a_kind, random);
            g_string_append(text, left > 1 ? ") | " : ")).\n");
        }
    }
    return g_string_free(text, FALSE);
}
