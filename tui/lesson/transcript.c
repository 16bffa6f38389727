#include "compose.h"

enum { COLUMNS = 80, ROWS = 24 };

static void print_heading(GString *out, const char *lead, const char *text)
{
    g_autoptr(Passage) passage = passage_new();
    passage_add(passage, STYLE_PLAIN, text);
    passage_print(out, COLUMNS, lead, passage);
}

static void print_slide(GString *out, const Slide *slide)
{
    passage_print(out, COLUMNS, "", slide->text);
    if (!slide->question)
        return;
    g_string_append(out, slide->text->text->len ? "\n" : "");
    passage_print(out, COLUMNS, "", slide->question);
    for (int k = 0; k < slide->n_answers; k++) {
        g_autofree char *number = g_strdup_printf(" [%d] ", k + 1);
        passage_print(out, COLUMNS, number, slide->answers[k].text);
    }
    g_string_append(out, "\nAnswers:\n");
    for (int k = 0; k < slide->n_answers; k++) {
        g_autofree char *number = g_strdup_printf(" [%d] ", k + 1);
        passage_print(out, COLUMNS, number, slide->answers[k].feedback);
    }
}

char *lesson_transcript(const Lesson *lesson, GPtrArray *warnings, GError **error)
{
    g_autoptr(Stage) stage = stage_new(lesson);
    g_autoptr(GString) out = g_string_new(NULL);
    print_heading(out, "", lesson->title);
    print_heading(out, "", lesson->summary);
    for (int k = 0; k < lesson->n_pages; k++) {
        const Page *page = lesson->pages->pdata[k];
        stage_await(stage, page);
        g_autoptr(Slide) slide = compose_slide(stage, page, error);
        if (!slide) {
            g_prefix_error(error, "%s: ", lesson->path);
            return NULL;
        }
        g_string_append_printf(out, "\n# %d/%d ", k + 1, lesson->n_pages);
        print_heading(out, "", page->title);
        g_string_append_c(out, '\n');
        print_slide(out, slide);
        if (warnings && !slide_fits(slide, slide_box(COLUMNS, ROWS)))
            g_ptr_array_add(warnings, g_strdup_printf("%s: line %d: the page does not fit %dx%d; "
                                                      "shorten its text or show fewer panes",
                                                      lesson->path, page->line, COLUMNS, ROWS));
    }
    return g_string_free(g_steal_pointer(&out), FALSE);
}
