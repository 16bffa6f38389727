/* Reads a drawing program line by line beside its picture, and changes its numbers. */
#pragma once

#include "key.h"
#include "repsel.h"
#include "scene.h"

typedef struct Editor Editor;

/* Edits a copy of the event's program. */
Editor *editor_new(const RepselTask *task, const RepselEvent *program, GError **error);
void editor_free(Editor *editor);

/* False once the user leaves. */
bool editor_press(Editor *editor, Key key, Mouse mouse);
/* Takes the whole scene. */
void editor_draw(Editor *editor, Scene *scene);
