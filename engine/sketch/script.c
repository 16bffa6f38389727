#include "sketch/script.h"

#include <string.h>

#include "sketch/formula.h"
#include "sketch/scope.h"

/* These ask a solver something or set it up, and say nothing about the problem. */
static const char PASSED_OVER[] =
    " set-logic set-info set-option check-sat check-sat-using get-model get-value get-info"
    " get-option get-assertions get-assignment get-proof get-unsat-core eval echo exit ";

typedef struct {
    Scope *scope;
    GArray *constants;
    GArray *assertion_lines;
} Reader;

static bool is_empty_list(const Node *node)
{
    return node->kind == NODE_LIST && node->count == 0;
}

static bool declare(Reader *reader, const Node *name, const Node *sort, GError **error)
{
    RepselConstant constant = {.line = name->line};
    if (!scope_declare(reader->scope, name, error) ||
        !scope_find_sort(reader->scope, sort, &constant.sort, error))
        return false;
    constant.name = g_strdup(name->text);
    g_array_append_val(reader->constants, constant);
    return true;
}

static bool declare_const(Reader *reader, Node **items, GError **error)
{
    return declare(reader, items[1], items[2], error);
}

static bool declare_fun(Reader *reader, Node **items, GError **error)
{
    if (!is_empty_list(items[2]))
        return fail_at(error, items[2]->line,
                       "unsupported: declare-fun with arguments; use define-fun, with constants "
                       "for what is unknown");
    return declare(reader, items[1], items[3], error);
}

static bool check_sort(const Reader *reader, const Node *node, GError **error)
{
    RepselSort sort;
    return scope_find_sort(reader->scope, node, &sort, error);
}

static bool define_const(Reader *reader, Node **items, GError **error)
{
    return check_sort(reader, items[2], error) &&
           scope_define(reader->scope, items[1], NULL, items[3], error);
}

static bool define_fun(Reader *reader, Node **items, GError **error)
{
    const Node *parameters = items[2];
    if (!check_pairs(parameters, "parameters as ((NAME SORT) ...)", error))
        return false;
    for (int i = 0; i < parameters->count; i++)
        if (!check_sort(reader, parameters->items[i]->items[1], error))
            return false;
    return check_sort(reader, items[3], error) &&
           scope_define(reader->scope, items[1], parameters, items[4], error);
}

static bool define_sort(Reader *reader, Node **items, GError **error)
{
    if (!is_empty_list(items[2]))
        return fail_at(error, items[2]->line, "unsupported: define-sort with parameters");
    return scope_define_sort(reader->scope, items[1], items[3], error);
}

static bool assertion(Reader *reader, Node **items, GError **error)
{
    g_array_append_val(reader->assertion_lines, items[0]->line);
    return scope_check(reader->scope, items[1], error);
}

static const struct {
    const char *name;
    int count;
    const char *form;
    bool (*read)(Reader *reader, Node **items, GError **error);
} commands[] = {
    {"declare-const", 3, "(declare-const NAME SORT)", declare_const},
    {"declare-fun", 4, "(declare-fun NAME () SORT)", declare_fun},
    {"define-const", 4, "(define-const NAME SORT TERM)", define_const},
    {"define-fun", 5, "(define-fun NAME (PARAMETERS) SORT TERM)", define_fun},
    {"define-sort", 4, "(define-sort NAME () SORT)", define_sort},
    {"assert", 2, "(assert TERM)", assertion},
};

static bool read_command(Reader *reader, const Node *command, GError **error)
{
    if (command->count == 0 || command->items[0]->kind != NODE_NAME)
        return expected(command, "a command such as (assert ...)", error);
    for (size_t c = 0; c < G_N_ELEMENTS(commands); c++)
        if (node_begins(command, commands[c].name))
            return command->count == commands[c].count
                       ? commands[c].read(reader, command->items, error)
                       : expected(command, commands[c].form, error);
    return fail_at(error, command->line,
                   "unsupported command %s; a sketch declares, defines and asserts",
                   command->items[0]->text);
}

/* A misplaced parenthesis can put an assertion inside a command that is passed over. */
static bool pass_over(const Node *command, GError **error)
{
    for (int i = 1; i < command->count; i++)
        if (node_begins(command->items[i], "assert"))
            return fail_at(error, command->line, "syntax error: this ( is closed too late");
    return true;
}

static bool read_commands(Reader *reader, const Node *file, GString *text, GError **error)
{
    for (int i = 0, line = 1; i < file->count; i++) {
        const Node *command = file->items[i];
        bool kept = command->count == 0 || !is_among(command->items[0]->text, PASSED_OVER);
        if (!(kept ? read_command(reader, command, error) : pass_over(command, error)))
            return false;
        if (kept)
            node_print(command, text, &line);
    }
    g_string_append_c(text, '\n');
    return reader->assertion_lines->len ||
           fail(error, REPSEL_ERROR_INPUT, "the sketch asserts nothing; add an (assert ...)");
}

Script *script_read(GBytes *content, GError **error)
{
    g_autoptr(Node) file = syntax_read(content, error);
    if (!file)
        return NULL;
    g_autoptr(Scope) scope = scope_new();
    Reader reader = {scope, g_array_new(FALSE, FALSE, sizeof(RepselConstant)),
                     g_array_new(FALSE, FALSE, sizeof(int))};
    GString *text = g_string_new(NULL);
    bool read = read_commands(&reader, file, text, error);

    g_autoptr(Script) script = g_new(Script, 1);
    script->text = g_string_free(text, FALSE);
    script->n_constants = (int)reader.constants->len;
    script->constants = (void *)g_array_free(reader.constants, FALSE);
    script->n_assertions = (int)reader.assertion_lines->len;
    script->assertion_lines = (void *)g_array_free(reader.assertion_lines, FALSE);
    g_autoptr(Formula) well_sorted = read ? formula_new(script, error) : NULL;
    return well_sorted ? g_steal_pointer(&script) : NULL;
}

void script_free(Script *script)
{
    for (int k = 0; k < script->n_constants; k++)
        g_free(script->constants[k].name);
    g_free(script->constants);
    g_free(script->assertion_lines);
    g_free(script->text);
    g_free(script);
}

double script_likelihood(const char *path, GBytes *content)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(name, ".smt2") || g_str_has_suffix(name, ".smt"))
        return 1;
    gsize size;
    const char *text = g_bytes_get_data(content, &size);
    g_autoptr(GRegex) command =
        g_regex_new("^[^;\\n(]{0,8}\\(\\s*(declare-(const|fun)|set-logic)\\s",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    return size && g_regex_match_full(command, text, MIN(size, 1 << 16), 0, 0, NULL, NULL);
}
