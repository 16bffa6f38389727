/* The explorer's keys. One table drives what they do, the help screen and the footer, and a test
 * holds the man page against it. */
#pragma once

#include "explorer.h"

typedef struct {
    const char *label;
    const char *help;
    /* Keys for a second, opposite action; a pair shares one line of help. */
    Key forwards[3], backwards[3];
    /* `direction` is 1 for a key in the first list and -1 for one in the second. */
    void (*act)(Explorer *explorer, int direction);
    const char *footer_key, *footer_word;      /* NULL if not in the footer */
    bool (*applies)(const Explorer *explorer); /* NULL for always; the footer shows only these */
} Binding;

/* Ends with an empty row. */
extern const Binding key_table[];

/* False if the table has no action for the key. */
bool keys_dispatch_in(const Binding *table, Explorer *explorer, Key key);
void keys_dispatch(Explorer *explorer, Key key);
