#include "league.h"

#include "comparison.h"

struct League {
    const RepselTask *task;
    RepselOptions options;
    atomic_bool cancelled, done;
    GThread *thread;
    GMutex lock;
    GArray *trials; /* under the lock */
};

static gpointer play(gpointer data)
{
    League *league = data;
    const RepselContender *contender;
    for (size_t k = 0; !league->cancelled && (contender = repsel_contender_at(league->task, k));
         k++) {
        RepselTrial trial;
        if (!repsel_trial(league->task, contender, &league->options, &trial, NULL))
            continue; /* the task is too large for this method */
        g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&league->lock);
        g_array_append_val(league->trials, trial);
    }
    league->done = true;
    return NULL;
}

League *league_new(const RepselTask *task, const RepselOptions *options)
{
    League *league = g_new0(League, 1);
    league->task = task;
    league->options = *options;
    league->options.cancelled = &league->cancelled;
    league->trials = g_array_new(FALSE, FALSE, sizeof(RepselTrial));
    g_mutex_init(&league->lock);
    league->thread = g_thread_new("league", play, league);
    return league;
}

void league_free(League *league)
{
    league->cancelled = true;
    g_thread_join(league->thread);
    g_mutex_clear(&league->lock);
    g_array_unref(league->trials);
    g_free(league);
}

bool league_is_done(League *league)
{
    return league->done;
}

static void draw_lines(Pen *pen, const char *text, Style first, Style rest)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; line[0] && line[1]; line++) {
        pen_write(pen, line == lines ? first : rest, "%s", *line);
        pen_next_line(pen);
    }
}

void league_draw(League *league, Scene *scene)
{
    enum { WIDTH = 80, HEIGHT = 17 };
    bool done = league->done;
    g_mutex_lock(&league->lock);
    g_autofree char *table = comparison_text(league->trials);
    g_mutex_unlock(&league->lock);

    Pen pen = scene_dialog(scene, WIDTH, HEIGHT, "All methods (any key closes it)");
    draw_lines(&pen, table, STYLE_ACCENT, STYLE_PLAIN);
    pen_write(&pen, STYLE_FAINT, "%s", done ? "" : "running…");
    pen_next_line(&pen);
    draw_lines(&pen, comparison_key, STYLE_FAINT, STYLE_FAINT);
}
