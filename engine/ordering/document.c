/* The lines vote on the form. After that, every line must be in it, except those at the top that
 * use none of the file's names: they may be a title or a header. */
#include "ordering/document.h"

#include <string.h>

#include "error.h"
#include "lines.h"
#include "ordering/header.h"

enum { MOST_VOTERS = 200, USUAL_TITLES = 3, MOST_TITLES = 20, GLANCE_BYTES = 1 << 16 };

typedef struct {
    GArray *lines; /* of Lines, less the comments; their text is borrowed */
    const Ordering *task;
    Form form;
    Statements *draft; /* from every line that is in the form, titles and all */
} Page;

static const Line *line_at(const Page *page, guint k)
{
    return &g_array_index(page->lines, Line, k);
}

/* How many relations the text states in a form. */
static guint count_relations(Form form, const char *text)
{
    g_autoptr(Statements) trial = statements_new();
    syntax_parse(form, text, 0, trial);
    return trial->list->len;
}

static bool is_blank_or_comment(const char *text)
{
    text += strspn(text, " \t");
    bool marked = text[0] == '#' || (text[0] == '/' && text[1] == '/');
    return !text[strspn(text, " \t,;\"")] || (marked && strchr(" \t", text[strspn(text, "#/")]));
}

static GArray *without_comments(const GArray *lines)
{
    GArray *kept = g_array_sized_new(FALSE, FALSE, sizeof(Line), lines->len);
    for (guint k = 0; k < lines->len; k++)
        if (!is_blank_or_comment(g_array_index(lines, Line, k).text))
            g_array_append_val(kept, g_array_index(lines, Line, k));
    return kept;
}

/* The share of the last lines that are in a form. The first few may be titles, and do not vote. */
static double support_for(const Page *page, Form form)
{
    guint count = page->lines->len, votes = 0;
    guint voters = MIN(count - MIN(count / 2, USUAL_TITLES), MOST_VOTERS);
    for (guint k = count - voters; k < count; k++) {
        const char *text = line_at(page, k)->text;
        /* The row of a wider table may happen to hold an even number of words. */
        bool like_row = form == FORM_WORDS && !page->task && strpbrk(text, ",;");
        votes += !like_row && count_relations(form, text) > 0;
    }
    return voters ? (double)votes / voters : 0;
}

static Form elect_form(const Page *page)
{
    const Form by_preference[] = {FORM_SIGNS, FORM_TABS, FORM_COMMAS, FORM_SEMICOLONS, FORM_WORDS};
    Form best = page->task ? page->task->style.form : FORM_SIGNS;
    double most = support_for(page, best);
    for (size_t k = 0; k < G_N_ELEMENTS(by_preference) && most < 1; k++) {
        double support = support_for(page, by_preference[k]);
        best = support > most ? by_preference[k] : best;
        most = MAX(most, support);
    }
    return best;
}

/* Whether the name is an item's, going by the task or else by the lines unlike this one. */
static bool is_item(const Page *page, const Line *line, const char *name)
{
    if (page->task)
        return ordering_find_item(page->task, name) >= 0;
    const Line *source = line_at(page, 0);
    for (guint k = 0; k < page->draft->list->len; k++) {
        const Statement *statement = &g_array_index(page->draft->list, Statement, k);
        while (source->number < statement->line)
            source++;
        if ((g_str_equal(statement->left, name) || g_str_equal(statement->right, name)) &&
            !g_str_equal(source->text, line->text))
            return true;
    }
    return false;
}

/* Whether the line is more likely a mistyped relation than a title. */
static bool is_mostly_items(const Page *page, const Line *line)
{
    enum { MOST_WORDS = 64 };
    g_auto(GStrv) words = g_strsplit_set(line->text, " \t,;<>=\"", MOST_WORDS);
    int balance = 0;
    for (char **word = words; *word; word++)
        if (**word)
            balance += is_item(page, line, *word) ? 1 : -1;
    return balance > 0 || (balance == 0 && strpbrk(line->text, "<>="));
}

/* tsort allows several pairs on a line, but alone at the top such a line is a sentence. */
static bool is_lone_sentence(const Page *page, guint k)
{
    if (page->form != FORM_WORDS || count_relations(FORM_WORDS, line_at(page, k)->text) < 2)
        return false;
    guint count = MIN(page->lines->len, MOST_VOTERS),
          from = MAX(k + 1, MIN(count / 2, USUAL_TITLES));
    for (guint later = from; later < count; later++)
        if (count_relations(FORM_WORDS, line_at(page, later)->text) > 1)
            return false;
    return from < count;
}

/* The line's relation, if it states just one; else NULL. */
static const Statement *only_statement(const Page *page, const Line *line)
{
    if (count_relations(page->form, line->text) != 1)
        return NULL;
    const Statement *statement = (const Statement *)page->draft->list->data;
    while (statement->line < line->number)
        statement++;
    return statement;
}

static bool relates_item(const Page *page, const Line *line, const Statement *statement)
{
    return is_item(page, line, statement->left) || is_item(page, line, statement->right);
}

static bool is_title(const Page *page, guint k)
{
    const Line *line = line_at(page, k);
    if (g_str_equal(line->text, SIGNED_HEADER))
        return true;
    if (k > 0 && g_str_equal(line[-1].text, SIGNED_HEADER))
        return false;
    /* With no relation anywhere, the first line is the one to complain of. */
    if (page->draft->list->len == 0)
        return false;
    const Statement *only = only_statement(page, line);
    if (only && relates_item(page, line, only))
        return false;
    bool prose = count_relations(page->form, line->text) == 0 ||
                 g_str_has_suffix(line->text, ":") || is_lone_sentence(page, k);
    return prose && !is_mostly_items(page, line);
}

/* Whether the line is one pair of names that are no items. If so, `pair` receives it. */
static bool is_lone_pair(const Page *page, const Line *line, Statement *pair)
{
    const Statement *only = only_statement(page, line);
    if (!only)
        return false;
    *pair = *only;
    return !relates_item(page, line, only);
}

/* How many lines at the top are titles and a header. Notes the header in `style`. */
static guint count_preamble(const Page *page, Style *style)
{
    guint titles = 0, limit = MIN(page->lines->len, MOST_TITLES);
    while (titles < limit && is_title(page, titles))
        titles++;
    /* A title that happens to look like a pair shows itself by the header below it. */
    for (guint k = titles; page->form != FORM_SIGNS && k < MIN(limit, titles + USUAL_TITLES); k++) {
        const Line *line = line_at(page, k);
        Statement cells;
        if (is_title(page, k))
            continue;
        if (!is_lone_pair(page, line, &cells))
            break;
        if (header_recognize(&cells, page->draft, &style->reversed) ||
            (page->task && !g_strcmp0(line->text, page->task->style.header))) {
            style->header = g_strdup(line->text);
            return k + 1;
        }
    }
    return titles;
}

/* Whether names such as `#12` are in use, so that a line may well start with one. */
static bool has_hash_names(const Page *page)
{
    for (int item = 0; page->task && item < page->task->base.n_items; item++)
        if (page->task->base.names[item][0] == '#')
            return true;
    for (guint k = 0; k < page->draft->list->len; k++) {
        const Statement *statement = &g_array_index(page->draft->list, Statement, k);
        if (statement->left[0] == '#' && statement->right[0] == '#')
            return true;
    }
    return false;
}

/* Two words that no other line uses, set apart above the rest, are as likely a title as a pair. */
static bool could_be_title(const Page *page, guint k)
{
    if (page->form == FORM_SIGNS || k + 2 >= page->lines->len)
        return false;
    const Line *line = line_at(page, k);
    Statement pair;
    return line[1].number > line->number + 1 && line[2].number == line[1].number + 1 &&
           is_lone_pair(page, line, &pair);
}

/* Keeps what the draft has from that line on. A line that gave it nothing is asked for the cause.
 */
static bool read_relations(const Page *page, guint from, const char *header, GArray *kept,
                           GError **error)
{
    if (!header && could_be_title(page, from))
        return fail(
            error, REPSEL_ERROR_INPUT,
            "line %d: a title or a pair? Put '# ' before a title, or close the gap below a pair",
            line_at(page, from)->number);
    bool hash_names = has_hash_names(page);
    const GArray *draft = page->draft->list;
    for (guint k = 0, next = 0; k < page->lines->len; k++) {
        const Line *line = line_at(page, k);
        guint first = next;
        while (next < draft->len && g_array_index(draft, Statement, next).line == line->number)
            next++;
        if (k < from || (header && g_str_equal(line->text, header)))
            continue;
        const char *cause =
            next > first ? NULL : syntax_parse(page->form, line->text, line->number, page->draft);
        if (line->text[0] == '#' && !hash_names)
            cause = cause ? NULL : "put a space after # for a comment, or quotes around a name";
        if (cause)
            return fail(error, REPSEL_ERROR_INPUT, "line %d: %s", line->number, cause);
        if (next > first)
            g_array_append_vals(kept, &g_array_index(draft, Statement, first), next - first);
    }
    return true;
}

static void swap_columns(Statements *statements)
{
    for (guint k = 0; k < statements->list->len; k++) {
        Statement *s = &g_array_index(statements->list, Statement, k);
        *s = (Statement){s->right, s->left, s->output, s->line};
    }
}

Document *document_read(GBytes *content, const Ordering *task, GError **error)
{
    g_autoptr(GArray) all = lines_split(content, error);
    if (!all)
        return NULL;
    g_autoptr(GArray) lines = without_comments(all);
    g_autoptr(Statements) draft = statements_new();
    Page page = {.lines = lines, .task = task, .draft = draft};
    page.form = elect_form(&page);
    for (guint k = 0; k < lines->len; k++)
        syntax_parse(page.form, line_at(&page, k)->text, line_at(&page, k)->number, draft);

    g_autoptr(Document) document = g_new(Document, 1);
    *document = (Document){.style.form = page.form, .statements = g_steal_pointer(&draft)};
    guint preamble = count_preamble(&page, &document->style);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Statement));
    if (!read_relations(&page, preamble, document->style.header, kept, error))
        return NULL;
    g_array_unref(document->statements->list);
    document->statements->list = g_steal_pointer(&kept);
    if (preamble > 0 && preamble < lines->len)
        document->first_line = line_at(&page, preamble)->number;
    if (document->style.reversed)
        swap_columns(document->statements);
    return g_steal_pointer(&document);
}

void document_free(Document *document)
{
    statements_free(document->statements);
    g_free(document->style.header);
    g_free(document);
}

double document_likelihood(GBytes *content)
{
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    gsize glance = MIN(size, GLANCE_BYTES);
    if (glance == 0 || memchr(bytes, 0, glance))
        return 0;
    /* Bad bytes and a cut-off last line are for the reader to report. */
    char *text = g_utf8_make_valid(bytes, (gssize)glance);
    g_autoptr(GBytes) start = g_bytes_new_take(text, strlen(text));
    g_autoptr(GArray) all = lines_split(start, NULL);
    if (!all)
        return 0;
    g_autoptr(GArray) lines = without_comments(all);
    Page page = {.lines = lines};
    Form form = elect_form(&page);
    if (support_for(&page, form) < 0.5)
        return strpbrk(text, "<>") ? 0.1 : 0;
    return form == FORM_SIGNS ? 0.9 : 0.4;
}
