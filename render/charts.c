#include "charts.h"

#include "figure/panel.h"

enum { LABELS = 13, BAR = 20, PANEL = 39, PANELS = 3 }; /* widths, in columns, and a count */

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
    const char *title;
    Style style;
    Bar (*measure)(const Summary *summary);
} panels[PANELS] = {
    {"Time: median, p95", STYLE_CHOSEN, time_bar},
    {"Examples: picked, with CEGIS", STYLE_NUMBER, size_bar},
    {"Representative (pale: undecided)", STYLE_SUCCESS, proof_bar},
};

static void draw_panel(Scene *scene, int panel, int top, const GArray *summaries)
{
    int left = LABELS + panel * PANEL;
    panel_write(scene, left, top, PANEL, FACE_NOTE, STYLE_FAINT, panels[panel].title);
    double longest = G_MINDOUBLE;
    for (guint k = 0; k < summaries->len; k++)
        longest = MAX(longest, panels[panel].measure(&g_array_index(summaries, Summary, k)).pale);
    for (guint k = 0; k < summaries->len; k++) {
        Bar bar = panels[panel].measure(&g_array_index(summaries, Summary, k));
        Box box = {left + 1, top + 1 + (int)k, BAR, 1};
        scene_stripe(scene, box, panels[panel].style, bar.pale / longest, true);
        scene_stripe(scene, box, panels[panel].style, bar.solid / longest, false);
        int used = 1 + (int)(BAR * bar.pale / longest + 0.5);
        panel_write(scene, left + used, box.y, PANEL - used, FACE_NOTE, STYLE_PLAIN, bar.label);
    }
}

Scene *charts_scene(const GPtrArray *experiments)
{
    Scene *scene = panel_sheet();
    for (guint e = 0; e < experiments->len; e++) {
        const Experiment *experiment = experiments->pdata[e];
        g_autoptr(GArray) summaries = experiment_summarize(experiment);
        g_autofree char *title = g_strdup_printf("%s: %s", experiment->title,
                                                 phrase_count(experiment->tasks, "task").text);
        int top = 1 + panel_write(scene, 0, scene->height + (e > 0), LABELS + PANELS * PANEL,
                                  FACE_TITLE, STYLE_STRONG, title);
        for (guint k = 0; k < summaries->len; k++)
            panel_write(scene, 0, top + 1 + (int)k, LABELS, FACE_NOTE, STYLE_PLAIN,
                        g_array_index(summaries, Summary, k).method);
        for (int panel = 0; panel < PANELS; panel++)
            draw_panel(scene, panel, top, summaries);
    }
    return scene;
}
