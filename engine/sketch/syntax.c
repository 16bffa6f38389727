#include "sketch/syntax.h"

#include <string.h>

#include "lines.h"
#include "sketch/bounds.h"

#define DIGITS "0123456789"

typedef struct {
    const char *at;
    int line;
} Scanner;

bool is_among(const char *word, const char *list)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return !strchr(word, ' ') && strstr(list, spaced);
}

static bool consists_of(const char *text, const char *characters)
{
    return *text && !text[strspn(text, characters)];
}

/* Z3 reads -3 as a number, though SMT-LIB does not. */
static bool is_number(const char *word)
{
    if (g_str_has_prefix(word, "#x"))
        return consists_of(word + 2, DIGITS "abcdefABCDEF");
    if (g_str_has_prefix(word, "#b"))
        return consists_of(word + 2, "01");
    word += *word == '-';
    const char *rest = word + strspn(word, DIGITS);
    return rest > word && (!*rest || (*rest == '.' && consists_of(rest + 1, DIGITS)));
}

/* SMT-LIB's simple symbols, but in any alphabet. */
static bool is_plain_name(const char *word)
{
    for (const char *at = word; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && !strchr("~!@$%^&*_-+=<>.?/", *at))
            return false;
    return *word && !g_ascii_isdigit(word[*word == '-']);
}

static bool is_quotable(const char *name)
{
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        if (*at == '\\' || g_unichar_iscntrl(g_utf8_get_char(at)))
            return false;
    return *name;
}

static void advance(Scanner *scanner, const char *to)
{
    for (; scanner->at < to; scanner->at++)
        scanner->line += *scanner->at == '\n';
}

/* Passes something that opens here, with a mark as long as the one that closes it. */
static bool pass_enclosed(Scanner *scanner, const char *closing, const char *what, GError **error)
{
    size_t length = strlen(closing);
    const char *end = scanner->at + length;
    while (*end && strncmp(end, closing, length) != 0)
        end++;
    if (!*end)
        return fail_at(error, scanner->line, "syntax error: this %s is never closed", what);
    advance(scanner, end + length);
    return true;
}

static bool pass_blanks(Scanner *scanner, GError **error)
{
    while (true) {
        const char *at = scanner->at;
        if (g_ascii_isspace(*at))
            advance(scanner, at + 1);
        else if (*at == ';')
            advance(scanner, at + strcspn(at, "\n"));
        else if (at[0] != '#' || at[1] != '|')
            return true;
        else if (!pass_enclosed(scanner, "|#", "#| comment", error))
            return false;
    }
}

static bool read_atom(Scanner *scanner, Node *node, GError **error)
{
    const char *start = scanner->at;
    bool barred = *start == '|';
    if (!barred && *start != '"')
        scanner->at += strcspn(start, " \t\n\f\r();|\"");
    else if (!pass_enclosed(scanner, barred ? "|" : "\"", barred ? "|name|" : "string", error))
        return false;
    char *text = node->text = g_strndup(start + barred, scanner->at - start - 2 * barred);
    if (barred)
        node->kind = is_quotable(text) ? NODE_NAME : NODE_OTHER;
    else if (is_number(text))
        node->kind = NODE_NUMBER;
    else if (is_plain_name(text))
        node->kind = NODE_NAME;
    else
        node->kind = *text == ':' && is_plain_name(text + 1) ? NODE_KEYWORD : NODE_OTHER;
    return true;
}

static Node *add_item(Node *list, int line)
{
    if ((list->count & (list->count - 1)) == 0)
        list->items = g_renew(Node *, list->items, MAX(2 * list->count, 1));
    Node *item = list->items[list->count++] = g_new0(Node, 1);
    item->line = line;
    return item;
}

/* `open` holds the lists that have begun, from the file inwards. */
static bool read_token(Scanner *scanner, GPtrArray *open, GError **error)
{
    if (*scanner->at == ')') {
        if (open->len == 1)
            return fail_at(error, scanner->line, "syntax error: this ) closes nothing");
        g_ptr_array_remove_index(open, open->len - 1);
        scanner->at++;
        return true;
    }
    Node *node = add_item(open->pdata[open->len - 1], scanner->line);
    if (*scanner->at != '(')
        return read_atom(scanner, node, error);
    if (open->len > SKETCH_MOST_NESTING)
        return fail_at(error, scanner->line, "parentheses nest more than %d deep",
                       SKETCH_MOST_NESTING);
    node->text = g_strdup("");
    g_ptr_array_add(open, node);
    scanner->at++;
    return true;
}

static bool read_all(const char *text, Node *file, GError **error)
{
    Scanner scanner = {text, 1};
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_ptr_array_add(open, file);
    while (true) {
        if (!pass_blanks(&scanner, error))
            return false;
        if (!*scanner.at)
            break;
        if (!read_token(&scanner, open, error))
            return false;
    }
    return open->len == 1 ||
           fail_at(error, ((Node *)open->pdata[1])->line, "syntax error: this ( is never closed");
}

Node *syntax_read(GBytes *content, GError **error)
{
    if (g_bytes_get_size(content) > (gsize)SKETCH_MOST_MIB << 20)
        return fail_null(error, REPSEL_ERROR_INPUT, "a sketch may be at most %d MiB",
                         SKETCH_MOST_MIB);
    g_autoptr(GArray) lines = lines_split(content, error);
    if (!lines)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0, number = 1; i < (int)lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        for (; number < line->number; number++)
            g_string_append_c(text, '\n');
        g_string_append(text, line->text);
    }
    g_autoptr(Node) file = g_new0(Node, 1);
    return read_all(text->str, file, error) ? g_steal_pointer(&file) : NULL;
}

void node_free(Node *node) // NOLINT(misc-no-recursion): nesting is bounded
{
    for (int i = 0; i < node->count; i++)
        node_free(node->items[i]);
    g_free(node->items);
    g_free(node->text);
    g_free(node);
}

bool node_is(const Node *node, const char *name)
{
    return node->kind == NODE_NAME && g_str_equal(node->text, name);
}

bool node_begins(const Node *node, const char *name)
{
    return node->count > 0 && node_is(node->items[0], name);
}

void node_print(const Node *node, GString *text, int *line) // NOLINT(misc-no-recursion): as above
{
    for (; *line < node->line; ++*line)
        g_string_append_c(text, '\n');
    if (text->len && !strchr("(\n", text->str[text->len - 1]))
        g_string_append_c(text, ' ');
    if (node->kind != NODE_LIST) {
        bool plain = g_str_is_ascii(node->text) && is_plain_name(node->text);
        g_string_append_printf(text, node->kind == NODE_NAME && !plain ? "|%s|" : "%s", node->text);
        return;
    }
    g_string_append_c(text, '(');
    for (int i = 0; i < node->count; i++)
        node_print(node->items[i], text, line);
    g_string_append_c(text, ')');
}
