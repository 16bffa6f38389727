/* Arrays of floats that are all given back at once. The memory is kept for the next round, since
 * the system takes longer to hand it out again than a network does to fill it. */
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Never NULL, and not set to anything. */
float *arena_take(Arena *arena, size_t count);
void arena_clear(Arena *arena);
