/* Reading orderings as people write them, and reading exports back. */
#include <string.h>

#include "domain.h"
#include "support/orderings.h"
#include "support/support.h"

/* The examples, as in "a<b|c>=b". */
static char *summary(const RepselTask *task)
{
    const RepselOrdering *ordering = task->data;
    GString *text = g_string_new(NULL);
    for (int e = 0; e < task->n_examples; e++)
        g_string_append_printf(
            text, "%s%s%s%s", e ? "|" : "", ordering->names[ordering->relations[e].left],
            task->outputs[e] ? "<" : ">=", ordering->names[ordering->relations[e].right]);
    return g_string_free(text, FALSE);
}

static const struct {
    const char *text, *examples;
} readable[] = {
    {"a < b\nc > b\n", "a<b|b<c"},
    {"a<b\nb>=a\na <= b\nb > a\na >= a", "a<b|b>=a|a>=a"},
    {"a ≤ b\nc ≥ b\n", "b>=a|c>=b"},
    {"a < b <= c > d\n", "a<b|c>=b|d<c"},
    {"\xEF\xBB\xBFMy order\r\n\r\n# x < y\r\n  a  <\tb # why\r\n// z\r\n#note\r\nb < c;\r\n",
     "a<b|b<c"},
    {"Sizes, where a < b means smaller:\nx < y\n", "x<y"},
    {"New  York < C#\nC# < bug #12\nDoe, Jane < -1\n", "New York<C#|C#<bug #12|Doe, Jane<-1"},
    {"step one,step two:\nstep two:,to do:\nto do:,x\n",
     "step one<step two:|step two:<to do:|to do:<x"},
    {"left,relation,right\na b,<,c d:\nx,<,y\n", "a b<c d:|x<y"},
    {"#1 < #2\n#2 < b\n", "#1<#2|#2<b"},
    {"\"x<\"\"y\" < \"# z\"\n", "x<\"y<# z"},
    {"a <\fb\n\fb < \vc\n", "a<b|b<c"},
    {"small < large\n", "small<large"},
    {"a b\nb\tc\nd d\n", "a<b|b<c|d>=d"},
    {"a b c c d e\ng g\nf g e f\nh h\n", "a<b|c>=c|d<e|g>=g|f<g|e<f|h>=h"},
    {"The order of things\na b\nb c\n", "a<b|b<c"},
    {"a,b\nc,d\n", "a<b|c<d"},
    {"Things, ranked\nLower,UPPER\na, b,\n,,\n\"b\",\"c, d\"\nLower,UPPER\nb,e\n",
     "a<b|b<c, d|b<e"},
    {"after;before\n1,5;2,5\n", "2,5<1,5"},
    {"Job\tWaits for\n1\t2\n2\t3\n", "1<2|2<3"},
    {"first,second\nsecond,third\n", "first<second|second<third"},
    {"item1,item2\nitem3,item4\n", "item1<item2|item3<item4"},
    {"vector<int>,list<int>\n", "vector<int><list<int>"},
    {"left,relation,right\na,<,b\nc,>=,b\n", "a<b|c>=b"},
};

static void test_forms(void)
{
    for (size_t k = 0; k < G_N_ELEMENTS(readable); k++) {
        g_autoptr(RepselTask) task = ordering_from(readable[k].text);
        g_autofree char *found = summary(task);
        g_assert_cmpstr(found, ==, readable[k].examples);
        g_assert_null(task->contradiction);
    }
}

static void test_refusals(void)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"a < b\nb <\n", "line 2: a name is missing"},
        {"a < b\nb c\nc < d\n", "line 2: expected a relation"},
        {"a = b\na < c\nb < c\n", "line 1: the only signs"},
        {"a -> b\nb -> c\n", "line 1: the only signs"},
        {"a < b, b < c\n", "line 1: write one relation"},
        {"a < b\n#b < c\n", "line 2: put a space after #"},
        {"a < \"b\n", "line 1: a quote is not closed"},
        {"a,b\nb,c,d\nc,d\nd,e\n", "line 2: expected two columns"},
        {"a,\na,b\nb,c\n", "line 1: expected two columns"},
        {"a b\nb c\nc\nc d\n", "line 3: expected pairs"},
        {"Build order\n\na b\nb c\n", "line 1: a title or a pair?"},
        {"x y,z,1\nz,w v,2\n", "line 1: expected a relation"},
        {"# nothing\n", "no relation"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(RepselTask) task = ordering_try(cases[k].text, &error);
        g_assert_null(task);
        assert_contains(error ? error->message : cases[k].text, cases[k].message);
    }
}

static void test_reading_is_explained(void)
{
    g_autoptr(RepselTask) task = ordering_from("Ranks\nafter,before\nAnn,Bo\nBo,ann\n");
    g_assert_cmpstr(task->reading, ==,
                    "3 items, given as a table from line 3, the upper item first; "
                    "'Ann' and 'ann' are different items");
}

static void test_cycles(void)
{
    g_autoptr(RepselTask) task = ordering_from("z > c\na < b\n\nb < c\ny < a\na >= c\n");
    assert_contains(task->contradiction, "a < b (line 2)");
    assert_contains(task->contradiction, "b < c (line 4)");
    assert_contains(task->contradiction, "a >= c (line 6)");
    g_assert_null(strstr(task->contradiction, "line 1"));
    g_assert_null(strstr(task->contradiction, "line 5"));
    g_autoptr(RepselTask) loop = ordering_from("a < b\nb < b\n");
    assert_contains(loop->contradiction, "b < b (line 2)");
}

static void test_recognition(void)
{
    const char *const samples[] = {"planets.txt", "dressing.txt", "courses.csv"};
    for (size_t k = 0; k < G_N_ELEMENTS(samples); k++) {
        g_autoptr(RepselTask) task = task_from_sample(samples[k]);
        g_assert_cmpstr(repsel_task_terms(task)->name, ==, "ordering");
        g_assert_null(task->contradiction);
    }
}

static const char *export_subset(const RepselState *state, const char *name)
{
    const RepselFormat *format = repsel_format_for(state->task, REPSEL_EXPORT_RESULT, name, NULL);
    g_autoptr(GBytes) content = repsel_export(state, format, NULL);
    return scratch_write(name, content);
}

static RepselState *selection(const RepselTask *task, const char *method)
{
    g_autoptr(GPtrArray) log =
        log_of_run(task, (RepselOptions){.method = method, .select_only = true});
    return state_after(task, log);
}

static void assert_exports_read_back(const RepselTask *task, const char *method)
{
    const char *const names[] = {"subset.txt", "subset.csv", "subset.dot", "subset.smt2"};
    g_autoptr(RepselState) state = selection(task, method);
    for (size_t k = 0; k < G_N_ELEMENTS(names); k++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GArray) examples =
            repsel_subset_load(task, export_subset(state, names[k]), &error);
        g_assert_no_error(error);
        g_assert_cmpint(examples ? (int)examples->len : -1, ==, state->n_subset);
        for (guint j = 0; examples && j < examples->len; j++)
            g_assert_cmpint(state->position[g_array_index(examples, int, j)], >=, 0);
    }
}

static const char awkward_names[] =
    "x,=1+1\n=1+1,and\nand,\"a|b\\\"\n\"a|b\\\",\"\"\"q\"\" < r\"\n\"# s\",x\né;),x\n";

static void test_exports_read_back(void)
{
    for (size_t k = 0; k <= G_N_ELEMENTS(readable); k++) {
        g_autoptr(RepselTask) task = ordering_from(k ? readable[k - 1].text : awkward_names);
        assert_exports_read_back(task, "full");
        assert_exports_read_back(task, "hasse");
        assert_exports_read_back(task, "cegis");
    }
}

static void test_subset_in_other_words(void)
{
    g_autoptr(RepselTask) task = ordering_from("a < b\nc >= b\n");
    g_assert_cmpint(shell("printf 'b,c\\n' >same; printf 'b >= a\\nc < b\\n' >other").code, ==, 0);
    g_autoptr(GArray) examples = repsel_subset_load(task, scratch("same"), NULL);
    g_assert_cmpmem(examples->data, examples->len * sizeof(int), (int[]){1}, sizeof(int));
    g_autoptr(GError) error = NULL;
    g_assert_null(repsel_subset_load(task, scratch("other"), &error));
    assert_contains(error->message, "line 2: the task has no relation c < b");
}

static void test_other_programs_accept_exports(void)
{
    g_autoptr(RepselTask) task = ordering_from(awkward_names);
    g_autoptr(RepselState) state = selection(task, "hasse");
    export_subset(state, "order.smt2");
    Outcome outcome = shell("z3 order.smt2");
    g_assert_cmpint(outcome.code, ==, 0);
    g_assert_true(g_str_has_prefix(outcome.out, "sat\n"));
    outcome = shell("sed 's/^(check-sat)/(assert (<= |rank and| |rank x|))&/;/get-model/d' "
                    "order.smt2 | z3 -in");
    g_assert_cmpstr(outcome.out, ==, "unsat\n");

    g_autoptr(RepselTask) pairs = ordering_from("a c\nb c\na b\n");
    g_autoptr(RepselState) diagram = selection(pairs, "hasse");
    export_subset(diagram, "pairs.txt");
    g_assert_cmpstr(shell("tsort pairs.txt").out, ==, "a\nb\nc\n");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/ordering-files/forms", test_forms);
    g_test_add_func("/ordering-files/refusals", test_refusals);
    g_test_add_func("/ordering-files/reading-is-explained", test_reading_is_explained);
    g_test_add_func("/ordering-files/cycles", test_cycles);
    g_test_add_func("/ordering-files/recognition", test_recognition);
    g_test_add_func("/ordering-files/exports-read-back", test_exports_read_back);
    g_test_add_func("/ordering-files/subset-in-other-words", test_subset_in_other_words);
    g_test_add_func("/ordering-files/other-programs-accept-exports",
                    test_other_programs_accept_exports);
    return support_run();
}
