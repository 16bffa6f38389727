#include "sketch/definedness.h"

#include "sketch/terms.h"

/* A term's guard says when its value owes nothing to a division by zero. NULL is always. */
typedef struct {
    Z3_context context;
    Z3_ast_vector kept; /* a reference to every term made here */
    GHashTable *guards;
} Guards;

static Z3_ast keep(const Guards *self, Z3_ast term)
{
    Z3_ast_vector_push(self->context, self->kept, term);
    return term;
}

static Z3_ast both(const Guards *self, Z3_ast a, Z3_ast b)
{
    if (!a || !b || a == b)
        return a ? a : b;
    return keep(self, Z3_mk_and(self->context, 2, (Z3_ast[]){a, b}));
}

static Z3_ast operand_guard(const Guards *self, Z3_ast term, int i)
{
    return g_hash_table_lookup(self->guards, term_operand(self->context, term, i));
}

static Z3_ast operands_defined(const Guards *self, Z3_ast term)
{
    g_autoptr(GPtrArray) guards = g_ptr_array_new();
    for (int i = 0; i < term_count(self->context, term); i++)
        if (operand_guard(self, term, i))
            g_ptr_array_add(guards, operand_guard(self, term, i));
    if (guards->len < 2)
        return guards->len ? guards->pdata[0] : NULL;
    return keep(self, Z3_mk_and(self->context, guards->len, (Z3_ast *)guards->pdata));
}

static Z3_ast guard_division(const Guards *self, Z3_ast term)
{
    Z3_context context = self->context;
    Z3_ast guard = operands_defined(self, term);
    for (int i = 1; i < term_count(context, term); i++) {
        Z3_ast divisor = term_operand(context, term, i);
        Z3_ast zero = keep(self, Z3_mk_int(context, 0, Z3_get_sort(context, divisor)));
        if (divisor == zero || !Z3_is_numeral_ast(context, divisor)) {
            Z3_ast is_zero = keep(self, Z3_mk_eq(context, divisor, zero));
            guard = both(self, guard, keep(self, Z3_mk_not(context, is_zero)));
        }
    }
    return guard;
}

static Z3_ast guard_choice(const Guards *self, Z3_ast term)
{
    Z3_context context = self->context;
    Z3_ast then = operand_guard(self, term, 1), otherwise = operand_guard(self, term, 2);
    if (then == otherwise)
        return both(self, operand_guard(self, term, 0), then);
    Z3_ast always = keep(self, Z3_mk_true(context));
    Z3_ast taken = keep(self, Z3_mk_ite(context, term_operand(context, term, 0),
                                        then ? then : always, otherwise ? otherwise : always));
    return both(self, operand_guard(self, term, 0), taken);
}

/* One operand that is defined can settle a connective, wherever it stands. */
static Z3_ast guard_connective(const Guards *self, Z3_ast term, Z3_decl_kind kind)
{
    Z3_context context = self->context;
    Z3_ast all = operands_defined(self, term);
    if (!all)
        return NULL;
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    g_ptr_array_add(ways, all);
    for (int i = 0, count = term_count(context, term); i < count; i++) {
        Z3_ast settles = term_operand(context, term, i);
        if (kind == Z3_OP_AND || (kind == Z3_OP_IMPLIES && i < count - 1))
            settles = keep(self, Z3_mk_not(context, settles));
        g_ptr_array_add(ways, both(self, operand_guard(self, term, i), settles));
    }
    return keep(self, Z3_mk_or(context, ways->len, (Z3_ast *)ways->pdata));
}

static Z3_ast guard_of(const Guards *self, Z3_ast term)
{
    Z3_decl_kind kind = term_kind(self->context, term);
    switch (kind) {
    case Z3_OP_DIV:
    case Z3_OP_IDIV:
    case Z3_OP_MOD:
    case Z3_OP_REM:
        return guard_division(self, term);
    case Z3_OP_ITE:
        return guard_choice(self, term);
    case Z3_OP_AND:
    case Z3_OP_OR:
    case Z3_OP_IMPLIES:
        return guard_connective(self, term, kind);
    default:
        return operands_defined(self, term);
    }
}

Z3_ast hold_and_are_defined(Z3_context context, Z3_ast_vector assertions)
{
    g_autoptr(GHashTable) guards = g_hash_table_new(NULL, NULL);
    Guards self = {context, Z3_mk_ast_vector(context), guards};
    Z3_ast_vector_inc_ref(context, self.kept);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (unsigned a = 0; a < Z3_ast_vector_size(context, assertions); a++) {
        Z3_ast assertion = Z3_ast_vector_get(context, assertions, a);
        g_autoptr(GPtrArray) terms = terms_within(context, assertion, guards);
        for (guint t = 0; t < terms->len; t++)
            g_hash_table_insert(guards, terms->pdata[t], guard_of(&self, terms->pdata[t]));
        g_ptr_array_add(parts, both(&self, g_hash_table_lookup(guards, assertion), assertion));
    }
    Z3_ast holds = Z3_mk_and(context, parts->len, (Z3_ast *)parts->pdata);
    Z3_inc_ref(context, holds);
    Z3_ast_vector_dec_ref(context, self.kept);
    return holds;
}
