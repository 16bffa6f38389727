/* The prompt that writes the step on show, or the run that it is part of. */
#pragma once

#include "repsel.h"
#include "save_prompt.h"

typedef struct {
    const RepselState *state;     /* at the step on show */
    const GPtrArray *log;         /* every RepselEvent so far */
    const RepselOptions *options; /* of the run */
} ExportSubject;

/* The subject, and the state that it points to, must stay as they are while the prompt is open. */
SavePrompt *export_dialog_new(const ExportSubject *subject);
