/* The panes that a slide can show. They serve either every domain, or first-order problems. */
#pragma once

#include "precedence/docket.h"
#include "view.h"

/* A run at one of its steps; or a run on a problem, which has only a name and a docket. */
typedef struct {
    const char *name;
    const GPtrArray *log; /* of RepselEvents */
    RepselState *state;
    const Docket *docket;
} Moment;

typedef struct Exhibit Exhibit;

typedef struct {
    const char *name;
    void (*draw)(Scene *scene, Box box, const Exhibit *exhibit);
    Layer layer; /* for one that shows a layer of the domain's view */
    int width;   /* the columns that it needs, with its border */
    bool rigid;  /* it has no use for more */
} ExhibitKind;

/* Each ends with an empty row. */
extern const ExhibitKind exhibit_kinds[], problem_exhibit_kinds[];

/* NULL if there is none. */
const ExhibitKind *exhibit_kind_named(const char *name, bool of_problem);

struct Exhibit {
    const ExhibitKind *kind;
    Moment moment;
    char *label;            /* tells it from its neighbours; or NULL */
    int pointer;            /* an example to mark, or -1; for a problem, an OrderName */
    const GArray *compared; /* of Moments, at their ends */
    int most_effort;        /* of the slide's problems, so that their bars are to one scale */
};

/* Why the pane would have nothing to show; or NULL. */
const char *exhibit_lack(const Exhibit *exhibit);
const char *problem_exhibit_lack(const Exhibit *exhibit);
/* The rows that it can fill, with its border; 0 if it has nothing to show. */
int problem_exhibit_height(const Exhibit *exhibit);
void exhibit_draw(Scene *scene, Box box, const Exhibit *exhibit);

/* The example that a step is about: `pointer` unless that is -1, else its pick, else a mistake of
 * its program, else the one to be picked next; -1 if there is none. */
int exhibit_subject(const RepselState *state, int pointer);
/* The time that the run has taken, with proof left out. */
double exhibit_seconds(const RepselState *state);
