/* The panes that a slide can show. All of them serve every domain. */
#pragma once

#include "view.h"

/* A run at one of its steps. */
typedef struct {
    const char *name;
    const GPtrArray *log; /* of RepselEvents */
    RepselState *state;
} Moment;

typedef struct Exhibit Exhibit;

typedef struct {
    const char *name;
    void (*draw)(Scene *scene, Box box, const Exhibit *exhibit);
    Layer layer; /* for one that shows a layer of the domain's view */
    int width;   /* the columns that it needs, with its border */
    bool rigid;  /* it has no use for more */
} ExhibitKind;

/* Ends with an empty row. */
extern const ExhibitKind exhibit_kinds[];

/* NULL if there is none. */
const ExhibitKind *exhibit_kind_named(const char *name);

struct Exhibit {
    const ExhibitKind *kind;
    Moment moment;
    char *label;            /* tells it from its neighbours; or NULL */
    int pointer;            /* an example to mark, or -1 */
    const GArray *compared; /* of Moments, at their ends */
};

/* Why the pane would have nothing to show; or NULL. */
const char *exhibit_lack(const Exhibit *exhibit);
void exhibit_draw(Scene *scene, Box box, const Exhibit *exhibit);

/* The example that a step is about: `pointer` unless that is -1, else its pick, else a mistake of
 * its program, else the one to be picked next; -1 if there is none. */
int exhibit_subject(const RepselState *state, int pointer);
/* The time that the run has taken, with proof left out. */
double exhibit_seconds(const RepselState *state);
