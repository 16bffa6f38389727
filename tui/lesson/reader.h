/* The parts of the parser: lesson.c sorts the lines, settings.c reads those of the form
 * "key: value", and prose.c reads text and the references in it. */
#pragma once

#include "lesson.h"
#include "script.h"

typedef struct {
    Lesson *lesson;
    Page *page;        /* NULL in the head of the file */
    const Recipe *run; /* the page's, which the next page keeps */
    Prose *open;       /* what a line of plain text would continue; or NULL */
    bool strong;       /* between ** and ** */
    unsigned given;    /* a bit for each setting that the page or the head has had */
    int line;
    GError **error;
} Reader;

#define reader_fail(reader, ...) script_fail((reader)->error, (reader)->line, __VA_ARGS__)

/* Whether the line is a setting that the format knows. */
bool setting_is_known(const char *text);
bool setting_read(Reader *reader, const char *text);

/* The latest run of that name, which the page then needs; NULL is an error. */
const Recipe *reader_find_run(Reader *reader, const char *name);
bool reference_read(Reader *reader, const char *text, Reference *reference);
/* Appends to the prose. */
bool prose_read(Reader *reader, const char *text, Prose *prose);
void prose_add(Prose *prose, const char *text, bool strong);
