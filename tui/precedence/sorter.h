/* The screen on which the user sorts a problem's symbols, and sees what the prover makes of it. */
#pragma once

#include "precedence/lab.h"
#include "precedence/precedence_view.h"
#include "save_prompt.h"
#include "screen.h"

typedef struct {
    Lab *lab;
    const Docket *docket; /* the lab's */
    const char *parent;   /* the screen that Esc leads back to; or NULL */
    Viewpoint viewpoint;
    GRand *random;
    int held_at; /* the row at which the mouse holds the selected symbol; or -1 */
    SavePrompt *dialog;
    char *notice; /* until the next key */
    bool showing_help;
    Leave leave;
} Sorter;

/* The seed is that of the shuffles. */
Leave sorter_run(Lab *lab, guint64 seed, Terminal *terminal, const char *parent);

/* One table drives what the keys do, the help and the footer, and a test holds the man page against
 * it. */
typedef struct {
    const char *label, *help;
    Key keys[6];
    void (*act)(Sorter *sorter, Key key);
    const char *footer_word;               /* or NULL */
    bool (*applies)(const Sorter *sorter); /* or NULL for always */
} SorterKey;

/* Ends with an empty row. */
extern const SorterKey sorter_keys[];

bool sorter_key_applies(const SorterKey *row, const Sorter *sorter);
void sorter_press(Sorter *sorter, Key key);
void sorter_use_mouse(Sorter *sorter, Mouse mouse);
