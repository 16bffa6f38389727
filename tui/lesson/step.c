#include "step.h"

#include "script.h"

const StepKind step_kinds[] = {
    {"end", REPSEL_FINISHED},
    {"start", REPSEL_STARTED},
    {"vote", REPSEL_CONVENED},
    {"pick", REPSEL_PICKED},
    {"candidate", REPSEL_CANDIDATE},
    {"counterexample", REPSEL_COUNTEREXAMPLE},
    {"stall", REPSEL_STALLED},
    {"witness", REPSEL_WITNESS},
    {"proof", REPSEL_PROVED},
    {"drop", REPSEL_DROPPED},
    {},
};

Step step_end(int line)
{
    return (Step){line, &step_kinds[0], 1};
}

bool step_parse(Step *step, int line, const char *text, GError **error)
{
    g_autofree char *plain = script_normalize(text);
    g_auto(GStrv) words = g_strsplit(plain, " ", 2);
    const char *name = words[0];
    gint64 number = 1;
    if (name && words[1] && (g_str_equal(name, "first") || g_str_equal(name, "last"))) {
        number = g_str_equal(name, "last") ? NUMBER_LAST : 1;
        name = words[1];
    } else if (name && words[1] &&
               !g_ascii_string_to_signed(words[1], 10, 1, G_MAXINT, &number, NULL)) {
        name = NULL;
    }
    for (const StepKind *kind = step_kinds; kind->name; kind++)
        if (g_strcmp0(kind->name, name) == 0) {
            *step = (Step){line, kind, (int)number};
            return true;
        }
    return script_fail(error, line,
                       "unknown step '%s'; write one such as start, pick 3, last candidate or end",
                       plain);
}

char *step_describe(Step step)
{
    RepselEventKind event = step.kind->event;
    if (event == REPSEL_STARTED || event == REPSEL_FINISHED)
        return g_strdup(step.kind->name);
    return step.number == NUMBER_LAST ? g_strdup_printf("last %s", step.kind->name)
                                      : g_strdup_printf("%s %d", step.kind->name, step.number);
}

int step_find(Step step, const char *run, const GPtrArray *log, GError **error)
{
    int count = 0, found = -1;
    for (guint k = 0; k < log->len; k++)
        if (((const RepselEvent *)log->pdata[k])->kind == step.kind->event &&
            (++count == step.number || step.number == NUMBER_LAST))
            found = (int)k;
    if (found < 0) {
        g_autofree char *name = step_describe(step);
        script_fail(error, step.line, "the run '%s' has no %s: it has %d of that kind", run, name,
                    count);
    }
    return found;
}
