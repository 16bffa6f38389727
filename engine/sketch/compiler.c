#include "sketch/compiler.h"

#include "sketch/code.h"
#include "sketch/terms.h"

typedef struct {
    Z3_context context;
    GArray *code;
    GHashTable *words; /* by term */
} Compiler;

static Words unknown(int width)
{
    return (Words){ZERO, ONE, ONE, width};
}

static Words operand(const Compiler *self, Z3_ast term, int i)
{
    return *(Words *)g_hash_table_lookup(self->words, term_operand(self->context, term, i));
}

static Words compile_constant(GArray *code, int constant, RepselSort sort, const Rows *rows)
{
    if (sort.width > 64)
        return unknown(sort.width);
    bool may_be_large = sort.kind == REPSEL_INT || sort.kind == REPSEL_REAL;
    for (int c = 0; c < rows->n_columns; c++)
        if (rows->columns[c].constant == constant)
            may_be_large = rows->columns[c].large;
    return (Words){code_source(code, OP_NUMERATOR, constant),
                   sort.kind == REPSEL_REAL ? code_source(code, OP_DENOMINATOR, constant) : ONE,
                   may_be_large ? code_source(code, OP_IS_LARGE, constant) : ZERO, sort.width};
}

static Words compile_numeral(const Compiler *self, Z3_ast term, RepselSort sort)
{
    Value value = value_of_numeral(Z3_get_numeral_string(self->context, term), sort);
    Words words = {code_literal(self->code, value.numerator),
                   code_literal(self->code, value.denominator), value.large ? ONE : ZERO,
                   sort.width};
    value_clear(&value);
    return words;
}

static Words compile_choice(GArray *code, Words condition, Words a, Words b)
{
    int doubt = code_select(code, condition.value, a.doubt, b.doubt);
    return (Words){code_select(code, condition.value, a.value, b.value),
                   code_select(code, condition.value, a.denominator, b.denominator),
                   code_apply(code, OP_OR, condition.doubt, doubt), a.width};
}

static Words negation(GArray *code, Words a)
{
    return (Words){code_not(code, a.value), ONE, a.doubt, 0};
}

/* One side that is surely false removes any doubt about the other. */
static Words conjunction(GArray *code, Words a, Words b)
{
    int may_hold = code_apply(code, OP_AND, code_apply(code, OP_OR, a.value, a.doubt),
                              code_apply(code, OP_OR, b.value, b.doubt));
    int doubt = code_apply(code, OP_AND, may_hold, code_apply(code, OP_OR, a.doubt, b.doubt));
    return (Words){code_apply(code, OP_AND, a.value, b.value), ONE, doubt, 0};
}

static Words compile_distinct(const Compiler *self, Z3_ast term)
{
    Words clash = {ZERO, ONE, ZERO, 0};
    for (int i = 0; i < term_count(self->context, term); i++) {
        Words a = operand(self, term, i);
        clash.doubt = code_apply(self->code, OP_OR, clash.doubt, a.doubt);
        for (int j = 0; j < i; j++)
            clash.value = code_apply(self->code, OP_OR, clash.value,
                                     code_equal(self->code, a, operand(self, term, j)));
    }
    return negation(self->code, clash);
}

static int last_index(Z3_context context, Z3_ast term)
{
    Z3_func_decl decl = term_operator(context, term);
    unsigned count = Z3_get_decl_num_parameters(context, decl);
    return count ? Z3_get_decl_int_parameter(context, decl, count - 1) : 0;
}

/* The term's operator on one or two operands. */
static Words apply(const Compiler *self, Z3_ast term, Words a, Words b)
{
    GArray *code = self->code;
    Z3_decl_kind kind = term_kind(self->context, term);
    Words result = {ZERO, ONE, code_apply(code, OP_OR, a.doubt, b.doubt),
                    term_sort(self->context, term).width};
    if (kind == Z3_OP_NOT)
        return negation(code, a);
    if (kind == Z3_OP_AND)
        return conjunction(code, a, b);
    if (kind == Z3_OP_OR || kind == Z3_OP_IMPLIES)
        return negation(
            code, conjunction(code, kind == Z3_OP_OR ? negation(code, a) : a, negation(code, b)));
    if (a.width > 64)
        return unknown(result.width);
    if (kind == Z3_OP_EQ || kind == Z3_OP_IFF)
        result.value = code_equal(code, a, b);
    else if (kind == Z3_OP_XOR)
        result.value = code_apply(code, OP_XOR, a.value, b.value);
    else if (term_is_abs(self->context, term))
        code_abs(code, a, &result);
    else if (!code_arithmetic(code, kind, a, b, &result) &&
             !code_bits(code, kind, last_index(self->context, term), a, b, &result))
        return unknown(result.width);
    return result;
}

/* Z3 spells out chains, and operators that group to the right. The rest group to the left. */
static Words compile_application(const Compiler *self, Z3_ast term, Z3_decl_kind kind)
{
    int count = term_count(self->context, term);
    Words result = operand(self, term, 0);
    bool of_any_number =
        kind == Z3_OP_AND || kind == Z3_OP_OR || kind == Z3_OP_ADD || kind == Z3_OP_MUL;
    if (count == 1 && !of_any_number)
        return apply(self, term, result, result);
    for (int i = 1; i < count; i++)
        result = apply(self, term, result, operand(self, term, i));
    return result;
}

static Words compile_term(const Compiler *self, Z3_ast term)
{
    RepselSort sort = term_sort(self->context, term);
    Z3_decl_kind kind = term_kind(self->context, term);
    if (sort.width > 64)
        return unknown(sort.width);
    if (kind == Z3_OP_TRUE || kind == Z3_OP_FALSE)
        return (Words){kind == Z3_OP_TRUE ? ONE : ZERO, ONE, ZERO, 0};
    if (kind == Z3_OP_ANUM || kind == Z3_OP_BNUM)
        return compile_numeral(self, term, sort);
    if (term_count(self->context, term) == 0)
        return unknown(sort.width);
    if (kind == Z3_OP_ITE)
        return compile_choice(self->code, operand(self, term, 0), operand(self, term, 1),
                              operand(self, term, 2));
    if (kind == Z3_OP_DISTINCT)
        return compile_distinct(self, term);
    return compile_application(self, term, kind);
}

static void remember(const Compiler *self, Z3_ast term, Words words)
{
    g_hash_table_insert(self->words, term, g_memdup2(&words, sizeof words));
}

Machine *compile_formula(const Formula *formula, const Rows *rows)
{
    g_autoptr(GArray) code = code_new();
    g_autoptr(GHashTable) words = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Compiler self = {formula->context, code, words};
    for (int k = 0; k < formula->script->n_constants; k++)
        remember(&self, formula->constants[k],
                 compile_constant(code, k, formula->script->constants[k].sort, rows));
    g_autoptr(GPtrArray) terms = terms_within(self.context, formula->holds, words);
    for (guint t = 0; t < terms->len; t++)
        remember(&self, terms->pdata[t], compile_term(&self, terms->pdata[t]));
    const Words *verdict = g_hash_table_lookup(words, formula->holds);
    return machine_new(code, verdict->value, verdict->doubt, rows);
}
