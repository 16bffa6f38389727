#include "sketch/circuit.h"

#include "sketch/terms.h"

enum { NO_WIRE = -1 };

typedef struct {
    Z3_context z3;
    Circuit *circuit;
    GHashTable *wires;  /* by term */
    Z3_ast_vector kept; /* the terms made here */
} Builder;

static Z3_ast keep(Builder *builder, Z3_ast term)
{
    Z3_ast_vector_push(builder->z3, builder->kept, term);
    return term;
}

static int add_gate(Circuit *circuit, bool is_product, int a, int b)
{
    g_array_append_vals(circuit->gates, &(Gate){is_product, a, b}, 1);
    return circuit->first_gate + (int)circuit->gates->len - 1;
}

static int sum(Circuit *circuit, int a, int b)
{
    return a == WIRE_ZERO ? b : b == WIRE_ZERO ? a : add_gate(circuit, false, a, b);
}

static int combine(Circuit *circuit, Z3_decl_kind kind, int a, int b)
{
    if (kind == Z3_OP_AND)
        return add_gate(circuit, true, a, b);
    int either = sum(circuit, a, b);
    return kind == Z3_OP_XOR  ? either
           : kind == Z3_OP_EQ ? sum(circuit, either, WIRE_ONE)
           : kind == Z3_OP_OR ? sum(circuit, either, add_gate(circuit, true, a, b))
                              : NO_WIRE;
}

static int operand(const Builder *builder, Z3_ast term, int i)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(builder->wires, term_operand(builder->z3, term, i)));
}

/* For a term whose operands have their wires. */
static int wire_up(const Builder *builder, Z3_ast term)
{
    Circuit *circuit = builder->circuit;
    Z3_decl_kind kind = term_kind(builder->z3, term);
    int count = term_count(builder->z3, term);
    if (count == 0)
        return kind == Z3_OP_TRUE ? WIRE_ONE : kind == Z3_OP_FALSE ? WIRE_ZERO : NO_WIRE;
    int wire = operand(builder, term, 0);
    if (count == 1)
        return kind == Z3_OP_NOT ? sum(circuit, wire, WIRE_ONE) : NO_WIRE;
    if (kind == Z3_OP_ITE) {
        int otherwise = operand(builder, term, 2);
        int change = sum(circuit, operand(builder, term, 1), otherwise);
        return sum(circuit, otherwise, add_gate(circuit, true, wire, change));
    }
    for (int i = 1; i < count && wire != NO_WIRE; i++)
        wire = combine(circuit, kind, wire, operand(builder, term, i));
    return wire;
}

static bool add_output(Builder *builder, Z3_ast conjunct)
{
    g_autoptr(GPtrArray) terms = terms_within(builder->z3, conjunct, builder->wires);
    for (guint t = 0; t < terms->len; t++) {
        int wire = wire_up(builder, terms->pdata[t]);
        if (wire == NO_WIRE)
            return false;
        g_hash_table_insert(builder->wires, terms->pdata[t], GINT_TO_POINTER(wire));
    }
    int output = GPOINTER_TO_INT(g_hash_table_lookup(builder->wires, conjunct));
    g_array_append_val(builder->circuit->outputs, output);
    return true;
}

static Z3_ast new_bit(Builder *builder, int wire)
{
    Z3_ast bit = keep(builder, Z3_mk_fresh_const(builder->z3, "bit", Z3_mk_bool_sort(builder->z3)));
    g_hash_table_insert(builder->wires, bit, GINT_TO_POINTER(wire));
    return bit;
}

static Z3_ast new_bits(Builder *builder, RepselSort sort, int first_wire)
{
    Z3_context z3 = builder->z3;
    if (sort.kind == REPSEL_BOOL)
        return new_bit(builder, first_wire);
    Z3_ast set = keep(builder, Z3_mk_int(z3, 1, Z3_mk_bv_sort(z3, 1)));
    Z3_ast clear = keep(builder, Z3_mk_bvnot(z3, set)), word = NULL;
    for (int k = 0; k < sort.width; k++) {
        Z3_ast bit = keep(builder, Z3_mk_ite(z3, new_bit(builder, first_wire + k), set, clear));
        word = word ? keep(builder, Z3_mk_concat(z3, bit, word)) : bit;
    }
    return word;
}

static Z3_ast over_bits(Builder *builder, const Formula *formula)
{
    int count = formula->script->n_constants;
    g_autofree Z3_ast *words = g_new(Z3_ast, count);
    for (int k = 0; k < count; k++)
        words[k] =
            new_bits(builder, formula->script->constants[k].sort, builder->circuit->first_bit[k]);
    Z3_ast term =
        keep(builder, Z3_substitute(builder->z3, formula->holds, count, formula->constants, words));
    return keep(builder, Z3_simplify(builder->z3, term));
}

static bool blast(Builder *builder, Z3_ast term)
{
    Z3_context z3 = builder->z3;
    Z3_goal goal = Z3_mk_goal(z3, false, false, false);
    Z3_goal_inc_ref(z3, goal);
    Z3_goal_assert(z3, goal, term);
    Z3_tactic tactic = Z3_mk_tactic(z3, "bit-blast");
    Z3_tactic_inc_ref(z3, tactic);
    Z3_apply_result result = Z3_tactic_apply(z3, tactic, goal);
    bool done = result;
    if (result) {
        Z3_apply_result_inc_ref(z3, result);
        Z3_goal conjuncts = Z3_apply_result_get_subgoal(z3, result, 0);
        Z3_goal_inc_ref(z3, conjuncts);
        for (unsigned k = 0; done && k < Z3_goal_size(z3, conjuncts); k++)
            done = add_output(builder, Z3_goal_formula(z3, conjuncts, k));
        Z3_goal_dec_ref(z3, conjuncts);
        Z3_apply_result_dec_ref(z3, result);
    }
    Z3_tactic_dec_ref(z3, tactic);
    Z3_goal_dec_ref(z3, goal);
    return done;
}

Circuit *circuit_new(const Formula *formula)
{
    const Script *script = formula->script;
    g_autofree int *first_bit = g_new(int, script->n_constants + 1);
    first_bit[0] = WIRE_ONE + 1;
    for (int k = 0; k < script->n_constants; k++) {
        RepselSort sort = script->constants[k].sort;
        if (sort.kind == REPSEL_INT || sort.kind == REPSEL_REAL || sort.width > 64)
            return NULL;
        first_bit[k + 1] = first_bit[k] + (sort.kind == REPSEL_BOOL ? 1 : sort.width);
    }
    Circuit *circuit = g_new(Circuit, 1);
    *circuit = (Circuit){.first_gate = first_bit[script->n_constants],
                         .gates = g_array_new(FALSE, FALSE, sizeof(Gate)),
                         .outputs = g_array_new(FALSE, FALSE, sizeof(int))};
    circuit->first_bit = g_steal_pointer(&first_bit);
    g_autoptr(GHashTable) wires = g_hash_table_new(NULL, NULL);
    Builder builder = {formula->context, circuit, wires, Z3_mk_ast_vector(formula->context)};
    Z3_ast_vector_inc_ref(builder.z3, builder.kept);
    if (!blast(&builder, over_bits(&builder, formula)))
        g_clear_pointer(&circuit, circuit_free);
    Z3_ast_vector_dec_ref(builder.z3, builder.kept);
    return circuit;
}

void circuit_free(Circuit *circuit)
{
    g_array_unref(circuit->gates);
    g_array_unref(circuit->outputs);
    g_free(circuit->first_bit);
    g_free(circuit);
}
