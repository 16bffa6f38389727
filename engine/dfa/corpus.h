/* Labelled strings: the data of a DFA task. */
#pragma once

#include "dfa/dialect.h"
#include "repsel.h"

#define EPSILON "ε"

typedef struct {
    RepselStrings strings;
    bool *accepted;
    int *line; /* of the file, on which each string first stands */
    Dialect dialect;
    char *contradiction; /* as in RepselTask */
} Corpus;

typedef struct {
    const int *symbols;
    int length;
} String;

static inline String string_at(const RepselStrings *strings, int example)
{
    int start = strings->start[example];
    return (String){strings->symbols + start, strings->start[example + 1] - start};
}

static inline int string_common_prefix(String a, String b)
{
    int shared = 0;
    while (shared < MIN(a.length, b.length) && a.symbols[shared] == b.symbols[shared])
        shared++;
    return shared;
}

static inline int string_common_suffix(String a, String b)
{
    int shared = 0;
    while (shared < MIN(a.length, b.length) &&
           a.symbols[a.length - 1 - shared] == b.symbols[b.length - 1 - shared])
        shared++;
    return shared;
}

/* The orders that RepselStrings keeps. symbol_compare takes pointers to names, and puts 9
 * before 10. */
int string_compare(String a, String b);
int symbol_compare(const void *a, const void *b);

/* The string that is spelled like an example of `other`; -1 if there is none. */
int strings_find(const RepselStrings *strings, const RepselStrings *other, int example);
/* Whether a symbol has several characters, so that strings need spaces to be told apart. */
bool strings_need_spaces(const RepselStrings *strings);
void strings_append(GString *text, const RepselStrings *strings, int example, bool spaced);
/* For a person, who is shown the empty string as an epsilon. Free with g_free. */
char *strings_describe(const RepselStrings *strings, int example);

void corpus_free(Corpus *corpus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Corpus, corpus_free)
