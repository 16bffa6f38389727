/* The screen that the explorer opens with when no file is named. */
#pragma once

#include "session.h"

/* Each choice is opened as if it had followed the command line, a list that NULL ends. If the user
 * leaves from inside one, `*session` receives it. */
Leave menu_run(char **command_line, Terminal *terminal, Session **session);
