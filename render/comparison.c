#include "comparison.h"

#include "table.h"

const char comparison_key[] =
    "Times are in ms. 'picks' is the method's own subset, and 'all' adds what\n"
    "CEGIS took. 'repr.' says whether the picks (for bare CEGIS, all) are\n"
    "representative; ? is undecided.\n";

static void add_milliseconds(Table *table, double seconds)
{
    table_add(table, "%.*f", seconds < 0.001 ? 2 : seconds < 0.1, 1000 * seconds);
}

char *comparison_text(const GArray *trials)
{
    static const char *const claims[] = {
        [REPSEL_UNPROVED] = "?", [REPSEL_YES] = "yes", [REPSEL_NO] = "no"};
    g_autoptr(Table) table =
        table_new((const char *[]){"method", "picks", "all", "repr.", "calls", "select", "encode",
                                   "solve", "check", "total", NULL});
    for (guint k = 0; k < trials->len; k++) {
        const RepselTrial *trial = &g_array_index(trials, RepselTrial, k);
        table_add(table, "%s", trial->contender->label);
        table_add(table, "%d", trial->selected);
        table_add(table, "%d", trial->subset);
        table_add(table, "%.7s",
                  trial->status == REPSEL_SOLVED          ? claims[trial->representative]
                  : trial->status == REPSEL_UNSATISFIABLE ? "unsat"
                                                          : repsel_status_name(trial->status));
        table_add(table, "%d", trial->solver_calls);
        add_milliseconds(table, trial->seconds.select);
        add_milliseconds(table, trial->seconds.encode);
        add_milliseconds(table, trial->seconds.solve);
        add_milliseconds(table, trial->seconds.check);
        add_milliseconds(table, trial->seconds.total);
    }
    return table_text(table);
}
