/* The prompt that writes the step on show, or the run that it is part of. */
#pragma once

#include "repsel.h"
#include "save_prompt.h"
#include "terminal.h"

typedef struct {
    const RepselState *state;     /* at the step on show */
    const GPtrArray *log;         /* every RepselEvent so far */
    const RepselOptions *options; /* of the run */
    Terminal *terminal;           /* on which to wait for a slow export */
} ExportSubject;

/* The subject, and the state that it points to, must stay as they are while the prompt is open. */
SavePrompt *export_dialog_new(const ExportSubject *subject);
