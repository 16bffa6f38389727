/* The prompt that writes the step on show. */
#pragma once

#include "repsel.h"
#include "save_prompt.h"

/* The state must stay as it is while the prompt is open. */
SavePrompt *export_dialog_new(const RepselState *state);
