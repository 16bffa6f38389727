/* A drawing program being edited: its current line, its history, and what it draws. */
#pragma once

#include "drawing/editor_view.h"
#include "edit.h"

typedef struct {
    RepselDrawing *drawing;
    Preview preview;
    GArray *history; /* of the edits that are not undone */
} Revision;

/* Takes over the drawing. */
Revision *revision_new(RepselDrawing *drawing, const RepselPicture *target);
void revision_free(Revision *revision);

const RepselCodeLine *revision_line(const Revision *revision);
/* Stops at the first and last lines. */
void revision_go_to(Revision *revision, int line);

/* Follows an edit of the current line, given a memento from before it. */
void revision_commit(Revision *revision, const Memento *before);
/* Takes back at most `count` edits, and goes to the line of the earliest. */
void revision_undo(Revision *revision, guint count);
