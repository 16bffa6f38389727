#include "dfa_view_spelling.h"

#include "text.h"

Spelling spelling_of(const RepselTask *task)
{
    const RepselStrings *strings = task->data;
    g_autoptr(GHashTable) initials = g_hash_table_new(NULL, NULL);
    bool spaced = false;
    int widest = 1;
    for (int symbol = 0; symbol < strings->n_symbols; symbol++) {
        const char *name = strings->alphabet[symbol];
        spaced |= g_utf8_strlen(name, -1) > 1;
        widest = MAX(widest, text_width(name));
        g_hash_table_add(initials, GUINT_TO_POINTER(g_utf8_get_char(name)));
    }
    return (Spelling){strings, spaced ? " " : "", widest + spaced,
                      (int)g_hash_table_size(initials) == strings->n_symbols};
}

int spelling_length(const Spelling *spelling, int example)
{
    return spelling->strings->start[example + 1] - spelling->strings->start[example];
}

const int *spelling_symbols(const Spelling *spelling, int example)
{
    return spelling->strings->symbols + spelling->strings->start[example];
}

void spelling_write(Pen *pen, Style style, const Spelling *spelling, int example, int first,
                    int end)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int k = first; k < MIN(end, first + pen_room(pen) + 1); k++) {
        g_string_append(text, k > 0 ? spelling->separator : "");
        g_string_append(text, spelling->strings->alphabet[spelling_symbols(spelling, example)[k]]);
    }
    pen_write(pen, style, "%s", text->str);
}

void spelling_write_from(Pen *pen, Style style, const Spelling *spelling, int example, int first)
{
    int length = spelling_length(spelling, example);
    if (length == 0 || first > 0)
        pen_write(pen, style, length ? "…" : "ε");
    spelling_write(pen, style, spelling, example, first, length);
}

int spelling_width_at(const Spelling *spelling, int example, int position)
{
    const char *name = spelling->strings->alphabet[spelling_symbols(spelling, example)[position]];
    return text_width(name) + (position > 0 ? text_width(spelling->separator) : 0);
}

static char *join(const Spelling *spelling, const GArray *symbols, bool initials)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint k = 0; k < symbols->len; k++) {
        const char *name = spelling->strings->alphabet[g_array_index(symbols, int, k)];
        g_string_append(text, k > 0 ? "," : "");
        g_string_append_len(text, name, initials ? g_utf8_next_char(name) - name : -1);
    }
    return text_printable(text->str);
}

char *spelling_of_set(const Spelling *spelling, const GArray *symbols, int width)
{
    g_autofree char *whole = join(spelling, symbols, false);
    if (text_width(whole) <= width)
        return g_steal_pointer(&whole);
    g_autofree char *brief = (int)symbols->len == spelling->strings->n_symbols
                                 ? g_strdup("any")
                                 : join(spelling, symbols, spelling->initials_differ);
    return text_shorten(brief, width);
}

void spelling_write_label(Pen *pen, bool accepted)
{
    pen_write(pen, accepted ? STYLE_SUCCESS : STYLE_NUMBER, accepted ? "+" : "-");
}
