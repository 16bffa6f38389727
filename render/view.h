/* How a domain's examples and candidates are shown. Every function here is a pure function of the
 * state. A new domain adds a file of them, and a line to the list in view.c. */
#pragma once

#include "repsel.h"
#include "scroll.h"

typedef enum {
    LAYER_TARGET,     /* the examples, with the subset marked */
    LAYER_PREDICTION, /* what the network expects */
    LAYER_SURPRISE,   /* where it is wrong or unsure */
    LAYER_REFERENCE,  /* the best possible subset, in a domain that knows it */
    LAYER_HOLES,      /* the values left for each, in a domain that has them */
    LAYER_COMMITTEE,  /* its members */
    LAYER_CANDIDATE,  /* what the latest program does, with its mistakes */
    LAYER_PROGRAM,    /* its code */
    LAYERS,
} Layer;

/* Draws in `box`, and writes a key to the colours with `legend`. */
typedef void (*DrawLayer)(Scene *scene, Box box, Pen *legend, Scroll *scroll,
                          const RepselState *state);

/* What a domain adds if its examples are the rows of a table, which needs wide panes. */
typedef struct {
    /* "gross=2500, member=true", with the unused cells too if `whole`. Not yet printable. */
    char *(*row_in_words)(const RepselTask *task, int example, bool whole);
    /* What LAYER_HOLES shows, in the same way; NULL if nothing is known. */
    char *(*holes_in_words)(const RepselState *state);
    /* The row that a person means, or -1. */
    int (*find)(const RepselTask *task, const char *typed);
    /* The row above or below in LAYER_TARGET. */
    int (*step)(const RepselState *state, int example, int down);
    /* The rows to pick from in the challenge. The witness may be NULL. */
    void (*draw_board)(Scene *scene, Box box, Scroll *scroll, const RepselState *state,
                       const RepselEvent *witness);
} Tabular;

typedef struct {
    const char *domain;
    const char *titles[LAYER_CANDIDATE];
    DrawLayer layers[LAYER_PROGRAM]; /* NULL for one that the domain lacks */
    bool pictorial;         /* its layers are maps of one picture, which zoom and pan together */
    const Tabular *tabular; /* or NULL */
    /* What the network consults about `example` when the subset has its first `n_known` members.
     * This and the next two are NULL in a domain that has no network. */
    void (*neighbours)(Scene *scene, Box box, const RepselState *state, int example, int n_known);
    /* The rows that this takes in a box of the given width, at most. */
    int (*neighbours_height)(const RepselState *state, int width);
    /* The same as a new array of ints, the most telling first. */
    GArray *(*consulted)(const RepselState *state, int example, int n_known);
    /* A program as printable lines, if its own text relies on columns; else NULL. */
    char *(*program_in_words)(const RepselEvent *program);
    /* The example next to this one on the screen, or itself at an edge. NULL for a plain list. */
    int (*beside)(const RepselTask *task, int example, int across, int down);
} View;

const View *view_of(const RepselTask *task);

/* The domain's usual predictor, as in RepselPlan, for where there is no run to ask. */
const char *view_predictor(const RepselTask *task);

/* Whether the domain has the layer. */
bool view_has(const RepselTask *task, Layer layer);

/* An example's name, and its cells if it is a row. Not yet printable. */
char *view_describe(const RepselTask *task, int example);

/* The example that the last event added, if it added just one; else -1. */
int view_focus(const RepselState *state);

/* The example that a pane keeps in sight: the one that it points at, or else the focus. */
int view_attention(const RepselState *state, const Scroll *scroll);
/* The example that an arrow key leads to from a pane's pointer, in the directions given by -1, 0
 * or 1. */
int view_beside(const RepselTask *task, const Scroll *scroll, int across, int down);

/* The candidate or witness that the last event is about; NULL if there has been none. */
const RepselEvent *view_program(const RepselState *state);

/* An example that this program gets wrong: the focus if it can be, else the first; -1 if none. */
int view_counterexample(const RepselState *state);

/* Of the scrolls, which are by layer, the one that moves this layer. */
Scroll *view_scroll(const RepselTask *task, Scroll *scrolls, Layer layer);

char *view_title(Layer layer, const RepselState *state);
/* What a layer that the domain has shows, or why it shows nothing. */
void view_draw_content(Scene *scene, Box box, Pen *legend, Layer layer, Scroll *scroll,
                       const RepselState *state);

/* The layer in a pane with its title and legend. `hint` goes at the title's right, or is NULL to
 * leave that place to a map's zoom. */
void view_draw_layer(Scene *scene, Box box, Layer layer, const char *hint, Scroll *scroll,
                     const RepselState *state);
