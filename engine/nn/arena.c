#include "nn/arena.h"

#include <glib.h>

enum { LINE = 16, SMALLEST_BLOCK = 1 << 20 }; /* in floats */

typedef struct {
    float *floats;
    size_t size;
} Block;

struct Arena {
    GArray *blocks;
    guint current;
    size_t used; /* of that block */
};

Arena *arena_new(void)
{
    Arena *arena = g_new0(Arena, 1);
    arena->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    return arena;
}

void arena_free(Arena *arena)
{
    for (guint k = 0; k < arena->blocks->len; k++)
        g_free(g_array_index(arena->blocks, Block, k).floats);
    g_array_unref(arena->blocks);
    g_free(arena);
}

float *arena_take(Arena *arena, size_t count)
{
    count += LINE - count % LINE;
    for (;; arena->current++, arena->used = 0) {
        if (arena->current == arena->blocks->len) {
            size_t size = MAX(count + LINE, (size_t)SMALLEST_BLOCK << MIN(arena->current, 6));
            g_array_append_vals(arena->blocks, &(Block){g_new(float, size), size}, 1);
        }
        Block block = g_array_index(arena->blocks, Block, arena->current);
        if (arena->used == 0) /* start on a cache line */
            arena->used = LINE - GPOINTER_TO_SIZE(block.floats) / sizeof(float) % LINE;
        if (arena->used + count <= block.size) {
            arena->used += count;
            return block.floats + arena->used - count;
        }
    }
}

void arena_clear(Arena *arena)
{
    arena->current = 0;
    arena->used = 0;
}
