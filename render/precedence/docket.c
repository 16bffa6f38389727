#include "docket.h"

#include "table.h"

const char *const order_names[] = {"recommended", "frequency", "yours", NULL};

const Tryout *docket_best(const Docket *docket)
{
    const Tryout *best = NULL;
    for (guint k = 0; k < docket->history->len; k++) {
        const Tryout *tryout = docket->history->pdata[k];
        if (tryout->attempt.proved && (!best || tryout->attempt.effort < best->attempt.effort))
            best = tryout;
    }
    return best;
}

int docket_most_effort(const Docket *docket)
{
    int most = 1;
    for (guint k = 0; k < docket->history->len; k++)
        most = MAX(most, ((const Tryout *)docket->history->pdata[k])->attempt.effort);
    return most;
}

int docket_place(const Docket *docket, OrderName order, int symbol)
{
    int place = 0;
    while (place < docket->problem->n_symbols && docket->orders[order]->precedence[place] != symbol)
        place++;
    return place;
}

char *docket_chain(const Docket *docket, OrderName order)
{
    GString *text = g_string_new(NULL);
    for (int place = 0; place < docket->problem->n_symbols; place++)
        g_string_append_printf(
            text, "%s%s", place ? " < " : "",
            docket->problem->symbols[docket->orders[order]->precedence[place]].name);
    return g_string_free(text, FALSE);
}

char *docket_advice(const Docket *docket)
{
    bool missing = g_error_matches(docket->trouble, REPSEL_ERROR, REPSEL_ERROR_PROVER);
    return g_strconcat(docket->trouble->message, missing ? ". " HOW_TO_GET_E : NULL, NULL);
}

static char *symbols_text(const Docket *docket)
{
    g_autoptr(Table) table = table_new((const char *[]){
        "symbol", "kind", "arity", "frequency", "in conjecture", "introduced", "cost", NULL});
    for (int place = 0; place < docket->problem->n_symbols; place++) {
        int s = docket->orders[ORDER_RECOMMENDED]->precedence[place];
        const RepselSymbol *symbol = &docket->problem->symbols[s];
        g_autofree char *name = text_printable(symbol->name);
        table_add(table, "%s", name);
        table_add(table, "%s", symbol->is_predicate ? "predicate" : "function");
        table_add(table, "%d", symbol->arity);
        table_add(table, "%d", symbol->frequency);
        table_add(table, "%s", symbol->conjecture_frequency ? "yes" : "no");
        table_add(table, "%s", symbol->introduced ? "yes" : "no");
        table_add(table, "%.2f", docket->costs[s]);
    }
    return table_text(table);
}

static void append_order(GString *text, const Docket *docket, OrderName order)
{
    g_autofree char *chain = docket_chain(docket, order), *printable = text_printable(chain);
    const RepselAttempt *attempt = &docket->orders[order]->attempt;
    g_string_append_printf(text, "\n%s: %s\n", order_names[order], printable);
    if (attempt->status && attempt->effort >= 0)
        g_string_append_printf(text, "  %s, effort %d\n", attempt->status, attempt->effort);
    else if (attempt->status)
        g_string_append_printf(text, "  %s\n", attempt->status);
    if (attempt->omitted)
        g_string_append_printf(text, "  the prover placed %s itself\n",
                               phrase_count(attempt->omitted, "symbol").text);
}

char *docket_text(const Docket *docket)
{
    g_autofree char *path = text_printable(docket->path), *symbols = symbols_text(docket);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s: %s, %s, costs by %s\n\n%s", path,
                    phrase_count(docket->problem->n_clauses, "clause").text,
                    phrase_count(docket->problem->n_symbols, "symbol").text, docket->model,
                    symbols);
    for (OrderName order = 0; order < ORDERS; order++)
        if (order != ORDER_YOURS || docket->orders[order] != docket->orders[ORDER_RECOMMENDED])
            append_order(text, docket, order);
    return g_string_free(text, FALSE);
}
