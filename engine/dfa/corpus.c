#include "dfa/corpus.h"

#include <stdlib.h>
#include <string.h>

int string_compare(String a, String b)
{
    if (a.length != b.length)
        return a.length - b.length;
    int shared = string_common_prefix(a, b);
    return shared == a.length ? 0 : a.symbols[shared] - b.symbols[shared];
}

int symbol_compare(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

bool strings_need_spaces(const RepselStrings *strings)
{
    for (int s = 0; s < strings->n_symbols; s++)
        if (*g_utf8_next_char(strings->alphabet[s]))
            return true;
    return false;
}

void strings_append(GString *text, const RepselStrings *strings, int example, bool spaced)
{
    String string = string_at(strings, example);
    for (int k = 0; k < string.length; k++) {
        if (spaced && k > 0)
            g_string_append_c(text, ' ');
        g_string_append(text, strings->alphabet[string.symbols[k]]);
    }
}

char *strings_describe(const RepselStrings *strings, int example)
{
    GString *text = g_string_new(string_at(strings, example).length ? "" : EPSILON);
    strings_append(text, strings, example, strings_need_spaces(strings));
    return g_string_free(text, FALSE);
}

void corpus_free(Corpus *corpus)
{
    g_strfreev(corpus->strings.alphabet);
    g_free(corpus->strings.start);
    g_free(corpus->strings.symbols);
    g_free(corpus->accepted);
    g_free(corpus->line);
    g_free(corpus->contradiction);
    g_free(corpus);
}

int strings_find(const RepselStrings *strings, const RepselStrings *other, int example)
{
    String spelled = string_at(other, example);
    g_autofree int *symbols = g_new0(int, spelled.length);
    for (int k = 0; k < spelled.length; k++) {
        char **name = bsearch(&other->alphabet[spelled.symbols[k]], strings->alphabet,
                              strings->n_symbols, sizeof(char *), symbol_compare);
        if (!name)
            return -1;
        symbols[k] = (int)(name - strings->alphabet);
    }
    for (int low = 0, high = strings->n_strings; low < high;) {
        int middle = low + (high - low) / 2;
        int order = string_compare((String){symbols, spelled.length}, string_at(strings, middle));
        if (order == 0)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return -1;
}
