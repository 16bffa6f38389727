/* Gives the terminal back when a signal or a lack of memory ends the program. endwin is not safe in
 * a handler, so this keeps the little that is needed ready beforehand. */
#pragma once

#include <stddef.h>

/* Call while the terminal on `fd` is still as the shell left it. */
void rescue_remember(int fd);
/* `farewell` holds terminfo strings that undo the screen's modes; any may be NULL. */
void rescue_arm(const char *const *farewell, size_t count);
void rescue_disarm(void);

/* Puts the terminal in a mode that ncurses does not know of, and so would not leave for Ctrl-Z. The
 * strings must last until rescue_leave_mode. */
void rescue_enter_mode(const char *enter, const char *leave);
/* Does nothing if there is no such mode. */
void rescue_leave_mode(void);
