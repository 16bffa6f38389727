/* A drawing program being edited: its current line, its history, and what it draws. */
#pragma once

#include "edit.h"
#include "editor_view.h"

typedef struct {
    RepselDrawing *drawing;
    Preview preview;
    GArray *history; /* of the edits that are not undone */
} Draft;

/* Takes over the drawing. */
Draft *draft_new(RepselDrawing *drawing, const RepselPicture *target);
void draft_free(Draft *draft);

const RepselCodeLine *draft_line(const Draft *draft);
/* Stops at the first and last lines. */
void draft_go_to(Draft *draft, int line);

/* Follows an edit of the current line, given a memento from before it. */
void draft_commit(Draft *draft, const Memento *before);
/* Takes back at most `count` edits, and goes to the line of the earliest. */
void draft_undo(Draft *draft, guint count);
