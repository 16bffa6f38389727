/* Gives the terminal back when a signal or a lack of memory ends the program. endwin is not safe in
 * a handler, so this keeps the little that is needed ready beforehand. */
#pragma once

#include <stddef.h>

/* Call while the terminal on `fd` is still as the shell left it. */
void rescue_remember(int fd);
/* `farewell` holds terminfo strings that undo the screen's modes; any may be NULL. */
void rescue_arm(const char *const *farewell, size_t count);
void rescue_disarm(void);
