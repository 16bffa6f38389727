#include "precedence/cnf.h"

#include <string.h>

#include "error.h"
#include "file.h"

/* A term whose arguments are being read. */
typedef struct {
    Token name;
    guint first; /* of those read so far, in `pending` */
} Open;

typedef struct {
    Cnf *cnf;
    Lexer lexer;
    GHashTable *symbols, *variables; /* their numbers, plus one, by name */
    GHashTable *terms;               /* the same by a GBytes of the head and the arguments */
    GArray *open, *pending; /* stacks, so that no depth of term can overflow the real one */
    GString *name;
} Parser;

static const char *spell(Parser *parser, Token token)
{
    token = token_plain(token);
    return g_string_append_len(g_string_truncate(parser->name, 0), token.text, token.length)->str;
}

static int look_up(GHashTable *numbers, const void *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(numbers, key)) - 1;
}

/* g_bytes_hash collides too often on small numbers. */
static guint hash_ints(gconstpointer key)
{
    gsize size;
    const guint32 *ints = g_bytes_get_data((GBytes *)key, &size);
    guint64 hash = 0;
    for (gsize k = 0; k < size / sizeof *ints; k++)
        hash = (hash + ints[k] + 1) * 0x9e3779b97f4a7c15U;
    return hash >> 32;
}

static int add_term(Cnf *cnf, int head, const int *arguments, int arity)
{
    g_array_append_vals(cnf->terms, &(Term){head, (int)cnf->arguments->len, arity}, 1);
    g_array_append_vals(cnf->arguments, arguments, arity);
    return (int)cnf->terms->len - 1;
}

/* Replaces the pending terms from `first` on with the term that has them as its arguments. */
static void reduce(Parser *parser, int head, guint first)
{
    GArray *pending = g_array_append_val(parser->pending, head);
    int *parts = &g_array_index(pending, int, first), arity = (int)(pending->len - first) - 1;
    if (head == HEAD_EQUALITY && parts[0] > parts[1])
        memcpy(parts, (int[]){parts[1], parts[0]}, 2 * sizeof(int));
    g_autoptr(GBytes) key = g_bytes_new(parts, (arity + 1) * sizeof(int));
    int term = look_up(parser->terms, key);
    if (term < 0) {
        term = add_term(parser->cnf, head, parts, arity);
        g_hash_table_insert(parser->terms, g_steal_pointer(&key), GINT_TO_POINTER(term + 1));
    }
    g_array_append_val(g_array_set_size(pending, first), term);
}

static void push_variable(Parser *parser, Token token)
{
    const char *name = spell(parser, token);
    int term = look_up(parser->variables, name);
    if (term < 0) {
        term = add_term(parser->cnf, HEAD_VARIABLE, NULL, 0);
        g_hash_table_insert(parser->variables, g_strdup(name), GINT_TO_POINTER(term + 1));
    }
    g_array_append_val(parser->pending, term);
}

static const char *kind_of(bool is_predicate)
{
    return is_predicate ? "predicate" : "function";
}

static bool close_term(Parser *parser, Open open, bool is_predicate, GError **error)
{
    GArray *symbols = parser->cnf->symbols;
    int arity = (int)(parser->pending->len - open.first);
    const char *name = spell(parser, open.name);
    int head = look_up(parser->symbols, name);
    if (head < 0) {
        head = (int)symbols->len;
        RepselSymbol symbol = {.name = g_strndup(open.name.text, open.name.length),
                               .arity = arity,
                               .is_predicate = is_predicate};
        g_array_append_val(symbols, symbol);
        g_hash_table_insert(parser->symbols, g_strdup(name), GINT_TO_POINTER(head + 1));
    }
    const RepselSymbol *symbol = &g_array_index(symbols, RepselSymbol, head);
    if (symbol->arity != arity || symbol->is_predicate != is_predicate)
        return fail(error, REPSEL_ERROR_INPUT,
                    "line %d: %s is a %s of arity %d here, but was a %s of arity %d before",
                    open.name.line, name, kind_of(is_predicate), arity,
                    kind_of(symbol->is_predicate), symbol->arity);
    parser->cnf->reads_otherwise |= symbol->name[0] != open.name.text[0];
    reduce(parser, head, open.first);
    return true;
}

static bool is_before_equals(const Parser *parser)
{
    return token_is(parser->lexer.token, "=") || token_is(parser->lexer.token, "!=");
}

/* Pushes a term. Only what follows one that starts a literal tells whether it is an atom. */
static bool parse_term(Parser *parser, bool starts_literal, GError **error)
{
    Lexer *lexer = &parser->lexer;
    GArray *stack = g_array_set_size(parser->open, 0);
    for (;;) {
        Open open = {lexer->token, parser->pending->len};
        TokenKind kind = open.name.kind;
        if (kind != TOKEN_WORD && kind != TOKEN_VARIABLE && kind != TOKEN_OBJECT)
            return lexer_fail(lexer, starts_literal && !stack->len ? "a literal" : "a term", error);
        lexer_next(lexer);
        if (kind == TOKEN_WORD && lexer_take(lexer, "(")) {
            g_array_append_val(stack, open);
            continue;
        }
        for (;; kind = TOKEN_WORD) {
            bool is_atom = starts_literal && !stack->len && !is_before_equals(parser);
            if (is_atom && kind != TOKEN_WORD)
                return lexer_fail(lexer, "= or !=", error);
            if (kind == TOKEN_VARIABLE)
                push_variable(parser, open.name);
            else if (!close_term(parser, open, is_atom, error))
                return false;
            if (!stack->len)
                return true;
            if (lexer_take(lexer, ","))
                break;
            if (!lexer_expect(lexer, ")", error))
                return false;
            open = g_array_index(stack, Open, stack->len - 1);
            g_array_set_size(stack, stack->len - 1);
        }
    }
}

static bool parse_atom(Parser *parser, bool positive, GError **error)
{
    Lexer *lexer = &parser->lexer;
    if (lexer_take(lexer, "$true") || lexer_take(lexer, "$false"))
        return true;
    g_array_set_size(parser->pending, 0);
    if (!parse_term(parser, true, error))
        return false;
    if (is_before_equals(parser)) {
        positive ^= token_is(lexer->token, "!=");
        lexer_next(lexer);
        if (!parse_term(parser, false, error))
            return false;
        reduce(parser, HEAD_EQUALITY, 0);
    }
    Literal literal = {g_array_index(parser->pending, int, 0), positive};
    g_array_append_val(parser->cnf->literals, literal);
    return true;
}

/* Brackets mean nothing in a disjunction, unless a negation stands before them. */
static bool parse_literal(Parser *parser, int *depth, GError **error)
{
    Lexer *lexer = &parser->lexer;
    while (lexer_take(lexer, "("))
        ++*depth;
    bool positive = !lexer_take(lexer, "~");
    int negated = 0;
    while (lexer_take(lexer, "("))
        negated++;
    if (!parse_atom(parser, positive, error))
        return false;
    for (; negated > 0; negated--)
        if (!lexer_expect(lexer, ")", error))
            return false;
    while (*depth > 0 && lexer_take(lexer, ")"))
        --*depth;
    return true;
}

static Role role_of(Token token)
{
    if (token_is(token, "negated_conjecture") || token_is(token, "conjecture"))
        return ROLE_CONJECTURE;
    return token_is(token, "hypothesis") ? ROLE_HYPOTHESIS : ROLE_AXIOM;
}

static bool parse_clause(Parser *parser, const Statement *statement, GError **error)
{
    Cnf *cnf = parser->cnf;
    Clause clause = {role_of(statement->role), (int)cnf->literals->len,
                     .first_term = (int)cnf->terms->len};
    parser->lexer = statement->formula;
    g_hash_table_remove_all(parser->variables);
    int depth = 0;
    do {
        if (!parse_literal(parser, &depth, error))
            return false;
    } while (lexer_take(&parser->lexer, "|"));
    if (parser->lexer.token.text != statement->formula_end)
        return lexer_fail(&parser->lexer, "| or the end of the clause", error);
    clause.n_literals = (int)cnf->literals->len - clause.first;
    clause.n_terms = (int)cnf->terms->len - clause.first_term;
    g_array_append_val(cnf->clauses, clause);
    return true;
}

static void clear_symbol(gpointer symbol)
{
    g_free(((RepselSymbol *)symbol)->name);
}

static GArray *array_of(size_t size)
{
    return g_array_new(FALSE, FALSE, size);
}

Cnf *cnf_parse(const Source *source, GError **error)
{
    g_autoptr(Cnf) cnf = g_new(Cnf, 1);
    *cnf = (Cnf){array_of(sizeof(RepselSymbol)), array_of(sizeof(Term)),
                 array_of(sizeof(int)),          array_of(sizeof(Literal)),
                 array_of(sizeof(Clause)),       .reads_otherwise = source->has_selection};
    g_array_set_clear_func(cnf->symbols, clear_symbol);
    g_autoptr(GHashTable) symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) terms =
        g_hash_table_new_full(hash_ints, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) open = array_of(sizeof(Open)), pending = array_of(sizeof(int));
    g_autoptr(GString) name = g_string_new(NULL);
    Parser parser = {cnf, .symbols = symbols, variables, terms, open, pending, name};
    for (guint k = 0; k < source->statements->len; k++) {
        const Statement *statement = &g_array_index(source->statements, Statement, k);
        if (!parse_clause(&parser, statement, error)) {
            file_blame(statement->path, error);
            return NULL;
        }
    }
    return g_steal_pointer(&cnf);
}

void cnf_free(Cnf *cnf)
{
    g_array_unref(cnf->symbols);
    g_array_unref(cnf->terms);
    g_array_unref(cnf->arguments);
    g_array_unref(cnf->literals);
    g_array_unref(cnf->clauses);
    g_free(cnf->vampire_listing);
    g_free(cnf);
}
