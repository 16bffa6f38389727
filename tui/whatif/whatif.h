/* The runs that changes by hand have made, and the original that they turn off from. */
#pragma once

#include "explorer.h"

typedef struct {
    int example;        /* to pick, or to take out if it is chosen; or -1 */
    const char *method; /* these two may be left as they are at the step on show */
    double threshold;
} Change;

/* Branches from the step on show, and shows the branch. If it cannot, a notice says why. */
void whatif_change(Explorer *explorer, Change change);
/* The threshold that nn would have at the step on show; 0 for the default. */
double whatif_threshold(const Explorer *explorer);

bool whatif_exists(const Explorer *explorer);
/* "what-if" or "original", for the run on show; NULL if nothing was changed. */
const char *whatif_label(const Explorer *explorer);
/* The other of those two, to show beside it. */
Rival *whatif_rival(const Explorer *explorer);

/* Shows the other of the two. */
void whatif_swap(Explorer *explorer);
/* Throws away the latest branch, and shows the run before it. */
void whatif_undo(Explorer *explorer);
