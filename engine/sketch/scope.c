#include "sketch/scope.h"

#include <string.h>

#include "sketch/bounds.h"

/* Only operators whose every value SMT-LIB fixes, and the divisions, which definedness.c guards. */
static const char OPERATORS[] =
    " not and or xor => implies iff = distinct ite if + - * / div mod rem abs < <= > >= to_real"
    " to_int is_int concat bvnot bvand bvor bvxor bvnand bvnor bvxnor bvcomp bvredor bvredand bvneg"
    " bvadd bvsub bvmul bvudiv bvurem bvsdiv bvsrem bvsmod bvshl bvlshr bvashr bvult bvule bvugt"
    " bvuge bvslt bvsle bvsgt bvsge bv2nat bv2int ";
static const char INDEXED[] =
    " extract zero_extend sign_extend repeat rotate_left rotate_right int2bv ";
/* Z3 nests the operands of the others, two at a time. */
static const char FLAT[] = " and or + * ";
/* Z3 lets more operators than these stand with one operand, and gives that no clear meaning. */
static const char UNARY[] = " and or + * - not abs to_real to_int is_int distinct bvnot bvneg"
                            " bvredor bvredand bv2nat bv2int ";
static const char RESERVED[] = " true false let ! _ as forall exists lambda match root-obj ";

typedef struct Binding Binding;
struct Binding {
    const Node *name;
    int arity;
    int depth;
    gint64 size; /* of the terms that each use adds */
    Binding *shadowed;
};

struct Scope {
    GHashTable *globals; /* name to Binding */
    GHashTable *locals;  /* name to the innermost Binding, or to NULL */
    GHashTable *sorts;   /* name to RepselSort */
    gint64 size;         /* of all the terms so far */
};

Scope *scope_new(void)
{
    Scope *scope = g_new0(Scope, 1);
    scope->globals = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    scope->locals = g_hash_table_new(g_str_hash, g_str_equal);
    scope->sorts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    static const char *const names[] = {
        [REPSEL_BOOL] = "Bool", [REPSEL_INT] = "Int", [REPSEL_REAL] = "Real"};
    for (RepselSort sort = {}; sort.kind < G_N_ELEMENTS(names); sort.kind++)
        g_hash_table_insert(scope->sorts, (char *)names[sort.kind], g_memdup2(&sort, sizeof sort));
    return scope;
}

void scope_free(Scope *scope)
{
    g_hash_table_unref(scope->globals);
    g_hash_table_unref(scope->locals);
    g_hash_table_unref(scope->sorts);
    g_free(scope);
}

bool expected(const Node *node, const char *what, GError **error)
{
    if (node->kind == NODE_LIST)
        return fail_at(error, node->line, "syntax error: expected %s", what);
    g_autofree char *start =
        g_utf8_substring(node->text, 0, MIN(g_utf8_strlen(node->text, -1), 40));
    GString *shown = g_string_new(NULL);
    for (const char *at = start; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(shown,
                                g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
    g_autofree char *found = g_string_free(shown, FALSE);
    return fail_at(error, node->line, "syntax error: expected %s, not %s", what, found);
}

static bool check_name(const Node *name, GError **error)
{
    if (name->kind != NODE_NAME)
        return expected(name, "a name", error);
    return !is_among(name->text, RESERVED) ||
           fail_at(error, name->line, "%s is a word of SMT-LIB, and cannot be a name", name->text);
}

bool check_pairs(const Node *list, const char *form, GError **error)
{
    if (list->kind != NODE_LIST)
        return expected(list, form, error);
    for (int i = 0; i < list->count; i++) {
        if (list->items[i]->count != 2)
            return expected(list->items[i], form, error);
        if (!check_name(list->items[i]->items[0], error))
            return false;
    }
    return true;
}

/* ---- Sorts ---- */

static bool check_index(const Node *index, int least, GError **error)
{
    if (index->kind == NODE_NUMBER &&
        g_ascii_string_to_signed(index->text, 10, least, SKETCH_MOST_BITS, NULL, NULL))
        return true;
    return fail_at(error, index->line, "a number of bits must be from %d to %d", least,
                   SKETCH_MOST_BITS);
}

bool scope_find_sort(const Scope *scope, const Node *node, RepselSort *sort, GError **error)
{
    if (node_begins(node, "_") && node->count == 3 && node_is(node->items[1], "BitVec")) {
        *sort = (RepselSort){REPSEL_BITS, (int)g_ascii_strtoll(node->items[2]->text, NULL, 10)};
        return check_index(node->items[2], 1, error);
    }
    const RepselSort *known = g_hash_table_lookup(scope->sorts, node->text);
    if (known && node->kind == NODE_NAME) {
        *sort = *known;
        return true;
    }
    const Node *name = node->count ? node->items[node->count > 1 && node_begins(node, "_")] : node;
    if (name->kind != NODE_NAME)
        return expected(name, "a sort", error);
    return fail_at(error, node->line, "unsupported sort %s; use Bool, Int, Real or (_ BitVec N)",
                   name->text);
}

bool scope_define_sort(Scope *scope, const Node *name, const Node *meaning, GError **error)
{
    RepselSort sort;
    if (!check_name(name, error) || !scope_find_sort(scope, meaning, &sort, error))
        return false;
    return g_hash_table_insert(scope->sorts, name->text, g_memdup2(&sort, sizeof sort)) ||
           fail_at(error, name->line, "%s is already a sort", name->text);
}

/* ---- Names ---- */

static bool add_global(Scope *scope, Binding binding, GError **error)
{
    const Node *name = binding.name;
    if (!check_name(name, error))
        return false;
    const Binding *earlier = g_hash_table_lookup(scope->globals, name->text);
    if (earlier)
        return fail_at(error, name->line, "%s is already declared, on line %d", name->text,
                       earlier->name->line);
    g_hash_table_insert(scope->globals, name->text, g_memdup2(&binding, sizeof binding));
    return true;
}

static const Binding *find(const Scope *scope, const char *name)
{
    const Binding *local = g_hash_table_lookup(scope->locals, name);
    return local ? local : g_hash_table_lookup(scope->globals, name);
}

/* Whether two names differ only in case, or within two neighbouring letters of a longer word. */
static bool is_slip(const char *a, const char *b)
{
    size_t m = strlen(a), n = strlen(b), shared = 0;
    for (; m && n && g_ascii_tolower(*a) == g_ascii_tolower(*b); a++, b++, m--, n--)
        shared++;
    for (; m && n && g_ascii_tolower(a[m - 1]) == g_ascii_tolower(b[n - 1]); m--, n--)
        shared++;
    return MAX(m, n) <= 2 && shared > MAX(m, n);
}

static bool unknown(const Scope *scope, const Node *name, const char *what, GError **error)
{
    const char *meant = NULL, *known;
    GHashTableIter names;
    g_hash_table_iter_init(&names, scope->globals);
    while (g_hash_table_iter_next(&names, (void **)&known, NULL))
        if (is_slip(name->text, known) && (!meant || strcmp(known, meant) < 0))
            meant = known;
    if (meant)
        return fail_at(error, name->line, "%s %s; did you mean %s?", what, name->text, meant);
    return fail_at(error, name->line, "%s %s", what, name->text);
}

/* ---- Terms ----
 * Each function gives the depth of the term with its definitions written out, or 0 on failure. */

// NOLINTBEGIN(misc-no-recursion): nesting is bounded

static int measure(Scope *scope, const Node *term, GError **error);

/* `depths` are those of what the names of the pairs stand for. */
static int measure_within(Scope *scope, const Node *pairs, const int *depths, const Node *body,
                          GError **error)
{
    int count = pairs ? pairs->count : 0;
    g_autofree Binding *locals = g_new0(Binding, count);
    for (int i = 0; i < count; i++) {
        const Node *name = pairs->items[i]->items[0];
        locals[i] = (Binding){name, .depth = depths ? depths[i] : 1,
                              .shadowed = g_hash_table_lookup(scope->locals, name->text)};
        g_hash_table_insert(scope->locals, name->text, &locals[i]);
    }
    int depth = measure(scope, body, error);
    for (int i = count - 1; i >= 0; i--)
        g_hash_table_insert(scope->locals, pairs->items[i]->items[0]->text, locals[i].shadowed);
    return depth;
}

static int measure_let(Scope *scope, const Node *term, GError **error)
{
    const char *form = "(let ((NAME TERM) ...) TERM)";
    if (term->count != 3)
        return expected(term, form, error);
    const Node *pairs = term->items[1];
    if (!check_pairs(pairs, form, error))
        return 0;
    g_autofree int *depths = g_new(int, pairs->count);
    for (int i = 0; i < pairs->count; i++)
        if (!(depths[i] = measure(scope, pairs->items[i]->items[1], error)))
            return 0;
    return measure_within(scope, pairs, depths, term->items[2], error);
}

static int measure_named(Scope *scope, const Node *term, GError **error)
{
    if (term->count != 4 || term->items[2]->kind != NODE_KEYWORD ||
        !g_str_equal(term->items[2]->text, ":named"))
        return fail_at(error, term->line, "unsupported annotation; use (! TERM :named NAME)");
    int depth = measure(scope, term->items[1], error);
    return depth && add_global(scope, (Binding){term->items[3], .depth = depth}, error) ? depth : 0;
}

/* (_ bv5 8), or an operator such as (_ extract 7 0). */
static bool check_indexed(const Node *node, bool applied, GError **error)
{
    if (node->count < 3 || node->items[1]->kind != NODE_NAME)
        return expected(node, "(_ NAME NUMBER ...)", error);
    const char *name = node->items[1]->text;
    bool literal =
        g_regex_match_simple("^bv[0-9]+$", name, 0, 0) && strlen(name) <= SKETCH_MOST_DIGITS;
    if (applied ? !is_among(name, INDEXED) : !literal)
        return fail_at(error, node->line, "unsupported %s (_ %.40s ...)",
                       applied ? "operator" : "constant", name);
    for (int i = 2; i < node->count; i++)
        if (!check_index(node->items[i], literal || is_among(name, " repeat int2bv "), error))
            return false;
    return true;
}

/* How much deeper than its operands the head of a list makes it. */
static int measure_head(Scope *scope, const Node *head, int n_operands, GError **error)
{
    if (node_begins(head, "_"))
        return check_indexed(head, true, error);
    if (node_begins(head, "as"))
        return fail_at(error, head->line, "unsupported construct as");
    if (head->kind != NODE_NAME)
        return expected(head, "an operator after (", error);
    const Binding *binding = find(scope, head->text);
    if (binding && binding->arity == 0)
        return fail_at(error, head->line, "%s is a constant, and cannot follow (", head->text);
    if (binding && binding->arity != n_operands)
        return fail_at(error, head->line, "%s takes %d argument%s, not %d", head->text,
                       binding->arity, binding->arity == 1 ? "" : "s", n_operands);
    if (binding) {
        scope->size += binding->size;
        return MAX(binding->depth - 1, 1);
    }
    if (is_among(head->text, " forall exists "))
        return fail_at(error, head->line, "unsupported quantifier %s", head->text);
    if (!is_among(head->text, OPERATORS))
        return unknown(scope, head, "unknown or unsupported operator", error);
    if (n_operands < (is_among(head->text, UNARY) ? 1 : 2))
        return fail_at(error, head->line, "syntax error: %s has too few arguments", head->text);
    if (n_operands > 2 && node_is(head, "bvxnor"))
        return fail_at(error, head->line, "bvxnor takes 2 arguments, not %d", n_operands);
    if (node_is(head, "distinct"))
        scope->size += (gint64)n_operands * (n_operands - 1) / 2;
    return is_among(head->text, FLAT) ? 1 : MAX(n_operands - 1, 1);
}

static int measure_list(Scope *scope, const Node *term, GError **error)
{
    if (node_begins(term, "let"))
        return measure_let(scope, term, error);
    if (node_begins(term, "!"))
        return measure_named(scope, term, error);
    if (node_begins(term, "_"))
        return check_indexed(term, false, error);
    int own = measure_head(scope, term->items[0], term->count - 1, error), deepest = 0;
    for (int i = 1; own && i < term->count; i++) {
        int depth = measure(scope, term->items[i], error);
        if (!depth)
            return 0;
        deepest = MAX(deepest, depth);
    }
    return own + deepest;
}

static int measure_atom(const Scope *scope, const Node *term, GError **error)
{
    if (term->kind == NODE_NUMBER)
        return strlen(term->text) <= SKETCH_MOST_DIGITS ||
               fail_at(error, term->line, "a number may have at most %d digits",
                       SKETCH_MOST_DIGITS);
    if (*term->text == '"' && term->kind == NODE_OTHER)
        return fail_at(error, term->line, "unsupported sort String");
    if (term->kind != NODE_NAME)
        return expected(term, "a name or a number such as 12, 0.5 or #x1f", error);
    if (node_is(term, "true") || node_is(term, "false"))
        return 1;
    const Binding *binding = find(scope, term->text);
    if (binding && binding->arity == 0)
        return binding->depth;
    if (binding || is_among(term->text, OPERATORS))
        return fail_at(error, term->line, "syntax error: %s must come first, as in (%s ...)",
                       term->text, term->text);
    return unknown(scope, term, "unknown constant", error);
}

static int measure(Scope *scope, const Node *term, GError **error)
{
    int depth = term->count ? measure_list(scope, term, error) : measure_atom(scope, term, error);
    if (depth > SKETCH_MOST_DEPTH)
        return fail_at(error, term->line, "written out in full, this term is more than %d deep",
                       SKETCH_MOST_DEPTH);
    if (depth && ++scope->size > SKETCH_MOST_TERMS)
        return fail_at(error, term->line, "written out in full, the sketch has more than %d terms",
                       SKETCH_MOST_TERMS);
    return depth;
}

// NOLINTEND(misc-no-recursion)

bool scope_declare(Scope *scope, const Node *name, GError **error)
{
    return add_global(scope, (Binding){name, .depth = 1}, error);
}

bool scope_define(Scope *scope, const Node *name, const Node *parameters, const Node *body,
                  GError **error)
{
    gint64 before = scope->size;
    Binding binding = {name, .arity = parameters ? parameters->count : 0};
    binding.depth = measure_within(scope, parameters, NULL, body, error);
    binding.size = scope->size - before;
    return binding.depth && add_global(scope, binding, error);
}

bool scope_check(Scope *scope, const Node *term, GError **error)
{
    return measure(scope, term, error);
}
