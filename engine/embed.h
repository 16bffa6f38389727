/* Files built into the programs. */
#pragma once

#include <glib.h>

/* Defines `static GBytes *name(void)`, which gives the content of the file at `path`, relative to
 * the top of the source tree. The Makefile must name the file as a prerequisite. */
#define EMBED_FILE(name, path)                                              \
    __asm__(".pushsection .rodata\n" #name "_begin:\n"                      \
            ".incbin \"" path "\"\n" #name "_end:\n"                        \
            ".popsection");                                                 \
    __attribute__((visibility("hidden"))) extern const char name##_begin[]; \
    __attribute__((visibility("hidden"))) extern const char name##_end[];   \
    static GBytes *name(void)                                               \
    {                                                                       \
        return g_bytes_new_static(name##_begin, name##_end - name##_begin); \
    }
