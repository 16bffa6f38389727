#include "charts.h"

#include "text.h"

enum { MARGIN = 20, LABELS = 90, BAR = 170, PANEL = 290, ROW = 22, HEADINGS = 56, PANELS = 3 };

/* A solid bar, over a pale one that may reach further. */
typedef struct {
    double solid, pale;
    char label[48];
} Bar;

static Bar time_bar(const Summary *summary)
{
    Bar bar = {summary->median, summary->p95, ""};
    g_snprintf(bar.label, sizeof bar.label, "%s, %s", phrase_seconds(bar.solid).text,
               phrase_seconds(bar.pale).text);
    return bar;
}

static Bar size_bar(const Summary *summary)
{
    Bar bar = {summary->selected, summary->subset, ""};
    g_snprintf(bar.label, sizeof bar.label, "%.0f, %.0f", bar.solid, bar.pale);
    return bar;
}

static Bar proof_bar(const Summary *summary)
{
    Bar bar = {100.0 * summary->representative / summary->tasks,
               100.0 * (summary->representative + summary->unproved) / summary->tasks, ""};
    g_snprintf(bar.label, sizeof bar.label, "%d%%", (int)bar.solid);
    return bar;
}

static const struct {
    const char *title, *colour;
    Bar (*measure)(const Summary *summary);
} panels[PANELS] = {
    {"Time: median, p95", "#0072b2", time_bar},
    {"Examples: picked, with CEGIS", "#e69f00", size_bar},
    {"Representative: proved (pale: undecided)", "#009e73", proof_bar},
};

static void add_text(GString *svg, int x, int y, const char *attributes, const char *text)
{
    g_autofree char *printable = text_printable(text);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_string_append_printf(svg, "<text x='%d' y='%d' %s>%s</text>\n", x, y, attributes, escaped);
}

static void add_panel(GString *svg, int panel, int top, const GArray *summaries)
{
    int left = MARGIN + LABELS + panel * PANEL;
    add_text(svg, left, top - 8, "fill='#555'", panels[panel].title);
    double longest = G_MINDOUBLE;
    for (guint k = 0; k < summaries->len; k++)
        longest = MAX(longest, panels[panel].measure(&g_array_index(summaries, Summary, k)).pale);
    for (guint k = 0; k < summaries->len; k++) {
        Bar bar = panels[panel].measure(&g_array_index(summaries, Summary, k));
        int y = top + (int)k * ROW;
        for (int solid = 0; solid < 2; solid++)
            g_string_append_printf(
                svg, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s' opacity='%s'/>\n", left,
                y, (int)(BAR * (solid ? bar.solid : bar.pale) / longest + 0.5), ROW - 6,
                panels[panel].colour, solid ? "1" : "0.3");
        add_text(svg, left + 5 + (int)(BAR * bar.pale / longest), y + 12, "font-size='11'",
                 bar.label);
    }
}

char *charts_svg(const GPtrArray *experiments)
{
    g_autoptr(GString) body = g_string_new(NULL);
    int top = 0, width = 2 * MARGIN + LABELS + PANELS * PANEL;
    for (guint e = 0; e < experiments->len; e++) {
        const Experiment *experiment = experiments->pdata[e];
        g_autoptr(GArray) summaries = experiment_summarize(experiment);
        g_autofree char *title = g_strdup_printf("%s: %s", experiment->title,
                                                 phrase_count(experiment->tasks, "task").text);
        add_text(body, MARGIN, top + 28, "font-size='16' font-weight='bold'", title);
        top += HEADINGS;
        for (guint k = 0; k < summaries->len; k++)
            add_text(body, MARGIN, top + (int)k * ROW + 12, "",
                     g_array_index(summaries, Summary, k).method);
        for (int panel = 0; panel < PANELS; panel++)
            add_panel(body, panel, top, summaries);
        top += (int)summaries->len * ROW;
    }
    return g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                           "font-family='sans-serif' font-size='13'>\n"
                           "<rect width='100%%' height='100%%' fill='white'/>\n%s</svg>\n",
                           width, top + MARGIN, body->str);
}
