#include "precedence/source.h"

#include <string.h>

#include "error.h"
#include "file.h"
#include "precedence/selection.h"

enum { DEEPEST_INCLUDE = 32, MOST_INCLUDES = 10000, FOLDERS_ABOVE = 3 };

/* A file that is being read. */
typedef struct {
    const char *path;
    Lexer lexer;
    Selection *selection; /* what its include asks for; NULL for all */
} Level;

typedef struct {
    Source *source;
    Level levels[DEEPEST_INCLUDE];
    int depth;
    size_t bytes;
} Reader;

static void enter(Reader *reader, char *path, GBytes *content, Selection *selection)
{
    g_ptr_array_add(reader->source->paths, path);
    g_ptr_array_add(reader->source->contents, content);
    gsize size;
    const char *text = g_bytes_get_data(content, &size);
    reader->bytes += size;
    reader->levels[reader->depth++] = (Level){path, lexer_on(text, size), selection};
}

static void leave(Reader *reader)
{
    g_clear_pointer(&reader->levels[--reader->depth].selection, selection_free);
}

/* Up to the comma or bracket that ends an argument. */
static bool skip_argument(Lexer *lexer, GError **error)
{
    for (int depth = 0;; lexer_next(lexer)) {
        Token token = lexer->token;
        char sign = (char)(token.kind == TOKEN_SIGN ? token.text[0] : '\0');
        if (token.kind == TOKEN_END || token.kind == TOKEN_BAD || sign == '.')
            return lexer_fail(lexer, "')'", error);
        if (depth == 0 && (sign == ',' || sign == ')' || sign == ']'))
            return true;
        depth += (sign == '(' || sign == '[') - (sign == ')' || sign == ']');
    }
}

/* A misspelt role would turn a conjecture into an axiom. */
static bool take_role(Lexer *lexer, Token *role, GError **error)
{
    static const char *const roles[] = {"axiom",          "plain",      "negated_conjecture",
                                        "conjecture",     "hypothesis", "definition",
                                        "assumption",     "lemma",      "theorem",
                                        "corollary",      "question",   "type",
                                        "interpretation", "fi_domain",  "fi_functors",
                                        "fi_predicates",  "unknown"};
    *role = lexer->token;
    for (size_t k = 0; k < G_N_ELEMENTS(roles); k++)
        if (lexer_take(lexer, roles[k]))
            return true;
    return lexer_fail(lexer, "a role, such as axiom", error);
}

/* A file's selection applies to what the files that it includes have let through. */
static bool is_selected(const Reader *reader, Token name)
{
    for (int k = reader->depth - 1; k >= 0; k--)
        if (reader->levels[k].selection && !selection_admits(reader->levels[k].selection, name))
            return false;
    return true;
}

static bool read_formula(Reader *reader, Level *level, bool is_fof, GError **error)
{
    Lexer *lexer = &level->lexer;
    Statement statement = {.path = level->path, .is_fof = is_fof};
    Token name;
    if (!lexer_expect(lexer, "(", error) || !lexer_name(lexer, &name, error) ||
        !lexer_expect(lexer, ",", error) || !take_role(lexer, &statement.role, error) ||
        !lexer_expect(lexer, ",", error))
        return false;
    statement.formula = *lexer;
    if (!skip_argument(lexer, error))
        return false;
    statement.formula_end = lexer->token.text;
    while (lexer_take(lexer, ","))
        if (!skip_argument(lexer, error))
            return false;
    if (is_selected(reader, name)) {
        g_array_append_val(reader->source->statements, statement);
        reader->source->has_fof |= is_fof;
    }
    return lexer_expect(lexer, ")", error) && lexer_expect(lexer, ".", error);
}

static char *find_include(const char *includer, const char *name)
{
    if (g_path_is_absolute(name))
        return g_strdup(name);
    g_autofree char *beside = g_path_get_dirname(includer);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, beside);
    if (g_getenv("TPTP"))
        g_strv_builder_add(builder, g_getenv("TPTP"));
    g_autoptr(GString) above = g_string_new(beside);
    for (int k = 0; k < FOLDERS_ABOVE; k++)
        g_strv_builder_add(builder, g_string_append(above, "/..")->str);
    g_auto(GStrv) folders = g_strv_builder_end(builder);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

/* Takes over the selection if it succeeds. */
static bool open_include(Reader *reader, Token quoted, Selection **selection, GError **error)
{
    if (reader->depth == DEEPEST_INCLUDE)
        return fail(error, REPSEL_ERROR_INPUT,
                    "line %d: includes go more than %d deep; does a file include itself?",
                    quoted.line, DEEPEST_INCLUDE);
    if (reader->source->paths->len > MOST_INCLUDES || reader->bytes >> 20 >= FILE_MAX_MIB)
        return fail(error, REPSEL_ERROR_INPUT,
                    "line %d: the limit is %d includes, of %d MiB in all", quoted.line,
                    MOST_INCLUDES, FILE_MAX_MIB);
    g_autofree char *escaped = g_strndup(quoted.text + 1, quoted.length - 2);
    g_autofree char *name = g_strcompress(escaped);
    g_autofree char *path = find_include(reader->levels[reader->depth - 1].path, name);
    if (!path)
        return fail(error, REPSEL_ERROR_INPUT,
                    "line %d: cannot find %s; set TPTP to the folder that holds it", quoted.line,
                    name);
    GBytes *content = repsel_file_read(path, error);
    if (!content) {
        g_prefix_error(error, "line %d: ", quoted.line);
        return false;
    }
    enter(reader, g_steal_pointer(&path), content, g_steal_pointer(selection));
    return true;
}

static bool read_include(Reader *reader, Lexer *lexer, GError **error)
{
    if (!lexer_expect(lexer, "(", error))
        return false;
    Token quoted = lexer->token;
    if (quoted.kind != TOKEN_WORD || quoted.text[0] != '\'')
        return lexer_fail(lexer, "a file's name in single quotes", error);
    lexer_next(lexer);
    g_autoptr(Selection) selection = NULL;
    if (lexer_take(lexer, ",") && !lexer_take(lexer, "*") &&
        !(selection = selection_read(lexer, error)))
        return false;
    reader->source->has_selection |= selection != NULL;
    return lexer_expect(lexer, ")", error) && lexer_expect(lexer, ".", error) &&
           open_include(reader, quoted, &selection, error);
}

static bool read_statement(Reader *reader, Level *level, GError **error)
{
    static const char *const others[] = {"tff", "thf",          "tcf",
                                         "tpi", "input_clause", "input_formula"};
    Lexer *lexer = &level->lexer;
    if (lexer_take(lexer, "cnf"))
        return read_formula(reader, level, false, error);
    if (lexer_take(lexer, "fof"))
        return read_formula(reader, level, true, error);
    if (lexer_take(lexer, "include"))
        return read_include(reader, lexer, error);
    for (size_t k = 0; k < G_N_ELEMENTS(others); k++)
        if (token_is(lexer->token, others[k]))
            return fail(error, REPSEL_ERROR_INPUT,
                        "line %d: the dialect %s is not supported, only cnf and fof",
                        lexer->token.line, others[k]);
    return lexer_fail(lexer, "cnf, fof or include", error);
}

/* Reads a statement of the innermost file or, at its end, leaves it. */
static bool read_on(Reader *reader, GError **error)
{
    Level *level = &reader->levels[reader->depth - 1];
    if (level->lexer.token.kind != TOKEN_END)
        return read_statement(reader, level, error);
    bool met = !level->selection || selection_check(level->selection, level->path, error);
    leave(reader);
    return met;
}

Source *source_read(const char *path, GBytes *content, GError **error)
{
    g_autoptr(Source) source = g_new(Source, 1);
    *source = (Source){g_array_new(FALSE, FALSE, sizeof(Statement)), false,
                       g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref), false};
    Reader reader = {.source = source};
    enter(&reader, g_strdup(path), g_bytes_ref(content), NULL);
    bool sound = true;
    while (sound && reader.depth > 0)
        sound = read_on(&reader, error);
    if (!sound)
        file_blame(reader.levels[reader.depth - 1].path, error);
    while (reader.depth > 0)
        leave(&reader);
    return sound ? g_steal_pointer(&source) : NULL;
}

void source_free(Source *source)
{
    g_array_unref(source->statements);
    g_ptr_array_unref(source->paths);
    g_ptr_array_unref(source->contents);
    g_free(source);
}

/* Signs such as <=> are several tokens to us, so a space goes only where the file has one. */
static void append_formula(GString *text, const Statement *statement)
{
    const char *last_end = statement->formula.token.text;
    for (Lexer lexer = statement->formula; lexer.token.text < statement->formula_end;
         lexer_next(&lexer)) {
        if (lexer.token.text > last_end)
            g_string_append_c(text, ' ');
        Token plain = token_plain(lexer.token);
        g_string_append_len(text, plain.text, plain.length);
        last_end = lexer.at;
    }
}

GBytes *source_text(const Source *source)
{
    GString *text = g_string_new(NULL);
    for (guint k = 0; k < source->statements->len; k++) {
        const Statement *statement = &g_array_index(source->statements, Statement, k);
        g_string_append_printf(text, "%s(f%u,%.*s,", statement->is_fof ? "fof" : "cnf", k + 1,
                               statement->role.length, statement->role.text);
        append_formula(text, statement);
        g_string_append(text, ").\n");
    }
    return g_string_free_to_bytes(text);
}
