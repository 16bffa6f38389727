/* Tables for sketches: how they are read, refused and written out again. */
#include "sketch/problem.h"
#include "support/support.h"

#define PARCELS                         \
    "(declare-const weight Int)\n"      \
    "(declare-const unit_price Real)\n" \
    "(declare-const fee1 Real)\n"       \
    "(assert (= unit_price (* fee1 (to_real weight))))\n"

static RepselTask *read_task(const char *sketch, const char *table, GError **error)
{
    g_autoptr(GBytes) first = g_bytes_new(sketch, strlen(sketch));
    g_autoptr(GBytes) second = g_bytes_new(table, strlen(table));
    RepselFile files[] = {{"s.smt2", first}, {"t.csv", second}};
    return repsel_task_read(files, 2, &(RepselOptions){}, error);
}

/* Each row as "line: literal literal;", or else the message. */
static char *outcome_of(const char *sketch, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselTask) task = read_task(sketch, text, &error);
    if (!task)
        return g_strdup(error->message);
    const Problem *problem = task->data;
    const Rows *rows = &problem->table->rows;
    GString *all = g_string_new(NULL);
    for (int row = 0; row < rows->n_rows; row++) {
        g_string_append_printf(all, "%d:", problem->table->lines[row]);
        for (const Column *c = rows->columns; c < rows->columns + rows->n_columns; c++) {
            Value value = column_value(c, row);
            g_autofree char *literal =
                value_literal(&value, problem->script->constants[c->constant].sort);
            g_string_append_printf(all, " %s", literal);
        }
        g_string_append_c(all, ';');
    }
    return g_string_free(all, FALSE);
}

/* Rows are expected whole, and of a message a part. */
static void expect(const char *sketch, const char *table, const char *expected)
{
    g_autofree char *outcome = outcome_of(sketch, table);
    if (g_str_has_suffix(expected, ";"))
        g_assert_cmpstr(outcome, ==, expected);
    else
        assert_contains(outcome, expected);
}

static void test_layouts(void)
{
    static const struct {
        const char *table;
        int first, second;
    } cases[] = {
        {"weight,unit_price\n1,2\n3,6", 2, 3},
        {"\ufeffweight;unit_price\r\n1;2\r\n;\r\n\r\n3;6;;\r\n", 2, 5},
        {"weight\tunit_price\t\r1\t2\t\r3\t6\t\r", 2, 3},
        {"```\nunit_price,weight\n2,1\n6,3\n```\n", 3, 4},
        {"sep=:\nweight:unit_price\n1:2\n3:6\n", 3, 4},
        {"| weight | unit_price |\n|---|---|\n| 1 | 2 |\n| 3 | 6 |\n", 3, 4},
        {"weight and fee1\n  weight  unit_price\n  1       2\n  3       6\n", 3, 4},
        {"Weight\n\"Old\" rates, fee1\n\n WEIGHT\u00a0, Unit Price\n\u00a01 , 2\n3,6\n", 5, 6},
        {"# weight,unit_price\n1,2\n# checked\n3,6\n", 2, 4},
        {",|weight|,|unit_price|\n0,1,2\n,weight,unit_price\n1,3,6\n", 2, 4},
        {"note,weight,unit_price\n\"a,\n\"\"b\"\"\",\"1\",2\n5\" pipe,3,6\n", 2, 4},
        {"Weight,weight,unit_price\n9,1,2\n8,0x1,4/2\n9,3,6\n", 2, 4},
        {"weight,unit_price,,\n1,2,,see below\n3,6,,\n", 2, 3},
        {"weight,unit_price,fee,weight_note\n1,2,7,7\n3,6,7,7\n", 2, 3},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autofree char *rows =
            g_strdup_printf("%d: 1 2.0;%d: 3 6.0;", cases[k].first, cases[k].second);
        expect(PARCELS, cases[k].table, rows);
    }
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"1,2\n3,6\n", "t.csv: line 1: the header is missing"},
        {"\na,b\n3,6\n", "line 2: the header is missing, or no column of \"a,b\""},
        {"\nwieght,unit_price\n1,2\n",
         "t.csv: line 2: the column for \"weight\" (line 1 of the sketch) is missing"},
        {"wieght,unit_price\n,2\n1,2\n", "but there is \"wieght\""},
        {"Weight (kg),unit_price\n1,2\n", "but there is \"Weight (kg)\""},
        {"weight,weight\n1,2\n", "line 1: columns 1 and 2 both name \"weight\""},
        {"weight,unit_price\n", "line 1: the header has no rows"},
        {"3,6\nweight,unit_price\n1,2\n", "line 1: a row stands above the header"},
        {"weight,unit_price\n1,2\n3\n", "line 3: 1 cell, where the header on line 1 has 2"},
        {"weight,unit_price,\n1,2,5,\n", "line 2: 3 cells"},
        {"weight,unit_price\n1,\n", "line 2: column \"unit_price\" takes Real, but the cell is"},
        {"weight,unit_price\n1,2\n#N/A,3\n", "line 3: column \"weight\" takes Int, but \"#N/A\""},
        {"weight,unit_price\n1,2\n\"3,6\n4,8\n", "line 3: a quote is left open"},
        {"weight,unit_price\n1,2\r\n\xe9,3\n", "line 3: not UTF-8"},
        {"weight,unit_price\n1,2)) (exit\n", "\"2)) (exit\" is not a number"},
        {"weight,unit_price\n1,\x1b[2J\n", "\" [2J\" is not a number"},
        {"weight;unit_price\n1;1.234\n", "\"1.234\" is ambiguous"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++)
        expect(PARCELS, cases[k][0], cases[k][1]);
    expect("(declare-const ab Int)(declare-const AB Int)(assert (= ab AB))", "Ab\n1\n",
           "line 1: column \"Ab\" may mean \"ab\" or \"AB\"");
}

static void expect_column(const char *sort, const char *cells, const char *expected)
{
    g_autofree char *sketch = g_strdup_printf("(declare-const x %s)(assert (= x x))", sort);
    g_autofree char *table = g_strdup_printf("x\t\n%s\n", cells);
    expect(sketch, table, expected);
}

static void test_values(void)
{
    static const char *const cases[][3] = {
        {"Bool", "TRUE\nyes\nT\n1\nNo\nf\n0", "2: true;6: false;"},
        {"Bool", "2", "takes Bool"},
        {"Int", "12\n+12.0\n0xC\n#b1100\n1.2e1\n012\n\u22123\n1.2E+3", "2: 12;8: (- 3);9: 1200;"},
        {"Int", "-0x10000000000000000\n-18446744073709551616", "2: (- 18446744073709551616);"},
        {"Int", "1e20\n1 000", "2: 100000000000000000000;3: 1000;"},
        {"Int", "1.23457E+18", "has lost its last digits"},
        {"Int", "2.5", "is not a whole number"},
        {"Int", "1e1001", "too large an exponent"},
        {"Int", "1,234\n1,234,567", "2: 1234;3: 1234567;"},
        {"Int", "1.234\n1.234.567", "2: 1234;3: 1234567;"},
        {"Real", "0.1\n1/10\n10%\n1e-1\n.10000000000000000000000000", "2: (/ 1.0 10.0);"},
        {"Real", "3e-20", "2: (/ 3.0 100000000000000000000.0);"},
        {"Real", "1.500\n0,5", "2: 1500.0;3: (/ 1.0 2.0);"},
        {"Real", "1,500\n0.5", "2: 1500.0;3: (/ 1.0 2.0);"},
        {"Real", "1,234", "\"1,234\" is ambiguous"},
        {"Real", "0.5\n1,5", "line 3: column \"x\" takes Real, but \"1,5\" has a decimal comma"},
        {"Real", "1/0", "is not a number"},
        {"(_ BitVec 8)", "255\n-1\n#xFF\n-128\n0b11\n10", "2: #xff;5: #x80;6: #x03;7: #x0a;"},
        {"(_ BitVec 8)", "10\n1f", "2: #x10;3: #x1f;"},
        {"(_ BitVec 12)", "100\n1e1", "2: #x100;3: #x1e1;"},
        {"(_ BitVec 4)", "0010\n0001", "2: #x2;3: #x1;"},
        {"(_ BitVec 16)", "0010", "is ambiguous"},
        {"(_ BitVec 8)", "200\nab", "line 3: column \"x\" takes (_ BitVec 8), but \"ab\" is not a"},
        {"(_ BitVec 8)", "256", "does not fit"},
        {"(_ BitVec 8)", "-129", "does not fit"},
        {"(_ BitVec 64)", "-1\n18446744073709551615", "2: #xffffffffffffffff;"},
        {"(_ BitVec 68)", "-2\n0xffffffffffffffffe", "2: #xffffffffffffffffe;"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++)
        expect_column(cases[k][0], cases[k][1], cases[k][2]);
    g_autofree char *longest = g_strnfill(MOST_CHARACTERS, '9');
    g_autofree char *too_long = g_strconcat(longest, "9", NULL);
    expect_column("Int", longest, longest);
    expect_column("Int", too_long, "is too long");
    expect(PARCELS, "weight;unit_price\n1.000;0,5\n", "2: 1000 (/ 1.0 2.0);");
    expect(PARCELS, "# decimal comma;\nweight;unit_price\n1;1,500\n", "3: 1 (/ 3.0 2.0);");
}

static void test_reading(void)
{
    GString *table = g_string_new("note,weight,,unit_price,note\n");
    for (int k = 0; k < 3000; k++)
        g_string_append_printf(table, "a,%d,b,%d,c\n", k % 1000, k % 1000);
    g_autofree char *text = g_string_free(table, FALSE);
    g_autoptr(RepselTask) task = read_task(PARCELS, text, NULL);
    assert_contains(task->reading, "1000 rows of weight, unit_price (2000 repeated; unused: note, "
                                   "column 3, note (column 5))");
}

static void write_text(const char *name, const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    scratch_write(name, content);
}

static void expect_excerpt(const char *sketch, const char *table, int row, const char *expected)
{
    g_autoptr(RepselTask) task = read_task(sketch, table, NULL);
    const Problem *problem = task->data;
    g_autoptr(GBytes) excerpt = table_excerpt(problem->table, (int[]){row, 0}, 2);
    g_assert_cmpmem(g_bytes_get_data(excerpt, NULL), g_bytes_get_size(excerpt), expected,
                    strlen(expected));
    g_autoptr(GArray) found = repsel_subset_load(task, scratch_write("few.csv", excerpt), NULL);
    g_assert_cmpmem(found->data, found->len * sizeof(int), ((int[]){row, 0}), 2 * sizeof(int));
}

static void test_excerpts(void)
{
    expect_excerpt(PARCELS, "\ufeffTitle\r\nweight; unit_price;n\r\n1;2;\"a\nb\"\r\n2;4;\r\n3; 6;c",
                   2, "\ufeffweight; unit_price;n\r\n3; 6;c\r\n1;2;\"a\nb\"\r\n");
    const char *bits = "(declare-const x (_ BitVec 8))(assert (= x x))";
    expect_excerpt(bits, "x\n10\n1f\n20\n", 2, "# x: hex\nx\n20\n10\n");
    expect(bits, "# x: hex\nx\n20\n10\n", "3: #x20;4: #x10;");

    g_autoptr(RepselTask) task = read_task(bits, "x\n10\n1f\n20\n", NULL);
    write_text("few.csv", "x\n20\n21\n");
    g_autoptr(GError) error = NULL;
    g_assert_null(repsel_subset_load(task, scratch("few.csv"), &error));
    assert_contains(error->message, "few.csv: line 3: the table has no such row");
}

static void test_formulas(void)
{
    write_text("s.smt2", "(declare-const x Int)(declare-const h Int)(assert (< x h))");
    write_text("t.csv", "x,@note\n-1,-2.5\n-3,\"=A(\"\"b\"\")\"\n");
    shell("repsel select s.smt2 t.csv -m full -o all.csv");
    g_assert_cmpstr(scratch_text("all.csv"), ==,
                    "\"x\",\"'@note\"\n-1,-2.5\n\"-3\",\"'=A(\"\"b\"\")\"\n");
    g_assert_cmpint(shell("repsel check s.smt2 t.csv all.csv").code, ==, 0);
}

static void test_exports(void)
{
    write_text("s.smt2", "(declare-const |the x| Int)(declare-const row Real)\n"
                         "(declare-const |a;b| Real)(define-fun x () Real (to_real |the x|))\n"
                         "(assert (= row (* |a;b| x)))\n");
    write_text("t.tsv",
               "the x\trow\tnote\n0\t0\t) (exit)\n2\t-0,5\t\"\n(assert false)\"\n4\t-1\t\n");
    static const char *const subsets[] = {"few.tsv", "few.csv", "few.json"};
    for (size_t k = 0; k < G_N_ELEMENTS(subsets); k++) {
        g_assert_cmpint(shell("repsel solve s.smt2 t.tsv --certify -o %s", subsets[k]).code, ==, 0);
        g_assert_cmpint(shell("repsel check s.smt2 t.tsv %s", subsets[k]).code, ==, 0);
    }
    assert_contains(shell("repsel solve s.smt2 few.tsv").out, "a;b = -0.25");

    shell("repsel solve s.smt2 t.tsv --method full -o few.smt2 --program holes.smt2");
    g_assert_cmpstr(scratch_text("holes.smt2"), ==, "(define-fun |a;b| () Real (- (/ 1.0 4.0)))\n");
    Outcome solved = shell("z3 few.smt2");
    g_assert_true(g_str_has_prefix(solved.out, "sat\n"));
    assert_contains(solved.out, "(- (/ 1.0 4.0))");
    g_assert_cmpstr(
        shell("(cat holes.smt2; grep -v 'declare-const\\|get-value' few.smt2) | z3 -in").out, ==,
        "sat\n");
}

static void test_digest(void)
{
    write_text("p.smt2", PARCELS);
    write_text("p.csv", "weight,unit_price\n1,2\n3,6\n");
    g_assert_cmpint(shell("repsel solve p.smt2 p.csv --record run.jsonl").code, ==, 0);
    assert_contains(
        shell("sed 's/n3,6/n4,8/' run.jsonl >bad.jsonl; repsel render bad.jsonl -o a.svg").err,
        "no longer reads as the examples");
}

/* Written out as a tree, the term would have 2^40 leaves. */
static void test_shared_terms(void)
{
    g_autoptr(GString) sketch = g_string_new(
        "(declare-const x (_ BitVec 8))(declare-const y (_ BitVec 8))(declare-const k (_ BitVec 8))"
        "(define-fun f ((r (_ BitVec 8))) (_ BitVec 8) (ite (bvult r #x80) (bvshl r #x01) (bvnot "
        "r)))"
        "(assert (= y (bvxor k ");
    for (int depth = 0; depth < 80; depth++)
        g_string_append(sketch, depth < 40 ? "(f " : depth == 40 ? "x)" : ")");
    write_text("deep.smt2", g_string_append(sketch, ")))")->str);
    write_text("deep.csv", "x,y\n0,42\n");
    assert_contains(shell("repsel solve deep.smt2 deep.csv -m full -o out.smt2 && z3 out.smt2").out,
                    "#x2a");
}

static void test_column_left_out(void)
{
    write_text("s.smt2", "(declare-const x Int)\n(declare-const z Int)\n(declare-const y Int)\n\n"
                         "(declare-const k Int)\n(assert (= y (+ (* k x) z)))\n");
    write_text("t.csv", "# sums\nx,y\n1,3\n1,4\n");
    Outcome outcome = shell("repsel solve s.smt2 t.csv");
    g_assert_cmpint(outcome.code, ==, 1);
    assert_contains(outcome.err, "\"z\" (s.smt2: line 2) is missing from t.csv: line 2");
    write_text("t.csv", "x,y,z\n1,3,1\n1,4,2\n");
    g_assert_null(strstr(shell("repsel solve s.smt2 t.csv").out, "missing"));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/table/layouts", test_layouts);
    g_test_add_func("/table/faults", test_faults);
    g_test_add_func("/table/values", test_values);
    g_test_add_func("/table/reading", test_reading);
    g_test_add_func("/table/excerpts", test_excerpts);
    g_test_add_func("/table/formulas", test_formulas);
    g_test_add_func("/table/exports", test_exports);
    g_test_add_func("/table/digest", test_digest);
    g_test_add_func("/table/shared terms", test_shared_terms);
    g_test_add_func("/table/a column left out", test_column_left_out);
    return support_run();
}
