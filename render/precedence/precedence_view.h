/* The screen of a problem, all but the footer. */
#pragma once

#include "docket.h"
#include "scroll.h"

typedef struct {
    int selected;         /* a symbol, or -1 */
    bool showing_clauses; /* in place of the attempts, if there is no room for both */
    Scroll clauses, history;
} Viewpoint;

/* `notice`, unless NULL, stands in the header. */
void precedence_view_draw(Scene *scene, Box box, const Docket *docket, Viewpoint *viewpoint,
                          const char *notice);
/* The header, the symbols and the orders of a problem that has been read, for the painter. */
Scene *precedence_view_figure(const Docket *docket);
