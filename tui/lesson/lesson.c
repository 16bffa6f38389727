#include "lesson.h"

#include <string.h>

#include "lines.h"
#include "reader.h"
#include "text.h"

#define SIGNATURE "repsel lesson"
#define FENCE "```"

enum { LARGEST_FILE = 1 << 20 };

bool lesson_resembles(const char *path, GBytes *content)
{
    enum { OPENING = 64 };
    gsize size;
    const char *data = g_bytes_get_data(content, &size);
    g_autofree char *opening = g_strndup(data ? data : "", MIN(size, OPENING));
    return g_regex_match_simple("\\.lesson$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0) ||
           g_regex_match_simple("^(\xef\xbb\xbf)?\\s*repsel +lesson +\\d+\\s", opening,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool read_signature(Reader *reader, const char *text)
{
    g_autofree char *plain = script_normalize(text);
    if (g_str_equal(plain, SIGNATURE " 1"))
        return true;
    if (g_str_has_prefix(plain, SIGNATURE " "))
        return reader_fail(reader, "this repsel reads lessons of version 1, not%s",
                           plain + strlen(SIGNATURE));
    return reader_fail(reader, "a lesson starts with the line '" SIGNATURE " 1'");
}

/* ---- Inputs written in the lesson ---- */

/* A PNG of rows such as "..##.". */
static GBytes *picture_from(Reader *reader, const Line *rows, int count)
{
    int width = count ? (int)strlen(rows[0].text) : 0;
    g_autoptr(GArray) ink = g_array_new(FALSE, FALSE, sizeof(bool));
    for (const Line *row = rows; row < rows + count; row++) {
        if ((int)strspn(row->text, ".#") != width || row->text[width]) {
            script_fail(reader->error, row->number,
                        "a picture is rows of # and . that are all of one length");
            return NULL;
        }
        for (int x = 0; x < width; x++)
            g_array_append_vals(ink, &(bool){row->text[x] == '#'}, 1);
    }
    return repsel_picture_png(&(RepselPicture){width, count, 1, (bool *)ink->data}, 1);
}

/* Blank lines keep each row on its line, so that messages about it point into the lesson. */
static GBytes *text_from(const Line *rows, int count)
{
    GString *text = g_string_new(NULL);
    for (int k = 0, line = 1; k < count; k++) {
        for (; line < rows[k].number; line++)
            g_string_append_c(text, '\n');
        g_string_append(text, rows[k].text);
    }
    return text_to_bytes(g_string_free(text, FALSE));
}

/* Moves `line` from the opening fence to the closing one. */
static bool read_input(Reader *reader, const Line **line, const Line *end)
{
    g_autofree char *name = script_normalize((*line)->text + strlen(FENCE));
    const Line *rows = ++*line;
    while (*line < end && !g_str_has_prefix((*line)->text, FENCE))
        ++*line;
    int count = (int)(*line - rows);
    if (!*name || *line == end || count == 0)
        return reader_fail(reader, "an input is " FENCE "NAME, then its lines, then " FENCE);
    if (g_hash_table_contains(reader->lesson->inputs, name))
        return reader_fail(reader, "there is already an input called %s", name);
    GBytes *content =
        g_str_has_suffix(name, ".png") ? picture_from(reader, rows, count) : text_from(rows, count);
    return content && g_hash_table_insert(reader->lesson->inputs, g_steal_pointer(&name), content);
}

/* ---- Pages ---- */

static bool close_page(Reader *reader)
{
    Page *page = reader->page;
    if (!page)
        return true;
    if (!(page->run = reader->run))
        return script_fail(reader->error, page->line,
                           "the page has no run; declare one, as 'run NAME: INPUT OPTIONS'");
    if (!g_ptr_array_find(page->needs, page->run, NULL))
        g_ptr_array_add(page->needs, (Recipe *)page->run);
    guint n_right = 0;
    for (guint k = 0; k < page->choices->len; k++)
        n_right += g_array_index(page->choices, Choice, k).right;
    if (page->question->len && (page->choices->len < 2 || n_right != 1))
        return script_fail(reader->error, page->line,
                           "the page's question needs two choices or more, and one marked [x]");
    return true;
}

static bool open_page(Reader *reader, const char *title)
{
    if (!close_page(reader))
        return false;
    reader->page = page_new(reader->line, title);
    reader->page->step = step_end(reader->line);
    reader->open = NULL;
    reader->given = 0;
    g_ptr_array_add(reader->lesson->pages, reader->page);
    return true;
}

static bool open_prose(Reader *reader, Prose *prose, const char *text)
{
    reader->open = prose;
    reader->strong = false;
    return prose_read(reader, text, prose);
}

static bool read_choice(Reader *reader, bool right, const char *text)
{
    Page *page = reader->page;
    if (!page->question->len || page->choices->len == MOST_CHOICES)
        return reader_fail(reader, "at most %d choices follow a question, which starts with '? '",
                           MOST_CHOICES);
    Choice choice = {prose_new(), prose_new(), right};
    g_array_append_val(page->choices, choice);
    return open_prose(reader, choice.text, text);
}

static bool continue_prose(Reader *reader, Prose *prose, const char *text)
{
    if (prose != reader->open)
        return open_prose(reader, prose, text);
    prose_add(prose, " ", reader->strong);
    return prose_read(reader, text, prose);
}

static bool read_feedback(Reader *reader, const char *text)
{
    GArray *choices = reader->page->choices;
    if (!choices->len)
        return reader_fail(reader, "feedback follows a choice, which starts with '- [ ]'");
    return continue_prose(reader, g_array_index(choices, Choice, choices->len - 1).feedback, text);
}

static bool read_text(Reader *reader, const char *text)
{
    Page *page = reader->page;
    bool item = g_str_has_prefix(text, "- ");
    if (reader->open && !item)
        return continue_prose(reader, reader->open, text);
    if (page->question->len)
        return reader_fail(reader, "only choices and their feedback follow a question");
    for (int breaks = reader->open ? 1 : 2; page->text->len && breaks > 0; breaks--)
        prose_add(page->text, "\n", false);
    return open_prose(reader, page->text, text);
}

/* What follows the pattern, if the text starts with it; else NULL. */
static const char *after(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_ANCHORED | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end;
    if (!g_regex_match(regex, text, 0, &match) || !g_match_info_fetch_pos(match, 0, NULL, &end))
        return NULL;
    return text + end;
}

/* `adjoining` says that there is no blank line above. */
static bool read_line(Reader *reader, const char *text, bool adjoining)
{
    const char *rest;
    reader->open = adjoining ? reader->open : NULL;
    if (g_str_has_prefix(text, "//"))
        return true;
    if ((rest = after("#+\\s*", text)))
        return open_page(reader, rest);
    if (!reader->page)
        return setting_read(reader, text);
    if (setting_is_known(text) || (!reader->open && adjoining && after("\\w+\\s*:", text)))
        return setting_read(reader, text);
    if ((rest = after("\\?\\s+", text)))
        return reader->page->question->len ? reader_fail(reader, "a page has one question")
                                           : open_prose(reader, reader->page->question, rest);
    if ((rest = after("[-*]\\s*\\[\\s*x?\\s*\\]\\s*", text)))
        return read_choice(reader, after("[^]]*x", text), rest);
    if ((rest = after(">\\s*", text)))
        return read_feedback(reader, rest);
    return read_text(reader, text);
}

static bool read_lesson(Lesson *lesson, GBytes *content, GError **error)
{
    Reader reader = {.lesson = lesson, .line = 1, .error = error};
    if (g_bytes_get_size(content) > LARGEST_FILE)
        return reader_fail(&reader, "a lesson is at most 1 MiB; keep large inputs beside it");
    g_autoptr(GArray) lines = lines_split(content, error);
    if (!lines || !read_signature(&reader, lines->len ? g_array_index(lines, Line, 0).text : ""))
        return false;
    const Line *first = (Line *)lines->data, *end = first + lines->len;
    for (const Line *line = first + 1; line < end; line++) {
        reader.line = line->number;
        bool adjoining = line[-1].number + 1 == line->number;
        if (g_str_has_prefix(g_strstrip(line->text), FENCE)
                ? !read_input(&reader, &line, end)
                : !read_line(&reader, line->text, adjoining))
            return false;
    }
    if (!lesson->title || !reader.page)
        return reader_fail(&reader, "a lesson needs a 'title:' line and a page, '# Its title'");
    return close_page(&reader);
}

Lesson *lesson_parse(const char *path, GBytes *content, GError **error)
{
    g_autoptr(Lesson) lesson = g_new(Lesson, 1);
    *lesson = (Lesson){.path = g_strdup(path),
                       .pages = g_ptr_array_new_with_free_func((GDestroyNotify)page_free),
                       .runs = g_ptr_array_new_with_free_func((GDestroyNotify)recipe_free),
                       .inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                       (GDestroyNotify)g_bytes_unref)};
    if (!read_lesson(lesson, content, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    lesson->n_pages = (int)lesson->pages->len;
    lesson->summary = lesson->summary ? lesson->summary : g_strdup("");
    return g_steal_pointer(&lesson);
}

void lesson_free(Lesson *lesson)
{
    g_ptr_array_unref(lesson->pages);
    g_ptr_array_unref(lesson->runs);
    g_hash_table_unref(lesson->inputs);
    g_free(lesson->path);
    g_free(lesson->title);
    g_free(lesson->summary);
    g_free(lesson);
}
