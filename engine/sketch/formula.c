#include "sketch/formula.h"

#include <string.h>

#include "sketch/bounds.h"
#include "sketch/definedness.h"
#include "sketch/syntax.h"
#include "sketch/terms.h"

static Z3_ast referenced(Z3_context context, Z3_ast term)
{
    Z3_inc_ref(context, term);
    return term;
}

static Z3_sort sort_in(Z3_context context, RepselSort sort)
{
    switch (sort.kind) {
    case REPSEL_BOOL:
        return Z3_mk_bool_sort(context);
    case REPSEL_INT:
        return Z3_mk_int_sort(context);
    case REPSEL_REAL:
        return Z3_mk_real_sort(context);
    default:
        return Z3_mk_bv_sort(context, sort.width);
    }
}

/* Z3 lists every error, as (error "line 7 column 3: ..."), and all but the first may follow from
 * that. Its columns are those of our text. */
static bool report(const char *errors, GError **error)
{
    static const char *const rewrites[][2] = {
        {"\\s+", " "},
        {"^\\(error \"(.*?) ?\"\\).*", "\\1"},
        {"^(line \\d+) column \\d+", "\\1"},
        {"\\(declare-fun (\\S+) .*\\) supplied sort is", "\\1: it is given"},
        {"unknown constant (\\S+) (.*?)( declared:.*)?$", "\\1 does not take the arguments \\2"},
        {"^(line \\d+: )([A-Z])", "\\1\\l\\2"},
    };
    g_autofree char *message = g_utf8_make_valid(errors, -1);
    for (size_t r = 0; r < G_N_ELEMENTS(rewrites); r++) {
        g_autoptr(GRegex) pattern = g_regex_new(rewrites[r][0], 0, 0, NULL);
        g_autofree char *before = message;
        message = g_regex_replace(pattern, before, -1, 0, rewrites[r][1], 0, NULL);
    }
    return fail(error, REPSEL_ERROR_INPUT, "%s", message);
}

/* How many numbers the term multiplies, which bounds the length of its value. */
static int degree_of(Z3_context context, Z3_ast term, GHashTable *degrees)
{
    Z3_decl_kind kind = term_kind(context, term);
    if (term_sort(context, term).kind == REPSEL_BOOL || kind == Z3_OP_BV2INT)
        return 1;
    int sum = 0, most = 1;
    for (int i = kind == Z3_OP_MOD || kind == Z3_OP_REM; i < term_count(context, term); i++) {
        int degree = GPOINTER_TO_INT(g_hash_table_lookup(degrees, term_operand(context, term, i)));
        sum += degree;
        most = MAX(most, degree);
    }
    return kind == Z3_OP_MUL || kind == Z3_OP_DIV ? sum : most;
}

/* A definition that is named like an operator of Z3's lets that operator past scope.c. */
static bool is_supported(Z3_context context, Z3_ast term)
{
    Z3_decl_kind kind = term_kind(context, term);
    return kind <= Z3_OP_IS_INT || (kind >= Z3_OP_BNUM && kind <= Z3_OP_BV2INT) ||
           (kind == Z3_OP_UNINTERPRETED && term_count(context, term) == 0) ||
           term_is_abs(context, term);
}

/* What shows only once definitions are written out and sorts are known. */
static bool check_assertion(Z3_context context, Z3_ast assertion, int line, GHashTable *degrees,
                            GError **error)
{
    g_autoptr(GPtrArray) terms = terms_within(context, assertion, degrees);
    for (guint t = 0; t < terms->len; t++) {
        Z3_ast term = terms->pdata[t];
        if (!is_supported(context, term))
            return fail_at(error, line, "unsupported operator %s",
                           Z3_get_symbol_string(
                               context, Z3_get_decl_name(context, term_operator(context, term))));
        if ((unsigned)term_sort(context, term).width > SKETCH_MOST_BITS)
            return fail_at(error, line, "a bit-vector may have at most %d bits", SKETCH_MOST_BITS);
        int degree = degree_of(context, term, degrees);
        if (degree > SKETCH_MOST_DEGREE)
            return fail_at(error, line, "written out in full, a product has more than %d factors",
                           SKETCH_MOST_DEGREE);
        g_hash_table_insert(degrees, term, GINT_TO_POINTER(degree));
    }
    return true;
}

static bool parse(Formula *formula, GError **error)
{
    Z3_context context = formula->context;
    const Script *script = formula->script;
    Z3_ast_vector assertions =
        Z3_parse_smtlib2_string(context, script->text, 0, NULL, NULL, 0, NULL, NULL);
    Z3_error_code code = Z3_get_error_code(context);
    if (code != Z3_OK)
        return report(Z3_get_error_msg(context, code), error);
    Z3_ast_vector_inc_ref(context, assertions);
    g_autoptr(GHashTable) degrees = g_hash_table_new(NULL, NULL);
    bool fine = true;
    for (int a = 0; fine && a < script->n_assertions; a++)
        fine = check_assertion(context, Z3_ast_vector_get(context, assertions, a),
                               script->assertion_lines[a], degrees, error);
    if (fine)
        formula->holds = hold_and_are_defined(context, assertions);
    Z3_ast_vector_dec_ref(context, assertions);
    return fine;
}

Formula *formula_new(const Script *script, GError **error)
{
    Z3_config config = Z3_mk_config();
    Z3_context context = Z3_mk_context_rc(config);
    Z3_del_config(config);
    Z3_set_error_handler(context, NULL); /* the default one exits */
    g_autoptr(Formula) formula = g_new(Formula, 1);
    *formula = (Formula){script, context, .constants = g_new(Z3_ast, script->n_constants)};
    for (int k = 0; k < script->n_constants; k++) {
        const RepselConstant *constant = &script->constants[k];
        Z3_symbol name = Z3_mk_string_symbol(context, constant->name);
        formula->constants[k] =
            referenced(context, Z3_mk_const(context, name, sort_in(context, constant->sort)));
    }
    return parse(formula, error) ? g_steal_pointer(&formula) : NULL;
}

void formula_free(Formula *formula)
{
    for (int k = 0; k < formula->script->n_constants; k++)
        Z3_dec_ref(formula->context, formula->constants[k]);
    if (formula->holds)
        Z3_dec_ref(formula->context, formula->holds);
    Z3_del_context(formula->context);
    g_free(formula->constants);
    g_free(formula);
}

Z3_ast formula_term_of(const Formula *formula, int constant, const Value *value)
{
    Z3_context context = formula->context;
    RepselSort sort = formula->script->constants[constant].sort;
    if (sort.kind == REPSEL_BOOL)
        return referenced(context, value->numerator ? Z3_mk_true(context) : Z3_mk_false(context));
    g_autofree char *numeral = value_numeral(value, sort);
    return referenced(context, Z3_mk_numeral(context, numeral, sort_in(context, sort)));
}

Value formula_value_in(const Formula *formula, Z3_model model, int constant)
{
    enum { DECIMALS = 30 };
    Z3_context context = formula->context;
    RepselSort sort = formula->script->constants[constant].sort;
    Z3_ast term;
    if (!Z3_model_eval(context, model, formula->constants[constant], true, &term))
        return (Value){.denominator = 1};
    if (sort.kind == REPSEL_BOOL)
        return (Value){Z3_get_bool_value(context, term) == Z3_L_TRUE, 1, NULL};
    Z3_inc_ref(context, term);
    bool irrational = Z3_is_algebraic_number(context, term);
    Z3_ast rational = referenced(
        context, irrational ? Z3_get_algebraic_number_lower(context, term, DECIMALS) : term);
    Value value = value_of_numeral(Z3_get_numeral_string(context, rational), sort);
    Z3_dec_ref(context, rational);
    Z3_dec_ref(context, term);
    return value;
}
