/* The evaluator against Z3's simplifier, on random terms and values at the edges. */
#include "sketch/evaluator.h"
#include "sketch/formula.h"

enum { N_ROWS = 24 };

/* Each sort has a letter, a column named by it, and a hole named by the capital. */
static const char LETTERS[] = "birnopqsw";
static const int WIDTHS[] = {0, 0, 0, 1, 8, 63, 64, 65, 128};

/* In a form, $x is a term of sort x. A ? is a bit-vector sort, and a * any sort: the same one
 * throughout. The first character is the sort of the result. */
static const char FORMS[] =
    "*(ite $b $* $*);b(= $* $*);b(= $* $* $*);b(distinct $* $* $*);b(not $b);b(and $b $b $b);"
    "b(or $b $b $b);b(xor $b $b $b);b(=> $b $b $b);b(< $i $i $i);b(<= $i $r);b(> $r $r);"
    "b(>= $i $i);b(is_int $r);i(+ $i $i $i);i(- $i $i $i);i(- $i);i(* $i $i);i(div $i $i);"
    "i(mod $i $i);i(rem $i $i);i(abs $i);i(to_int $r);i(bv2nat $?);r(+ $r $r);r(- $r $r);r(- $r);"
    "r(* $r $r);r(/ $r $r);r(abs $r);r(to_real $i);r(+ $i 0.25);b(bvult $? $?);b(bvule $? $?);"
    "b(bvugt $? $?);b(bvuge $? $?);b(bvslt $? $?);b(bvsle $? $?);b(bvsgt $? $?);b(bvsge $? $?);"
    "?(bvnot $?);?(bvneg $?);?(bvand $? $?);?(bvor $? $?);?(bvxor $? $? $?);?(bvnand $? $?);"
    "?(bvnor $? $?);?(bvxnor $? $?);?(bvadd $? $? $?);?(bvsub $? $?);?(bvmul $? $?);"
    "?(bvudiv $? $?);?(bvurem $? $?);?(bvsdiv $? $?);?(bvsrem $? $?);?(bvsmod $? $?);"
    "?(bvshl $? $?);?(bvlshr $? $?);?(bvashr $? $?);?((_ rotate_left 3) $?);"
    "?((_ rotate_right 65) $?);n(bvcomp $? $?);n(bvredor $?);n(bvredand $?);q(concat $p $n);"
    "s(concat $n $q);w(concat $q $q);o((_ extract 63 56) $q);o((_ extract 9 2) $s);"
    "q((_ zero_extend 56) $o);p((_ sign_extend 55) $o);q((_ repeat 8) $o);o((_ int2bv 8) $i);"
    "q((_ int2bv 64) $i);i(+ $i);i(div $i $i $i);b(and $b);o(bvor $o #x2f)";

#define PICK(rand, array) (array)[g_rand_int_range(rand, 0, G_N_ELEMENTS(array))]

// NOLINTNEXTLINE(misc-no-recursion)
static void append_term(GString *text, GRand *rand, GStrv forms, const char *form, char sort,
                        int depth)
{
    if (depth == 0) {
        g_string_append_c(text, g_rand_int_range(rand, 0, 4) ? sort : g_ascii_toupper(sort));
        return;
    }
    while (!form || !(*form == sort || *form == '*' || (*form == '?' && !strchr("bir", sort))))
        form = forms[g_rand_int_range(rand, 0, (int)g_strv_length(forms))];
    const char *usual = strstr(form, "$?") ? "noopq" : "biroq";
    char shared = strchr("?*", *form) ? sort : usual[g_rand_int_range(rand, 0, 5)];
    for (form++; *form; form++)
        if (*form != '$')
            g_string_append_c(text, *form);
        else
            append_term(text, rand, forms, NULL, strchr("?*", *++form) ? shared : *form,
                        g_rand_int_range(rand, 0, depth));
}

static Value random_value(GRand *rand, RepselSort sort)
{
    static const gint64 edges[] = {G_MININT64,  G_MAXINT64, G_MININT64 + 1,
                                   1LL << 62,   1LL << 32,  3037000500,
                                   -3037000500, 63,         64,
                                   127,         128};
    static const gint64 denominators[] = {1, 1, 1, 7, 11, 1000003, 2147483647};
    bool edge = g_rand_int_range(rand, 0, sort.width ? 2 : 6) == 0;
    Value value = {edge ? PICK(rand, edges) : g_rand_int_range(rand, -4, 5), 1, NULL};
    if (sort.kind == REPSEL_BOOL || (sort.width && sort.width < 64))
        value.numerator &= (gint64)(G_MAXUINT64 >> (64 - MAX(sort.width, 1)));
    else if (sort.width != 64 && g_rand_int_range(rand, 0, 30) == 0)
        return value_of_numeral("18446744073709551617", sort);
    if (sort.kind == REPSEL_REAL && !edge && value.numerator)
        value.denominator = PICK(rand, denominators);
    return value;
}

static Z3_ast simplified(const Formula *formula, Z3_ast term, const Value *values)
{
    int count = formula->script->n_constants;
    g_autofree Z3_ast *terms = g_new(Z3_ast, count);
    for (int k = 0; k < count; k++)
        terms[k] = formula_term_of(formula, k, &values[k]);
    Z3_ast ground = Z3_substitute(formula->context, term, count, formula->constants, terms);
    Z3_inc_ref(formula->context, ground);
    for (int k = 0; k < count; k++)
        Z3_dec_ref(formula->context, terms[k]);
    Z3_ast result = Z3_simplify(formula->context, ground);
    Z3_dec_ref(formula->context, ground);
    return result;
}

/* Asserts that the term equals the column `is_` of its sort. */
static Script *script_of(const char *term, char letter)
{
    GString *text = g_string_new(NULL);
    for (int s = 0; LETTERS[s]; s++) {
        g_autofree char *sort = sort_name((RepselSort){MIN(s, REPSEL_BITS), WIDTHS[s]});
        g_string_append_printf(text, "(declare-const %c %s)(declare-const %c %s)", LETTERS[s], sort,
                               g_ascii_toupper(LETTERS[s]), sort);
        g_string_append_printf(text, "(declare-const is_%c %s)\n", LETTERS[s], sort);
    }
    g_string_append_printf(text, "(assert (= is_%c %s))", letter, term);
    g_autoptr(GBytes) content = g_string_free_to_bytes(text);
    g_autoptr(GError) error = NULL;
    Script *script = script_read(content, &error);
    g_assert_no_error(error);
    return script;
}

/* Gives the constant the value that Z3 finds for the term, so that a wrong one is seen. */
static void expect_value(const Formula *formula, Z3_ast term, Value *values, int constant)
{
    RepselSort sort = formula->script->constants[constant].sort;
    Z3_ast result = simplified(formula, term, values);
    if (sort.kind != REPSEL_BOOL && Z3_is_numeral_ast(formula->context, result)) {
        value_clear(&values[constant]);
        values[constant] = value_of_numeral(Z3_get_numeral_string(formula->context, result), sort);
    }
}

/* Returns on how many rows Z3 was asked. */
static int compare(const Formula *formula, GRand *rand, Z3_ast term, char sort)
{
    enum { N_SORTS = sizeof LETTERS - 1, N_CONSTANTS = 3 * N_SORTS };
    gint64 numerators[N_SORTS], denominators[N_SORTS];
    char *large[N_SORTS];
    Column columns[N_SORTS];
    for (int c = 0; c < N_SORTS; c++)
        columns[c] = (Column){3 * c, &numerators[c], &denominators[c], &large[c]};
    Rows rows = {1, N_SORTS, columns};
    g_autoptr(Evaluator) evaluator = evaluator_new(formula->script, &rows, NULL);
    int asked = 0;
    for (int row = 0; row < N_ROWS; row++) {
        Value values[N_CONSTANTS];
        for (int k = 0; k < N_CONSTANTS; k++)
            values[k] = random_value(rand, formula->script->constants[k].sort);
        if (row % 4)
            expect_value(formula, term, values, 3 * (int)(strchr(LETTERS, sort) - LETTERS) + 2);
        for (int c = 0; c < N_SORTS; c++) {
            numerators[c] = values[3 * c].numerator;
            denominators[c] = values[3 * c].denominator;
            large[c] = values[3 * c].large;
        }
        bool holds;
        asked += evaluator_run(evaluator, values, 0, 1, &holds);
        Z3_lbool truth =
            Z3_get_bool_value(formula->context, simplified(formula, formula->holds, values));
        if (truth != (holds ? Z3_L_TRUE : Z3_L_FALSE))
            g_error("row %d: Z3 says %d of\n%s", row, truth, formula->script->text);
        for (int k = 0; k < N_CONSTANTS; k++)
            value_clear(&values[k]);
    }
    return asked;
}

static void test_random_terms(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_auto(GStrv) forms = g_strsplit(FORMS, ";", 0);
    int asked = 0, total = 0;
    for (char **form = forms; *form; form++)
        for (int depth = 1; depth <= 3; depth += 2, total += N_ROWS) {
            const char *choices = **form == '?' ? "noopqqoqpsw" : "biroqbirsnp";
            char sort = strchr("?*", **form) ? choices[g_rand_int_range(rand, 0, 11)] : **form;
            g_autoptr(GString) text = g_string_new(NULL);
            append_term(text, rand, forms, *form, sort, depth);
            g_autoptr(Script) script = script_of(text->str, sort);
            g_autoptr(Formula) formula = formula_new(script, NULL);
            Z3_ast_vector parsed =
                Z3_parse_smtlib2_string(formula->context, script->text, 0, 0, 0, 0, 0, 0);
            Z3_ast term = Z3_ast_vector_get(formula->context, parsed, 0);
            term = Z3_get_app_arg(formula->context, Z3_to_app(formula->context, term), 1);
            asked += compare(formula, rand, term, sort);
        }
    g_test_message("%d of %d rows were left to Z3", asked, total);
    g_assert_cmpint(asked, >, 0);
    g_assert_cmpint(asked, <, total / 4);
}

/* Also runs many blocks, from a row within one. */
static void test_division_by_zero(void)
{
    enum { COUNT = 1000, FIRST = 7 };
    static const struct {
        const char *term;
        bool at_zero;
    } cases[] = {{"(= (div 6 i) (div 6 i))", false},
                 {"(not (distinct (mod 6 i) (mod 6 i)))", false},
                 {"(<= (ite (= i 0) 0 (div 6 i)) 6)", true},
                 {"(or (> (/ 1 i) 0) (= i 0))", true},
                 {"(=> (> i 0) (< (rem 1 i) 2))", true},
                 {"(or (< i 9) (> (* i 9223372036854775807) 0))", true}};
    gint64 numerators[COUNT];
    for (int row = 0; row < COUNT; row++)
        numerators[row] = row % 5;
    Rows rows = {COUNT, 1, &(Column){.constant = 3, .numerators = numerators}};
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++) {
        g_autoptr(Script) script = script_of(cases[c].term, 'b');
        g_autoptr(Evaluator) evaluator = evaluator_new(script, &rows, NULL);
        g_autofree Value *values = g_new0(Value, script->n_constants);
        values[2].numerator = true;
        bool holds[COUNT];
        g_assert_cmpint(evaluator_run(evaluator, values, FIRST, COUNT - FIRST, holds), ==, 0);
        for (int row = FIRST; row < COUNT; row++)
            g_assert_cmpint(holds[row - FIRST], ==, numerators[row] || cases[c].at_zero);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/terms/random", test_random_terms);
    g_test_add_func("/terms/division-by-zero", test_division_by_zero);
    return g_test_run();
}
