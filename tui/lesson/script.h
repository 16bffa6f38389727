/* What a lesson's file says, before anything is run. */
#pragma once

#include "facts.h"
#include "options.h"
#include "slide/slide.h"
#include "step.h"

/* A run as the lesson declares it. */
typedef struct {
    int line;
    char *name;
    GStrv words; /* its command line, which the arguments point into */
    Arguments *arguments;
} Recipe;

/* "[RUN.]NAME [of EXAMPLE] [at STEP]": a fact or a pane, of some run at some step. */
typedef struct {
    int line;
    const Recipe *run;
    char *name;
    char *example; /* or NULL */
    Step step;     /* if it has no kind: the page's step for the page's run, and else the end */
} Reference;

/* Words as they stand, or a placeholder. */
typedef struct {
    char *text; /* NULL for a placeholder; "\n" ends a line */
    bool strong;
    Reference reference;
} Piece;

/* Of Pieces. */
typedef GArray Prose;

/* "{wrong} > 0" */
typedef struct {
    int line;
    Prose *sides[2]; /* of one piece each */
    char sign;       /* <, > or = */
} Expectation;

typedef struct {
    Prose *text, *feedback;
    bool right;
} Choice;

typedef struct {
    int line;
    char *title;
    const Recipe *run;
    Step step;
    Step play;            /* where an animation starts, if this has a kind */
    GArray *panes;        /* of References */
    GPtrArray *compared;  /* of Recipes */
    GPtrArray *needs;     /* of Recipes: all that the page refers to */
    GArray *expectations; /* of Expectations */
    Prose *pointer;       /* the name of an example */
    int pointer_line;
    Prose *text, *question;
    GArray *choices; /* of Choices */
    bool challenge;
} Page;

Page *page_new(int line, const char *title);
void page_free(Page *page);
void recipe_free(Recipe *recipe);
Prose *prose_new(void);

/* Sets an error that names the line, and returns false. */
bool script_fail(GError **error, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Lower case, with single spaces between the words and none around them. */
char *script_normalize(const char *text);
