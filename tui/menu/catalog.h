/* The built-in lessons, challenges and samples. Each entry is only a command line. */
#pragma once

#include "menu_view.h"

/* Of MenuEntries, in the order of their sections. */
GArray *catalog_new(void);
/* The same as plain text, with the command that opens each. */
char *catalog_text(void);
