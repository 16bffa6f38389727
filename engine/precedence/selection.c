#include "precedence/selection.h"

#include "error.h"

struct Selection {
    GArray *names;     /* Tokens, as listed */
    GHashTable *found; /* a truth value for each name */
};

static char *spell(Token name)
{
    name = token_plain(name);
    return g_strndup(name.text, name.length);
}

Selection *selection_read(Lexer *lexer, GError **error)
{
    if (!lexer_expect(lexer, "[", error))
        return NULL;
    g_autoptr(Selection) selection = g_new(Selection, 1);
    *selection = (Selection){g_array_new(FALSE, FALSE, sizeof(Token)),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    do {
        Token name;
        if (!lexer_name(lexer, &name, error))
            return NULL;
        g_array_append_val(selection->names, name);
        g_hash_table_insert(selection->found, spell(name), NULL);
    } while (lexer_take(lexer, ","));
    return lexer_expect(lexer, "]", error) ? g_steal_pointer(&selection) : NULL;
}

void selection_free(Selection *selection)
{
    g_array_unref(selection->names);
    g_hash_table_unref(selection->found);
    g_free(selection);
}

bool selection_admits(Selection *selection, Token name)
{
    g_autofree char *key = spell(name);
    if (!g_hash_table_contains(selection->found, key))
        return false;
    g_hash_table_insert(selection->found, g_steal_pointer(&key), GINT_TO_POINTER(true));
    return true;
}

bool selection_check(const Selection *selection, const char *path, GError **error)
{
    for (guint k = 0; k < selection->names->len; k++) {
        Token name = g_array_index(selection->names, Token, k);
        g_autofree char *key = spell(name);
        if (!g_hash_table_lookup(selection->found, key))
            return fail(error, REPSEL_ERROR_INPUT, "line %d: %s has no formula named %s", name.line,
                        path, key);
    }
    return true;
}
