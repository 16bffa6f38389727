#include <string.h>

#include "reader.h"

const Recipe *reader_find_run(Reader *reader, const char *name)
{
    g_autofree char *plain = script_normalize(name);
    for (guint k = reader->lesson->runs->len; k-- > 0;) {
        Recipe *run = reader->lesson->runs->pdata[k];
        if (!g_str_equal(run->name, plain))
            continue;
        if (!g_ptr_array_find(reader->page->needs, run, NULL))
            g_ptr_array_add(reader->page->needs, run);
        return run;
    }
    reader_fail(reader, "no run is called '%s'; declare it above, as 'run %s: INPUT OPTIONS'",
                plain, plain);
    return NULL;
}

/* Ends the text where the word is, and returns what followed it; NULL if it is not there. */
static char *cut_at(char *text, const char *word)
{
    char *place = strstr(text, word);
    if (!place)
        return NULL;
    *place = '\0';
    return place + strlen(word);
}

bool reference_read(Reader *reader, const char *text, Reference *reference)
{
    g_autofree char *plain = script_normalize(text);
    const char *step = cut_at(plain, " at "), *example = cut_at(plain, " of ");
    const char *name = cut_at(plain, ".");
    *reference = (Reference){.line = reader->line};
    if (step && !step_parse(&reference->step, reader->line, step, reader->error))
        return false;
    if (name && !(reference->run = reader_find_run(reader, plain)))
        return false;
    reference->name = script_normalize(name ? name : plain);
    reference->example = g_strdup(example);
    return true;
}

void prose_add(Prose *prose, const char *text, bool strong)
{
    if (*text)
        g_array_append_vals(prose, &(Piece){.text = g_strdup(text), .strong = strong}, 1);
}

static bool read_placeholder(Reader *reader, const char *text, Prose *prose)
{
    Piece piece = {};
    if (!reference_read(reader, text, &piece.reference))
        return false;
    g_array_append_val(prose, piece);
    return fact_named(piece.reference.name, false) || fact_named(piece.reference.name, true) ||
           reader_fail(reader, "unknown placeholder {%s}", piece.reference.name);
}

bool prose_read(Reader *reader, const char *text, Prose *prose)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(text), "\t", ' ');
    g_auto(GStrv) parts =
        g_regex_split_simple("(\\*\\*|\\{\\{|\\}\\}|\\{[^{}]*\\}|[{}]| +)", spaced, 0, 0);
    for (char **part = parts; *part; part++) {
        if (g_str_equal(*part, "**")) {
            reader->strong = !reader->strong;
        } else if (**part == ' ' || g_str_equal(*part, "{{") || g_str_equal(*part, "}}")) {
            prose_add(prose, (char[]){**part, '\0'}, reader->strong);
        } else if (**part != '{' && **part != '}') {
            prose_add(prose, *part, reader->strong);
        } else if (!(*part)[1]) {
            return reader_fail(reader, "a '%s' has no partner on its line; double it for a brace",
                               *part);
        } else {
            (*part)[strlen(*part) - 1] = '\0';
            if (!read_placeholder(reader, *part + 1, prose))
                return false;
        }
    }
    return true;
}
