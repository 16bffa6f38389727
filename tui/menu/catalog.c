#include "catalog.h"

#include <string.h>

#include "lesson/lesson.h"
#include "shelf.h"

static void clear_entry(gpointer data)
{
    MenuEntry *entry = data;
    g_free(entry->title);
    g_free(entry->summary);
    g_free(entry->command);
}

static void add(GArray *entries, MenuSection section, const char *title, const char *summary,
                const char *command)
{
    MenuEntry entry = {section, g_strdup(title), g_strdup(summary), g_strdup(command), false};
    g_array_append_val(entries, entry);
}

static void add_lessons(GArray *entries)
{
    g_auto(GStrv) paths = shelf_list("lessons");
    for (char **path = paths; *path; path++) {
        g_autoptr(GBytes) content = shelf_read(*path);
        g_autoptr(Lesson) lesson = lesson_parse(*path, content, NULL);
        if (lesson)
            add(entries, SECTION_LESSONS, lesson->title, lesson->summary, *path);
    }
}

static void add_samples(GArray *entries, MenuSection section)
{
    g_autoptr(GBytes) content = shelf_read("samples/menu.ini");
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_bytes(file, content, G_KEY_FILE_NONE, NULL);
    g_auto(GStrv) titles = g_key_file_get_groups(file, NULL);
    for (char **title = titles; *title; title++) {
        g_autofree char *command = g_key_file_get_string(file, *title, "command", NULL);
        g_autofree char *summary = g_key_file_get_string(file, *title, "summary", NULL);
        if (section == (strstr(command, "--challenge") ? SECTION_CHALLENGES : SECTION_SAMPLES))
            add(entries, section, *title, summary, command);
    }
}

GArray *catalog_new(void)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(MenuEntry));
    g_array_set_clear_func(entries, clear_entry);
    add_lessons(entries);
    add_samples(entries, SECTION_CHALLENGES);
    add_samples(entries, SECTION_SAMPLES);
    add(entries, SECTION_OWN, "Open a file",
        "A picture, strings, relations, a TPTP problem, a recorded run or a lesson.", NULL);
    add(entries, SECTION_OWN, "Paint a picture",
        "Draw with the keys or the mouse, and see the program that repsel finds for it.",
        "--paint");
    return entries;
}

char *catalog_text(void)
{
    g_autoptr(GArray) entries = catalog_new();
    GString *text = g_string_new(NULL);
    for (guint k = 0; k < entries->len; k++) {
        const MenuEntry *entry = &g_array_index(entries, MenuEntry, k);
        if (entry->section != SECTION_OWN)
            g_string_append_printf(text, "%s%s. %s\n    repsel-tui %s\n", k ? "\n" : "",
                                   entry->title, entry->summary, entry->command);
    }
    return g_string_free(text, FALSE);
}
