#include "script.h"

#include "lines.h"

static GArray *array_of(guint size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, TRUE, size);
    g_array_set_clear_func(array, clear);
    return array;
}

static void clear_reference(gpointer reference)
{
    g_free(((Reference *)reference)->name);
}

static void clear_piece(gpointer data)
{
    Piece *piece = data;
    g_free(piece->text);
    clear_reference(&piece->reference);
}

static void clear_expectation(gpointer data)
{
    Expectation *expectation = data;
    g_array_unref(expectation->sides[0]);
    g_array_unref(expectation->sides[1]);
}

static void clear_choice(gpointer data)
{
    Choice *choice = data;
    g_array_unref(choice->text);
    g_array_unref(choice->feedback);
}

Prose *prose_new(void)
{
    return array_of(sizeof(Piece), clear_piece);
}

Page *page_new(int line, const char *title)
{
    Page *page = g_new(Page, 1);
    *page = (Page){.line = line,
                   .title = g_strdup(title),
                   .panes = array_of(sizeof(Reference), clear_reference),
                   .compared = g_ptr_array_new(),
                   .needs = g_ptr_array_new(),
                   .expectations = array_of(sizeof(Expectation), clear_expectation),
                   .pointer = prose_new(),
                   .text = prose_new(),
                   .question = prose_new(),
                   .choices = array_of(sizeof(Choice), clear_choice)};
    return page;
}

void page_free(Page *page)
{
    GArray *arrays[] = {page->panes, page->expectations, page->pointer,
                        page->text,  page->question,     page->choices};
    for (size_t k = 0; k < G_N_ELEMENTS(arrays); k++)
        g_array_unref(arrays[k]);
    g_ptr_array_unref(page->compared);
    g_ptr_array_unref(page->needs);
    g_free(page->title);
    g_free(page);
}

void recipe_free(Recipe *recipe)
{
    g_clear_pointer(&recipe->arguments, arguments_free);
    g_strfreev(recipe->words);
    g_free(recipe->name);
    g_free(recipe);
}

bool script_fail(GError **error, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT, "line %d: %s", line, cause);
    return false;
}

char *script_normalize(const char *text)
{
    g_autofree char *lower = g_utf8_strdown(text, -1);
    g_auto(GStrv) words = line_words(lower);
    return g_strjoinv(" ", words);
}
