#include "ordering/syntax.h"

#include <string.h>

#include "lines.h"

typedef struct {
    const char *text;
    bool swapped, output; /* `b > a` asks whether a < b; the answer is true */
    bool unclear;         /* an arrow or the like, which must not be taken for a part of a name */
} Sign;

/* Each comes before those that it starts with. */
static const Sign signs[] = {
    {"<=>", .unclear = true},
    {"<>", .unclear = true},
    {"->", .unclear = true},
    {"<- ", .unclear = true},
    {"=>", .unclear = true},
    {"=<", .unclear = true},
    {" = ", .unclear = true},
    {" == ", .unclear = true},
    {" != ", .unclear = true},
    {"<=", .swapped = true},
    {"≤", .swapped = true},
    {"⩽", .swapped = true},
    {"≦", .swapped = true},
    {">=", .swapped = false},
    {"≥", .swapped = false},
    {"⩾", .swapped = false},
    {"≧", .swapped = false},
    {"<", .output = true},
    {"＜", .output = true},
    {">", .swapped = true, .output = true},
    {"＞", .swapped = true, .output = true},
};

static const char missing_name[] = "a name is missing";
static const char open_quote[] = "a quote is not closed";

Statements *statements_new(void)
{
    Statements *statements = g_new(Statements, 1);
    *statements =
        (Statements){g_array_new(FALSE, FALSE, sizeof(Statement)), g_string_chunk_new(4096)};
    return statements;
}

void statements_free(Statements *statements)
{
    g_array_unref(statements->list);
    g_string_chunk_free(statements->names);
    g_free(statements);
}

/* A bare pair has no sign. It puts its first item lower, or, as in tsort, just names one twice. */
static void state(Statements *statements, const char *first, const Sign *sign, const char *second)
{
    first = g_string_chunk_insert_const(statements->names, first);
    second = g_string_chunk_insert_const(statements->names, second);
    bool swapped = sign && sign->swapped;
    Statement statement = {.left = swapped ? second : first,
                           .right = swapped ? first : second,
                           .output = sign ? sign->output : first != second};
    g_array_append_val(statements->list, statement);
}

static const Sign *sign_at(const char *text)
{
    if (g_ascii_isalnum(*text) || (*text == ' ' && text[1] != '=' && text[1] != '!'))
        return NULL;
    for (const Sign *sign = signs; sign < signs + G_N_ELEMENTS(signs); sign++)
        if (*text == *sign->text && g_str_has_prefix(text, sign->text))
            return sign;
    return NULL;
}

/* `C#` and `bug #12` are names. */
static bool comment_at(const char *text)
{
    return g_ascii_isspace(text[0]) && text[1] == '#' && !g_ascii_isdigit(text[2]);
}

/* Where the next sign stands. Failing that, the end of the text, less a comment and the separators
 * with which a spreadsheet pads its rows. */
static const char *end_of_name(const char *text)
{
    const char *end = text;
    for (; *end && !comment_at(end); end++)
        if (sign_at(end))
            return end;
    while (end > text && strchr(" \t,;", end[-1]))
        end--;
    return end;
}

static const char *scan_quoted_name(const char **at, GString *name)
{
    const char *c = *at + 1;
    for (; *c && (*c != '"' || c[1] == '"'); c += *c == '"' ? 2 : 1)
        g_string_append_c(name, *c);
    if (!*c)
        return open_quote;
    *at = end_of_name(++c);
    return c + strspn(c, " \t") < *at ? "text follows a quoted name" : NULL;
}

/* Runs of white space inside the name count as one space. */
static const char *scan_bare_name(const char **at, GString *name)
{
    const char *c = *at;
    for (*at = end_of_name(c); c < *at; c++)
        if (!g_ascii_isspace(c[0]) || !g_ascii_isspace(c[1]))
            g_string_append_c(name, *c == '\t' ? ' ' : *c);
    g_string_truncate(name, strlen(g_strchomp(name->str)));
    bool stray =
        name->len > 0 && (strchr(",;=", name->str[0]) || strchr(",;", name->str[name->len - 1]));
    return stray ? "a name starts or ends with punctuation; put it in quotes if that is meant"
                 : NULL;
}

/* Reads up to the next sign or the end. */
static const char *scan_name(const char **at, GString *name, bool after_sign)
{
    g_string_truncate(name, 0);
    *at += strspn(*at, " \t");
    bool quoted = **at == '"';
    const char *cause = quoted ? scan_quoted_name(at, name) : scan_bare_name(at, name);
    if (!cause && name->len == 0)
        return missing_name;
    if (!cause && !quoted && after_sign && sign_at(*at) && strpbrk(name->str, ",;"))
        return "write one relation or chain a line, or put a name with a comma in quotes";
    return cause;
}

static const char *parse_signs(const char *text, Statements *statements)
{
    g_autoptr(GString) previous = g_string_new(NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    const char *cause = scan_name(&text, previous, false);
    if (!cause && !sign_at(text))
        return "expected a relation such as a < b, or else just two names on every line";
    for (const Sign *sign; !cause && (sign = sign_at(text));) {
        if (sign->unclear)
            return "the only signs are <, >, <= and >=";
        text += strlen(sign->text);
        cause = scan_name(&text, name, true);
        state(statements, previous->str, sign, name->str);
        g_string_assign(previous, name->str);
    }
    return cause;
}

static const Sign *sign_in_cell(const char *cell)
{
    const Sign *sign = sign_at(cell);
    return sign && !sign->unclear && g_str_equal(cell, sign->text) ? sign : NULL;
}

static bool is_comparison(const char *text)
{
    if (!sign_at(end_of_name(text)))
        return false;
    g_autoptr(Statements) trial = statements_new();
    return !parse_signs(text, trial);
}

/* Rules out what is plainly something other than two names. */
static const char *state_pair(Statements *statements, const char *first, const char *second)
{
    if (sign_in_cell(first) || sign_in_cell(second))
        return missing_name;
    if (is_comparison(first) && is_comparison(second))
        return "write one relation or chain a line";
    state(statements, first, NULL, second);
    return NULL;
}

/* Two names, or two with a sign between them. Empty columns around them do not count. */
static const char *parse_row(const char *text, char separator, Statements *statements)
{
    g_auto(GStrv) cells = line_cells(text, separator);
    if (!cells)
        return open_quote;
    char **cell = cells, **end = cells + g_strv_length(cells);
    while (cell < end && !*cell[0])
        cell++;
    while (cell < end && !*end[-1])
        end--;
    if (end - cell == 2)
        return state_pair(statements, cell[0], cell[1]);
    const Sign *sign = end - cell == 3 ? sign_in_cell(cell[1]) : NULL;
    if (!sign)
        return "expected two columns, the lower item and the upper";
    state(statements, cell[0], sign, cell[2]);
    return NULL;
}

static bool ends_the_words(const char *word)
{
    return !word || g_str_equal(word, "#");
}

static const char *parse_words(const char *text, Statements *statements)
{
    g_auto(GStrv) words = line_words(text);
    const char *cause = NULL;
    for (char **word = words; !cause && !ends_the_words(*word); word += 2) {
        bool like_table = g_str_has_suffix(*word, ",") || g_str_has_suffix(*word, ";");
        if (ends_the_words(word[1]) || like_table)
            return "expected pairs of names, the lower item and the upper";
        cause = state_pair(statements, word[0], word[1]);
    }
    return cause;
}

const char *syntax_parse(Form form, const char *text, int line, Statements *statements)
{
    guint before = statements->list->len;
    const char *cause = form == FORM_SIGNS   ? parse_signs(text, statements)
                        : form == FORM_WORDS ? parse_words(text, statements)
                                             : parse_row(text, (char)form, statements);
    if (cause)
        g_array_set_size(statements->list, before);
    for (guint k = before; k < statements->list->len; k++)
        g_array_index(statements->list, Statement, k).line = line;
    return cause;
}

static bool needs_quotes(const char *name)
{
    for (const char *c = name; *c; c++)
        if (sign_at(c) || strchr("\"#,;=\t", *c) || (*c == ' ' && (c == name || strchr(" ", c[1]))))
            return true;
    return g_str_has_prefix(name, "//") || g_str_has_suffix(name, ":");
}

void syntax_append_name(GString *text, Form form, const char *name)
{
    bool like_comment = name[0] == '#' || g_str_has_prefix(name, "//");
    if (form == FORM_SIGNS ? needs_quotes(name) : form != FORM_WORDS && like_comment) {
        g_autoptr(GString) escaped = g_string_new(name);
        g_string_replace(escaped, "\"", "\"\"", 0);
        g_string_append_printf(text, "\"%s\"", escaped->str);
    } else if (form == FORM_SIGNS || form == FORM_WORDS) {
        g_string_append(text, name);
    } else {
        append_cell(text, name, (char)form);
    }
}
