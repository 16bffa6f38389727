/* A page of a lesson with its figures filled in: panes, text and perhaps a question. */
#pragma once

#include "exhibit.h"
#include "passage.h"

enum { MOST_EXHIBITS = 3, MOST_CHOICES = 5 };
/* In place of the number of an answer. */
enum { REVEALED = -2, UNANSWERED = -1 };

typedef struct {
    Passage *text, *feedback;
} Reply;

typedef struct {
    Exhibit exhibits[MOST_EXHIBITS];
    int n_exhibits;
    GArray *compared; /* of Moments */
    Moment moment;    /* the page's own, which `narrated` tells of under the panes */
    bool narrated;
    Passage *text;
    Passage *question; /* or NULL */
    Reply answers[MOST_CHOICES];
    int n_answers, right;
    Passage *revelation; /* the right answer's feedback, with no praise */
} Slide;

Slide *slide_new(void);
/* Frees the states of its moments too. */
void slide_free(Slide *slide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Slide, slide_free)

/* The text gets the room that it needs, and the panes get the rest or give way. If that is still
 * too little, the text scrolls. `given` is the user's answer. */
void slide_draw(Scene *scene, Box box, const Slide *slide, int given, Scroll *scroll);
/* Whether all the text and all the panes can be seen at once. */
bool slide_fits(const Slide *slide, Box box);

/* The page's title, and on the right the lesson's and the progress through it. */
void slide_draw_header(Pen *pen, const char *title, const char *lesson, int page, int n_pages);
/* What a screen's header and footer leave. */
Box slide_box(int width, int height);
