/* Labelled strings: reading, exporting and generating them, and h1. */
#include <string.h>

#include "dfa/corpus.h"
#include "dfa/dfa.h"
#include "support/support.h"

static RepselTask *parse(const char *text, const char *domain, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    return repsel_task_parse("input", content, &(RepselOptions){.domain = domain}, error);
}

/* Without naming the domain, so that the text must also be recognized. */
static RepselTask *task_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    RepselTask *task = parse(text, NULL, &error);
    if (!task || task->domain != &dfa_domain)
        g_error("%s: %s", text, task ? "another domain's" : error->message);
    return task;
}

static void assert_reads(const char *text, const char *expected)
{
    g_autoptr(RepselTask) task = task_of(text);
    g_autoptr(GString) listing = g_string_new(NULL);
    for (int e = 0; e < task->n_examples; e++) {
        g_autofree char *string = repsel_task_describe(task, e);
        g_string_append_printf(listing, "%c%s|", task->outputs[e] ? '+' : '-', string);
    }
    g_assert_cmpstr(listing->str, ==, expected);
}

static const char *const spellings[] = {
    "4 2\n1 0\n0 1 1\n1 2 1 1\n0 3 0 1 0\n",
    "9 2 5\n0 3  0 1 0 \n-1 2 0 0\n1 2\t1 1\n0 1 1\n1 0 \n1 2 1 1",
    "Problem 1\n# by hand\n4 2\n1 0\n0 1 1\n1 2 1 1\n0 3 0 1 0\n",
    "1 0\n0 1 1\n1 2 1 1\n0 3 0 1 0\n",
    "+\n- 1\n+ 1 1\n? 0 0\n- 0 1 0\n",
    "+ ε\n- 1\n+ 11\n- 010\n",
    "0 1 0 no\n1 1 yes\n1 no\nyes\n",
    "Problem 1\n+\n- 1\n+ 1 1\n- 0 1 0\n",
    "010 no\n11 yes\n1 no\nyes\n",
    ",1\n1,0\n11,1\n010,0\n",
    "1,\n0,1\n1,11\n0,010\n",
    "\t1\n1\t0\n11\t1\n010\t0\n",
    "TRUE;\nFalse;1\ntrue;1 1\nFALSE;0 1 0\n",
    ("\xEF\xBB\xBFMy strings,,\r\n\r\nString,Label,\r\n\"\",accept,\r\n,,\r\n 1 , reject,\r\n"
     "11,Accept,\r\n010,REJECT,\r\n"),
    "id,class,word,note\n1,+,,empty\n2,-,1,\n3,+,11,\"a, b\"\n4,-,010,\n",
    "bits,divisible\nε,yes\n1,no\n11,yes\n010,no\n",
};

static void test_dialects(void)
{
    for (size_t k = 0; k < G_N_ELEMENTS(spellings); k++)
        assert_reads(spellings[k], "+ε|-1|+11|-010|");
}

static void test_alphabets(void)
{
    assert_reads("- 10 9\n+ 10\n+ 9\n", "+9|+10|-10 9|");
    assert_reads("open close,1\nopen,0\n", "-open|+open close|");
    assert_reads("δε,1\nε,0\n,1\n", "+ε|-ε|+δε|");
    assert_reads("<>,1\n><,0\n#<,0\n# a note,1\n", "-#<|+<>|-><|");
    assert_reads("label,string\n1,0\n0,1\n0,\n", "-ε|+0|-1|");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"3 2\n1 1 0\n0 3 1 1\n1 2 0 0\n", "line 3: the stated length is 3"},
        {"3 2\n2 1 0\n0 2 1 1\n1 2 0 0\n", "line 2: '2' is not a label"},
        {"01,maybe\n10,1\n11,0\n", "line 1: 'maybe' is not a label"},
        {"* 0 1\n+ 1 0\n- 1 1\n", "line 1: '*' is not a label"},
        {"acept 0 1\naccept 1\nreject 0\n", "line 1: 'acept' is not a label"},
        {"01,1\n10,-1\n11,1\n", "line 2: '-1' is not a label"},
        {"01,1\n10,\n11,0\n", "line 2: the label is missing"},
        {"01,1\n10\n11,0\n", "line 2: a row needs a string and a label"},
        {"01,1\n10,1,0\n11,0\n", "line 2: the row has more cells"},
        {"01,1\n\"10,1\n11,0\n", "line 2: a quote is left open"},
        {"01,1\n1\033,1\n11,0\n", "line 2: a control character"},
        {"0 1,1\n011,0\n", "line 1 has spaces between its symbols and line 2 has none"},
        {"Dear all,\nThese\nlines\nare\nplain\nprose:\n- milk\n", "those above line 7 are titles"},
        {"? 0 1\n? 1\n", "every string is unlabelled"},
        {"string,label\n", "no line has a string and a label"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[k][0], "dfa", &error));
        assert_contains(error->message, cases[k][1]);
    }
}

static void test_rivalry_with_orderings(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(parse("aa,1\nab,0\nb,tru\n", NULL, &error));
    assert_contains(error->message, "line 3: 'tru' is not a label");
    for (const char *const *text =
             (const char *const[]){"0 < 1\n1 < 2\n", "0 1\n1 2\n2 3\n", "0,1\n1,2\n2,3\n", NULL};
         *text; text++) {
        g_autoptr(RepselTask) task = parse(*text, NULL, NULL);
        g_assert_cmpstr(repsel_task_terms(task)->name, ==, "ordering");
    }
}

static void test_reading_tells_what_was_skipped(void)
{
    g_autoptr(RepselTask) task = task_of(spellings[1]);
    g_assert_cmpstr(task->reading, ==,
                    "4 strings over {0, 1}, 2 accepted; skipped 1 unlabelled; "
                    "the header says 9 rows, but there are 6");
}

static void test_contradiction(void)
{
    g_autoptr(RepselTask) task = task_of("ab,1\nb,0\n\nab,1\nab,0\n");
    g_assert_cmpstr(task->contradiction, ==, "line 1 accepts ab and line 5 rejects it");
}

static const char *export_to(const RepselState *state, const char *name)
{
    const RepselFormat *format = repsel_format_for(state->task, REPSEL_EXPORT_RESULT, name, NULL);
    g_autoptr(GBytes) content = repsel_export(state, format, NULL);
    return scratch_write(name, content);
}

/* Every subset of a task of four strings. */
static void assert_subsets_read_back(const char *text)
{
    g_autoptr(RepselTask) task = task_of(text);
    g_assert_cmpint(task->n_examples, ==, 4);
    for (int mask = 0; mask < 1 << task->n_examples; mask++) {
        g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(int));
        for (int e = 0; e < task->n_examples; e++)
            if (mask >> e & 1)
                g_array_append_val(given, e);
        g_autoptr(GPtrArray) log =
            log_of_run(task, (RepselOptions){.given = given, .select_only = true});
        g_autoptr(RepselState) state = state_after(task, log);
        for (const char *const *name = (const char *const[]){"s.txt", "s.abbadingo", "s.csv", NULL};
             *name; name++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(GArray) read = repsel_subset_load(task, export_to(state, *name), &error);
            g_assert_no_error(error);
            g_assert_cmpmem(read->data, read->len * sizeof(int), given->data,
                            given->len * sizeof(int));
        }
    }
}

static void test_subsets_read_back(void)
{
    for (size_t k = 0; k < G_N_ELEMENTS(spellings); k++)
        assert_subsets_read_back(spellings[k]);
    assert_subsets_read_back("+ 00\n+ 01\n+ 10\n+ 11\n");
    assert_subsets_read_back("0 0\n1 1\n000 1\n110 0\n");
    assert_subsets_read_back("0\t1\n1\t0\n00\t1\n11\t0\n");
    assert_subsets_read_back("+ 1 0\n- 10\n+ 1\n- 1 10 0\n");
    assert_subsets_read_back("+ # a\n- = \" ,\n+ ; @\n- - a\n");
    assert_subsets_read_back("\"# a\",1\n\"= \"\" ,\",0\n; @,1\n- a,0\n");
}

static void test_foreign_subsets(void)
{
    g_autoptr(RepselTask) task = task_of(spellings[0]);
    static const char *const cases[][2] = {{"11,1\n00,1\n", "line 2: the input has no such string"},
                                           {"+ 1 1\n+ 1\n", "line 2: the input gives this string"},
                                           {"Dear reader\n", "no line has a string"}};
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autoptr(GBytes) content = g_bytes_new(cases[k][0], strlen(cases[k][0]));
        g_autoptr(GError) error = NULL;
        g_assert_null(repsel_subset_load(task, scratch_write("foreign.txt", content), &error));
        assert_contains(error->message, cases[k][1]);
    }
}

static void test_program_exports(void)
{
    g_autoptr(RepselTask) task = task_from_sample("multiples-of-3.csv");
    g_autoptr(GPtrArray) log = log_of_run(task, (RepselOptions){.method = "full"});
    g_autoptr(RepselState) state = state_after(task, log);
    g_assert_cmpstr(state->candidate->program_text, ==,
                    "# 3 states, proved minimal\n"
                    "      on   0   1\n"
                    ">  q0 ->  q0  q1  accept\n"
                    "   q1 ->  q2  q0\n"
                    "   q2 ->  q1  q2\n");
    assert_contains(state->candidate->program_json,
                    "\"accepting\":[0],\"transitions\":[[0,1],[2,0],[1,2]],\"minimal\":true");
    export_to(state, "dfa.dot");
    assert_contains(scratch_text("dfa.dot"), "q0 [shape=doublecircle]");
    assert_contains(scratch_text("dfa.dot"), "q1 -> q2 [label=\"0\"]");
}

static void test_z3_agrees_on_the_number_of_states(void)
{
    g_autoptr(RepselTask) task = task_from_sample("multiples-of-3.csv");
    for (int states = 2; states <= 3; states++) {
        g_autoptr(GPtrArray) log = log_of_run(
            task, (RepselOptions){.method = "full", .select_only = true, .states = states});
        g_autoptr(RepselState) state = state_after(task, log);
        export_to(state, "subset.smt2");
        g_assert_cmpstr(shell("z3 subset.smt2").out, ==, states == 3 ? "sat\n" : "unsat\n");
    }
}

static RepselTask *generate(RepselOptions options)
{
    options.domain = "dfa";
    const char *extension;
    g_autoptr(GBytes) content = repsel_generate(&options, &extension, NULL);
    return repsel_task_parse("generated", content, &options, NULL);
}

static void test_generator(void)
{
    const RepselOptions cases[] = {{.space = "paper"}, {.states = 3, .size = 3000}, {.size = 2}};
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autoptr(RepselTask) task = generate(cases[k]);
        g_assert_cmpint(task->n_examples, ==, cases[k].size ? cases[k].size : 1000);
        g_assert_cmpint(string_at(task->data, 0).length, >=, 5);
        int accepted = 0;
        for (int e = 0; e < task->n_examples; e++)
            accepted += task->outputs[e];
        g_assert_cmpint(accepted, ==, task->n_examples / 2);
        g_autoptr(GPtrArray) log = log_of_run(
            task,
            (RepselOptions){.method = "full", .space = cases[k].space, .states = cases[k].states});
        g_autoptr(RepselState) state = state_after(task, log);
        g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
    }
}

/* The depth of the highest node above a string whose strings all share its label. */
static int settling_depth(const RepselTask *task, int example)
{
    int depth = 0;
    for (int e = 0; e < task->n_examples; e++)
        if (task->outputs[e] != task->outputs[example])
            depth = MAX(depth, 1 + string_common_suffix(string_at(task->data, e),
                                                        string_at(task->data, example)));
    return depth;
}

static void test_h1_takes_one_string_a_node(void)
{
    for (guint64 seed = 0; seed < 10; seed++) {
        g_autoptr(RepselTask) task = generate((RepselOptions){.seed = seed, .size = 200});
        bool taken[200] = {};
        dfa_domain.heuristic(task, taken);
        for (int e = 0; e < task->n_examples; e++) {
            int depth = settling_depth(task, e), n_taken = 0;
            for (int other = 0; other < task->n_examples; other++)
                if (other == e || string_common_suffix(string_at(task->data, e),
                                                       string_at(task->data, other)) >= depth)
                    n_taken += taken[other];
            g_assert_cmpint(n_taken, ==, 1);
        }
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/strings/dialects", test_dialects);
    g_test_add_func("/strings/alphabets", test_alphabets);
    g_test_add_func("/strings/refusals", test_refusals);
    g_test_add_func("/strings/rivalry", test_rivalry_with_orderings);
    g_test_add_func("/strings/reading", test_reading_tells_what_was_skipped);
    g_test_add_func("/strings/contradiction", test_contradiction);
    g_test_add_func("/strings/subsets-read-back", test_subsets_read_back);
    g_test_add_func("/strings/foreign-subsets", test_foreign_subsets);
    g_test_add_func("/strings/program-exports", test_program_exports);
    g_test_add_func("/strings/z3", test_z3_agrees_on_the_number_of_states);
    g_test_add_func("/strings/generator", test_generator);
    g_test_add_func("/strings/h1", test_h1_takes_one_string_a_node);
    return support_run();
}
