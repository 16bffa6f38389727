#include "stage.h"

#include "shelf.h"

struct Stage {
    const Lesson *lesson;
    GHashTable *performances; /* by Recipe */
};

static void performance_free(gpointer data)
{
    Performance *performance = data;
    g_clear_pointer(&performance->player, player_free);
    g_clear_pointer(&performance->task, repsel_task_free);
    g_clear_error(&performance->error);
    g_free(performance->model);
    g_free(performance);
}

Stage *stage_new(const Lesson *lesson)
{
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){lesson, g_hash_table_new_full(NULL, NULL, NULL, performance_free)};
    return stage;
}

void stage_free(Stage *stage)
{
    g_hash_table_unref(stage->performances);
    g_free(stage);
}

static char *path_beside(const Lesson *lesson, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(lesson->path);
    return g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

/* One that is written in the lesson, else a built-in sample, else a file beside the lesson. */
static GBytes *read_input(const Lesson *lesson, const char *name, GError **error)
{
    g_autofree char *plain = script_normalize(name);
    GBytes *written = g_hash_table_lookup(lesson->inputs, plain);
    GBytes *content = written ? g_bytes_ref(written) : shelf_read(name);
    g_autofree char *path = path_beside(lesson, name);
    return content ? content : repsel_file_read(path, error);
}

static RepselTask *open_input(const Lesson *lesson, const GPtrArray *names,
                              const RepselOptions *options, GError **error)
{
    g_autoptr(GBytes) first = read_input(lesson, names->pdata[0], error);
    g_autoptr(GBytes) second =
        first && names->len > 1 ? read_input(lesson, names->pdata[1], error) : NULL;
    if (!first || (names->len > 1 && !second))
        return NULL;
    RepselFile files[] = {{names->pdata[0], first}, {names->pdata[names->len - 1], second}};
    return repsel_task_read(files, (int)names->len, options, error);
}

static Performance *perform(const Lesson *lesson, const Recipe *run)
{
    Performance *performance = g_new0(Performance, 1);
    RepselOptions *options = &performance->options;
    GError **error = &performance->error;
    *options = run->arguments->engine;
    if (options->model)
        options->model = performance->model = path_beside(lesson, options->model);
    performance->task = open_input(lesson, run->arguments->operands, options, error);
    if (performance->task)
        performance->player = player_new(performance->task, options, error);
    if (performance->player)
        player_start(performance->player);
    g_prefix_error(error, "line %d: ", run->line);
    return performance;
}

int stage_prepare(Stage *stage, const Page *page)
{
    for (guint k = 0; k < page->needs->len; k++) {
        Recipe *run = page->needs->pdata[k];
        if (!stage_performance(stage, run))
            g_hash_table_insert(stage->performances, run, perform(stage->lesson, run));
        Player *player = stage_performance(stage, run)->player;
        if (!player)
            continue;
        player_update(player);
        if (!player_ending(player))
            return player_fd(player);
    }
    return -1;
}

void stage_await(Stage *stage, const Page *page)
{
    for (int fd; (fd = stage_prepare(stage, page)) >= 0;)
        g_poll(&(GPollFD){fd, G_IO_IN, 0}, 1, -1);
}

const Performance *stage_performance(const Stage *stage, const Recipe *run)
{
    return g_hash_table_lookup(stage->performances, run);
}
