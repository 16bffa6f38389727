#include "dfa/writer.h"

#include "lines.h"

static void append_string(GString *text, const Corpus *corpus, const Dialect *dialect, int example)
{
    g_autoptr(GString) string = g_string_new(NULL);
    strings_append(string, &corpus->strings, example, dialect->spaced);
    if (dialect->layout == LAYOUT_ABBADINGO)
        g_string_append_printf(text, "%d%s", string_at(&corpus->strings, example).length,
                               string->len ? " " : "");
    if (dialect->layout == LAYOUT_TABLE)
        append_cell(text, string->str, dialect->separator);
    else
        g_string_append(text, string->str);
}

/* Among bare words, a row such as "0 1" could be taken for an Abbadingo header. */
static const char *label_text(const Dialect *dialect, bool accepted)
{
    const char *label = dialect->labels[accepted];
    if (dialect->layout == LAYOUT_WORDS && g_ascii_isdigit(*label))
        return accepted ? "+" : "-";
    return label;
}

void append_row(GString *text, const Corpus *corpus, const Dialect *dialect, int example)
{
    const char *label = label_text(dialect, corpus->accepted[example]);
    char separator = dialect->layout == LAYOUT_TABLE ? dialect->separator : ' ';
    bool label_first = dialect->label_column < dialect->string_column;
    if (label_first)
        g_string_append_printf(text, "%s%c", label, separator);
    append_string(text, corpus, dialect, example);
    if (!label_first)
        g_string_append_printf(text, "%c%s", separator, label);
}

GBytes *write_strings(const Corpus *corpus, const Dialect *dialect, const int *examples, int count)
{
    GString *text = g_string_new(NULL);
    if (dialect->layout == LAYOUT_ABBADINGO)
        g_string_printf(text, "%d %d\n", count, MAX(corpus->strings.n_symbols, 1));
    else if (dialect->headed && dialect->label_column < dialect->string_column)
        g_string_printf(text, "label%cstring\n", dialect->separator);
    else if (dialect->headed)
        g_string_printf(text, "string%clabel\n", dialect->separator);
    else if (count == 0)
        g_string_assign(text, "# no strings\n");
    for (int k = 0; k < count; k++) {
        append_row(text, corpus, dialect, examples[k]);
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(text);
}
