#include "sketch/terms.h"

int term_count(Z3_context context, Z3_ast term)
{
    return (int)Z3_get_app_num_args(context, Z3_to_app(context, term));
}

Z3_ast term_operand(Z3_context context, Z3_ast term, int i)
{
    return Z3_get_app_arg(context, Z3_to_app(context, term), i);
}

Z3_func_decl term_operator(Z3_context context, Z3_ast term)
{
    return Z3_get_app_decl(context, Z3_to_app(context, term));
}

Z3_decl_kind term_kind(Z3_context context, Z3_ast term)
{
    return Z3_get_decl_kind(context, term_operator(context, term));
}

RepselSort term_sort(Z3_context context, Z3_ast term)
{
    Z3_sort sort = Z3_get_sort(context, term);
    switch (Z3_get_sort_kind(context, sort)) {
    case Z3_INT_SORT:
        return (RepselSort){.kind = REPSEL_INT};
    case Z3_REAL_SORT:
        return (RepselSort){.kind = REPSEL_REAL};
    case Z3_BV_SORT:
        return (RepselSort){REPSEL_BITS, (int)Z3_get_bv_sort_size(context, sort)};
    default:
        return (RepselSort){.kind = REPSEL_BOOL};
    }
}

bool term_is_abs(Z3_context context, Z3_ast term)
{
    Z3_symbol name = Z3_get_decl_name(context, term_operator(context, term));
    return term_count(context, term) == 1 &&
           g_str_equal(Z3_get_symbol_string(context, name), "abs");
}

GPtrArray *terms_within(Z3_context context, Z3_ast root, GHashTable *done)
{
    typedef struct {
        Z3_ast term;
        int next; /* operand */
    } Visit;
    GPtrArray *order = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Visit));
    if (!g_hash_table_contains(done, root))
        g_array_append_vals(path, &(Visit){root, 0}, 1);
    while (path->len) {
        Visit *visit = &g_array_index(path, Visit, path->len - 1);
        if (visit->next == term_count(context, visit->term)) {
            g_ptr_array_add(order, visit->term);
            g_array_set_size(path, path->len - 1);
            continue;
        }
        Z3_ast operand = term_operand(context, visit->term, visit->next++);
        if (!g_hash_table_contains(done, operand) && g_hash_table_add(seen, operand))
            g_array_append_vals(path, &(Visit){operand, 0}, 1);
    }
    return order;
}
