#include "dfa_view_spelling.h"

#include "text.h"

Spelling spelling_of(const RepselTask *task)
{
    const RepselStrings *strings = task->data;
    bool spaced = false;
    int widest = 1;
    for (int symbol = 0; symbol < strings->n_symbols; symbol++) {
        spaced |= g_utf8_strlen(strings->alphabet[symbol], -1) > 1;
        widest = MAX(widest, text_width(strings->alphabet[symbol]));
    }
    return (Spelling){strings, spaced ? " " : "", widest + spaced};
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

void spelling_write_label(Pen *pen, bool accepted)
{
    pen_write(pen, accepted ? STYLE_SUCCESS : STYLE_NUMBER, accepted ? "+" : "-");
}
