/* Running out of memory is an unknown answer, and no crash. */
#pragma once

/* From now on, a failure to allocate ends the program with a message and EXIT_UNKNOWN. */
void exhaustion_watch(void);
/* `rescue` is called first, on the thread that ran out, and must not allocate. It may be NULL. */
void exhaustion_set_rescue(void (*rescue)(void));
