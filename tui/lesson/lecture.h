/* A lesson on the screen. */
#pragma once

#include "stage.h"

typedef struct {
    const Lesson *lesson;
    Stage *stage;
    int index;     /* of the page on show */
    Slide *slide;  /* NULL while its runs go on, or if there is an error */
    GError *error; /* why the page cannot be shown */
    int *answers;  /* by page */
    Scroll scroll;
    int first_step, last_step; /* of the slide's animation */
    gint64 due;                /* when it takes its next step; 0 when it stands still */
    bool completed;
} Lecture;

const Page *lecture_page(const Lecture *lecture);
/* Stops at the first and last pages. */
void lecture_turn_to(Lecture *lecture, int index);
/* Plays the slide's animation from its start. */
void lecture_replay(Lecture *lecture);

/* One table drives what the keys do and the footer, and a test holds the man page against it. */
typedef struct {
    const char *label; /* in the man page */
    Key keys[5];
    Leave (*act)(Lecture *lecture, Key key, Terminal *terminal);
    const char *footer_key;
    const char *(*footer_word)(const Lecture *lecture); /* gives NULL if the key does nothing now */
} LectureKey;

/* Ends with an empty row. */
extern const LectureKey lecture_keys[];

Leave lecture_press(Lecture *lecture, Key key, Terminal *terminal);
void lecture_draw_footer(Pen *pen, const Lecture *lecture);
