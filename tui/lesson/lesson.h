/* A lesson: a narrated walk over live runs, read from a text file. docs/lessons.md has the format.
 */
#pragma once

#include "screen.h"

typedef struct {
    char *path;
    char *title;
    char *summary; /* one line */
    int n_pages;
    GPtrArray *pages, *runs; /* of the Pages and Recipes of script.h */
    GHashTable *inputs;      /* the GBytes of those written in the lesson, by name */
} Lesson;

/* Whether the file is meant as a lesson, by its name or its first line. */
bool lesson_resembles(const char *path, GBytes *content);

/* Runs nothing and opens no other file. */
Lesson *lesson_parse(const char *path, GBytes *content, GError **error);
void lesson_free(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

/* Takes every run to its end, and gives all the pages as plain text. `warnings`, unless NULL, gets
 * a string to be freed for each page that does not fit 80x24. */
char *lesson_transcript(const Lesson *lesson, GPtrArray *warnings, GError **error);

/* Sets `completed` if the user reached the last page. */
Leave lesson_run(const Lesson *lesson, Terminal *terminal, bool *completed);
