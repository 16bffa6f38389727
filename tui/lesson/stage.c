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
    g_clear_pointer(&performance->lab, lab_free);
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

static RepselTask *open_task(const Lesson *lesson, const GPtrArray *names, GBytes *first,
                             const RepselOptions *options, GError **error)
{
    g_autoptr(GBytes) second = names->len > 1 ? read_input(lesson, names->pdata[1], error) : NULL;
    if (names->len > 1 && !second)
        return NULL;
    RepselFile files[] = {{names->pdata[0], first}, {names->pdata[names->len - 1], second}};
    return repsel_task_read(files, (int)names->len, options, error);
}

/* A file goes by its whole path, so that its includes are found. */
static Lab *open_lab(const Lesson *lesson, const Recipe *run, GBytes *content, const char *model,
                     GError **error)
{
    const char *name = run->arguments->operands->pdata[0];
    g_autofree char *path = path_beside(lesson, name);
    RepselFile file = {g_file_test(path, G_FILE_TEST_EXISTS) ? path : name, content};
    return lab_new(file, model, run->arguments, error);
}

static Performance *perform(const Lesson *lesson, const Recipe *run)
{
    Performance *performance = g_new0(Performance, 1);
    RepselOptions *options = &performance->options;
    GError **error = &performance->error;
    *options = run->arguments->engine;
    if (options->model)
        options->model = performance->model = path_beside(lesson, options->model);
    const GPtrArray *names = run->arguments->operands;
    g_autoptr(GBytes) first = read_input(lesson, names->pdata[0], error);
    if (first && names->len == 1 && repsel_is_problem(names->pdata[0], first))
        performance->lab = open_lab(lesson, run, first, options->model, error);
    else if (first)
        performance->task = open_task(lesson, names, first, options, error);
    if (performance->task)
        performance->player = player_new(performance->task, options, error);
    if (performance->player)
        player_start(performance->player);
    g_prefix_error(error, "line %d: ", run->line);
    return performance;
}

/* Returns as stage_prepare. */
static int advance(const Performance *performance)
{
    if (!performance->player)
        return performance->lab ? lab_update(performance->lab) : -1;
    player_update(performance->player);
    return player_ending(performance->player) ? -1 : player_fd(performance->player);
}

int stage_prepare(Stage *stage, const Page *page)
{
    for (guint k = 0; k < page->needs->len; k++) {
        Recipe *run = page->needs->pdata[k];
        if (!stage_performance(stage, run))
            g_hash_table_insert(stage->performances, run, perform(stage->lesson, run));
        int fd = advance(stage_performance(stage, run));
        if (fd >= 0)
            return fd;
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
