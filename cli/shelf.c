#include "shelf.h"

#include <string.h>

#include "repsel.h"

typedef struct {
    const char *path, *begin, *end;
} ShelfFile;

/* The Makefile lists the files in SHELF_PATHS. The assembler makes a ShelfFile of each, and an
 * empty one to end with. */
__asm__(".pushsection .data.rel.ro\n"
        ".balign 8\n"
        "shelf_files:\n"
        ".irp path, " SHELF_PATHS "\n"
        ".pushsection .rodata\n"
        "1: .asciz \"\\path\"\n"
        "2: .incbin \"\\path\"\n"
        "3: .popsection\n"
        ".dc.a 1b, 2b, 3b\n"
        ".endr\n"
        ".dc.a 0, 0, 0\n"
        ".popsection");
[[gnu::visibility("hidden")]] extern const ShelfFile shelf_files[];

GStrv shelf_list(const char *folder)
{
    g_autofree char *prefix = g_strconcat(folder, "/", NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const ShelfFile *file = shelf_files; file->path; file++)
        if (g_str_has_prefix(file->path, prefix))
            g_strv_builder_add(paths, file->path);
    return g_strv_builder_end(paths);
}

GBytes *shelf_read(const char *path)
{
    for (const ShelfFile *file = shelf_files; file->path; file++)
        if (g_str_equal(file->path, path))
            return g_bytes_new_static(file->begin, file->end - file->begin);
    return NULL;
}

GBytes *shelf_or_file_read(const char *path, GError **error)
{
    GBytes *built_in = g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : shelf_read(path);
    return built_in ? built_in : repsel_file_read(path, error);
}
