#include <string.h>

#include "reader.h"

static bool read_title(Reader *reader, const char *value)
{
    return (reader->lesson->title = g_strdup(value));
}

static bool read_summary(Reader *reader, const char *value)
{
    return (reader->lesson->summary = g_strdup(value));
}

static bool read_run(Reader *reader, const char *value)
{
    return (reader->run = reader_find_run(reader, value));
}

static bool read_step(Reader *reader, const char *value)
{
    return step_parse(&reader->page->step, reader->line, value, reader->error);
}

static bool read_play(Reader *reader, const char *value)
{
    return step_parse(&reader->page->play, reader->line, value, reader->error);
}

static bool read_point(Reader *reader, const char *value)
{
    reader->page->pointer_line = reader->line;
    return prose_read(reader, value, reader->page->pointer);
}

static bool read_offer(Reader *reader, const char *value)
{
    reader->page->challenge = g_ascii_strcasecmp(value, "challenge") == 0;
    return reader->page->challenge || reader_fail(reader, "a page can only offer 'challenge'");
}

static bool read_show(Reader *reader, const char *value)
{
    g_auto(GStrv) names = g_strsplit(value, ",", -1);
    for (char **name = names; *name; name++) {
        Reference pane;
        if (!reference_read(reader, *name, &pane))
            return false;
        g_array_append_val(reader->page->panes, pane);
        if (!exhibit_kind_named(pane.name, false) && !exhibit_kind_named(pane.name, true))
            return reader_fail(reader, "unknown pane '%s'", pane.name);
    }
    return reader->page->panes->len <= MOST_EXHIBITS ||
           reader_fail(reader, "a page shows at most %d panes", MOST_EXHIBITS);
}

static bool read_compare(Reader *reader, const char *value)
{
    g_auto(GStrv) names = g_strsplit(value, ",", -1);
    for (char **name = names; *name; name++) {
        const Recipe *run = reader_find_run(reader, *name);
        if (!run)
            return false;
        g_ptr_array_add(reader->page->compared, (Recipe *)run);
    }
    return true;
}

static bool read_expect(Reader *reader, const char *value)
{
    enum { LEFT = 1, SIGN, RIGHT };
    g_auto(GStrv) parts =
        g_regex_split_simple("^(\\{[^{}]*\\})\\s*([<>=])\\s*([^<>=].*)$", value, 0, 0);
    if (g_strv_length(parts) <= RIGHT)
        return reader_fail(reader, "write a placeholder, then <, > or =, then a value: "
                                   "'expect: {wrong} > 0'");
    Expectation expectation = {reader->line, {prose_new(), prose_new()}, *parts[SIGN]};
    g_array_append_val(reader->page->expectations, expectation);
    return prose_read(reader, parts[LEFT], expectation.sides[0]) &&
           prose_read(reader, parts[RIGHT], expectation.sides[1]);
}

/* The first that a page or the head declares is the page's run, until a "run:" line. */
static bool declare_run(Reader *reader, const char *name, const char *value)
{
    const GPtrArray *runs = reader->lesson->runs;
    const Recipe *previous = runs->len ? runs->pdata[runs->len - 1] : NULL;
    Recipe *run = g_new(Recipe, 1);
    *run = (Recipe){.line = reader->line, .name = g_strdup(name)};
    g_ptr_array_add(reader->lesson->runs, run);
    if (!previous || (reader->page && previous->line < reader->page->line))
        reader->run = run;

    g_autofree char *command = g_strconcat("run ", value, NULL);
    g_autoptr(GError) cause = NULL;
    int count;
    if (!g_shell_parse_argv(command, &count, &run->words, NULL))
        return reader_fail(reader, "a quote is left open");
    if (!(run->arguments = arguments_parse(count, run->words, FOR_LESSON, &cause)))
        return reader_fail(reader, "%s", cause->message);
    guint n_files = run->arguments->operands->len;
    return (n_files >= 1 && n_files <= REPSEL_MOST_FILES) ||
           reader_fail(reader, "a run takes one input or a sketch and its table, and then options");
}

typedef struct {
    const char *key;
    bool (*read)(Reader *reader, const char *value);
    bool of_page; /* and not of the head */
} Setting;

static const Setting settings[] = {
    {"title", read_title, false}, {"summary", read_summary, false}, {"run", read_run, true},
    {"step", read_step, true},    {"play", read_play, true},        {"show", read_show, true},
    {"point", read_point, true},  {"compare", read_compare, true},  {"expect", read_expect, true},
    {"offer", read_offer, true},
};

/* Empty if the line has no colon. */
static char *key_of(const char *text)
{
    const char *colon = strchr(text, ':');
    g_autofree char *key = g_strndup(text, colon ? colon - text : 0);
    return script_normalize(key);
}

static const Setting *setting_for(const char *key)
{
    for (size_t k = 0; k < G_N_ELEMENTS(settings); k++)
        if (g_str_equal(settings[k].key, key))
            return &settings[k];
    return NULL;
}

static bool declares_run(const char *key)
{
    return g_regex_match_simple("^run [\\w-]+$", key, 0, 0);
}

bool setting_is_known(const char *text)
{
    g_autofree char *key = key_of(text);
    return setting_for(key) || declares_run(key);
}

bool setting_read(Reader *reader, const char *text)
{
    g_autofree char *key = key_of(text);
    if (!*key)
        return reader_fail(reader, "text belongs in a page, which starts with '# Its title'");
    g_autofree char *value = g_strstrip(g_strdup(strchr(text, ':') + 1));
    const Setting *setting = setting_for(key);
    if (!setting && !declares_run(key))
        return reader_fail(reader,
                           "unknown setting '%s'; if this is text, put a blank line above it", key);
    if (!*value)
        return reader_fail(reader, "'%s:' needs a value", key);
    if (!setting)
        return declare_run(reader, key + strlen("run "), value);
    if (setting->of_page != (reader->page != NULL))
        return reader_fail(reader, "'%s:' belongs %s", key,
                           setting->of_page ? "in a page" : "above the first page");
    unsigned bit = 1U << (setting - settings);
    if (reader->given & bit && setting->read != read_expect)
        return reader_fail(reader, "'%s:' is given twice", key);
    reader->given |= bit;
    return setting->read(reader, value);
}
