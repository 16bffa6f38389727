/* Where the parts of the explorer go on a screen of any size. A part with no room is an empty box.
 */
#pragma once

#include "scene.h"

typedef struct {
    Box header;
    Box target; /* empty if there is room for only one pane */
    Box main;   /* shows the layer that the user chooses */
    Box extra;  /* one more layer */
    Box sidebar;
    Box program;
    Box panel; /* about one example */
    Box narration;
    Box chart; /* one row, or a pane */
    Box timeline;
    Box footer;
} Layout;

Layout layout_for(int width, int height);
/* The same for a domain of tables, with a wide pane where the squares would be. */
Layout layout_for_tables(int width, int height);
/* Makes room for the panel on the right, at the cost of the lesser panes. */
Layout layout_with_panel(Layout layout);
/* The same for tables: the main pane takes the place of the wide one. */
Layout layout_with_panel_for_tables(Layout layout);
