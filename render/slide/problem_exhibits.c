/* The panes of a run on a first-order problem. Their `pointer` is an OrderName. */
#include "exhibit.h"
#include "precedence/clause_panes.h"
#include "precedence/order_panes.h"

static void draw_clauses(Scene *scene, Box box, const Exhibit *exhibit)
{
    clause_panes_clauses(scene, box, exhibit->moment.docket, -1, &(Scroll){});
}

static void draw_rewriting(Scene *scene, Box box, const Exhibit *exhibit)
{
    clause_panes_rewriting(scene, box, exhibit->moment.docket, exhibit->pointer);
}

static void draw_graph(Scene *scene, Box box, const Exhibit *exhibit)
{
    clause_panes_graph(scene, box, exhibit->moment.docket);
}

static void draw_symbols(Scene *scene, Box box, const Exhibit *exhibit)
{
    order_panes_symbols(scene, box, exhibit->moment.docket, exhibit->pointer, -1);
}

static void draw_order(Scene *scene, Box box, const Exhibit *exhibit)
{
    static const char *const titles[ORDERS] = {"Recommended", "By frequency", "Precedence"};
    order_panes_order(scene, box, exhibit->moment.docket, exhibit->pointer,
                      titles[exhibit->pointer], -1, exhibit->most_effort);
}

static void draw_orders(Scene *scene, Box box, const Exhibit *exhibit)
{
    order_panes_all(scene, box, exhibit->moment.docket, -1);
}

const ExhibitKind problem_exhibit_kinds[] = {
    {"clauses", draw_clauses, LAYERS, 36, false},
    {"rewriting", draw_rewriting, LAYERS, 30, false},
    {"graph", draw_graph, LAYERS, 36, false},
    {"symbols", draw_symbols, LAYERS, SYMBOLS_WIDTH, false},
    {"order", draw_order, LAYERS, ORDER_WIDTH, false},
    {"orders", draw_orders, LAYERS, (ORDERS * ORDER_WIDTH), false},
    {},
};

int problem_exhibit_height(const Exhibit *exhibit)
{
    enum { BORDERS = 2, REWRITING_TRIMMINGS = 4 };
    const Docket *docket = exhibit->moment.docket;
    if (exhibit->kind->draw == draw_rewriting) {
        g_autoptr(RepselDerivation) derivation =
            repsel_problem_rewrite(docket->problem, docket->orders[exhibit->pointer]->precedence);
        return derivation
                   ? (int)(derivation->rules->len + derivation->goals->len) + REWRITING_TRIMMINGS
                   : 0;
    }
    if (exhibit->kind->draw == draw_graph) {
        g_autoptr(GArray) nodes = repsel_problem_outline(docket->problem);
        return nodes ? (int)nodes->len + BORDERS : 0;
    }
    return exhibit->kind->draw == draw_clauses ? (int)g_strv_length(docket->clauses) + BORDERS
                                               : docket->problem->n_symbols + ORDER_TRIMMINGS;
}

const char *problem_exhibit_lack(const Exhibit *exhibit)
{
    if (problem_exhibit_height(exhibit) > 0)
        return NULL;
    return exhibit->kind->draw == draw_graph
               ? "the problem is too large"
               : "it needs a few equations with no variables, one of them denied";
}
