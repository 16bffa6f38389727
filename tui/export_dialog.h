/* Asks for a format and a file name, and writes the step on show. */
#pragma once

#include "key.h"
#include "repsel.h"
#include "scene.h"

typedef struct ExportDialog ExportDialog;

/* The state must stay as it is while the dialog is open. */
ExportDialog *export_dialog_new(const RepselState *state);
void export_dialog_free(ExportDialog *dialog);

/* False once the dialog is done. If it wrote a file, `notice` then says so. */
bool export_dialog_press(ExportDialog *dialog, Key key, char **notice);
void export_dialog_draw(const ExportDialog *dialog, Scene *scene);
