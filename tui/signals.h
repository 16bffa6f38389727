/* The signals that a screen answers: an interrupt, a resize and Ctrl-Z. They are held back except
 * in signals_poll, so that none can slip in between a look at its flag and the wait that follows.
 */
#pragma once

#include <poll.h>
#include <stdatomic.h>

/* Call before starting ncurses or any thread. */
void signals_hold(void);
void signals_release(void);

/* Waits as ppoll does, and lets the signals in. True if Ctrl-Z asks for signals_stop. */
bool signals_poll(struct pollfd *sources, nfds_t count, const struct timespec *timeout);
/* Stops the program until it is in the foreground of the terminal on `fd` again, or interrupted. */
void signals_stop(int fd, const atomic_bool *interrupted);
