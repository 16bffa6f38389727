#include "lookup.h"

#include <string.h>

#include "view.h"

typedef enum { MATCH_NONE, MATCH_PART, MATCH_LOOSE, MATCH_EXACT } Match;

static char *loosen(const char *name)
{
    char *loose = g_ascii_strdown(name, -1), *end = loose;
    for (const char *c = loose; *c; c++)
        if (!strchr(" ()", *c))
            *end++ = *c;
    *end = '\0';
    return loose;
}

static Match match(const char *name, const char *typed, const char *loosely_typed)
{
    if (g_str_equal(name, typed))
        return MATCH_EXACT;
    g_autofree char *loose = loosen(name);
    if (g_str_equal(loose, loosely_typed))
        return MATCH_LOOSE;
    return strstr(loose, loosely_typed) ? MATCH_PART : MATCH_NONE;
}

int lookup_example(const RepselTask *task, const char *typed)
{
    if (view_of(task)->tabular)
        return view_of(task)->tabular->find(task, typed);
    g_autofree char *loosely_typed = loosen(typed);
    int found = -1;
    Match best = MATCH_NONE;
    for (int e = 0; e < task->n_examples && best < MATCH_EXACT; e++) {
        g_autofree char *name = repsel_task_describe(task, e);
        Match quality = match(name, typed, loosely_typed);
        if (quality > best) {
            best = quality;
            found = e;
        }
    }
    return found;
}
