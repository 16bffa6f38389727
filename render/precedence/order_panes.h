/* The panes that list a problem's symbols, the greatest at the top, and those on the prover's
 * effort. `selected` is a symbol to light and keep in sight, or -1. Each symbol is a SPOT_EXAMPLE.
 */
#pragma once

#include "docket.h"
#include "scroll.h"

enum {
    SYMBOLS_WIDTH = 35,
    ORDER_WIDTH = 15,
    ORDER_TRIMMINGS = 6, /* the rows of a pane that are not symbols */
};

/* With their features and costs. */
void order_panes_symbols(Scene *scene, Box box, const Docket *docket, OrderName order,
                         int selected);
/* With the prover's status and effort under it, whose bar is full at `most`. */
void order_panes_order(Scene *scene, Box box, const Docket *docket, OrderName order,
                       const char *title, int selected, int most);
/* The three side by side. */
void order_panes_all(Scene *scene, Box box, const Docket *docket, int selected);
/* The latest attempt first. Each is a SPOT_STEP, by its index in the history. */
void order_panes_history(Scene *scene, Box box, const Docket *docket, Scroll *scroll);
