/* repsel bench: every method on many tasks, generated or from a folder. */
#include <stdio.h>
#include <string.h>

#include "charts.h"
#include "commands.h"
#include "figure/painter.h"
#include "text.h"
#include "trials.h"

enum { USUAL_TASKS = 20, TASKS_A_CORE = 16 };

static char *write_text(const GPtrArray *experiments)
{
    GString *text = g_string_new(NULL);
    for (guint k = 0; k < experiments->len; k++) {
        g_autofree char *table = experiment_text(experiments->pdata[k]);
        g_string_append_printf(text, "%s%s", k ? "\n" : "", table);
    }
    return g_string_free(text, FALSE);
}

static char *write_json(const GPtrArray *experiments)
{
    g_autoptr(cJSON) json = json_document("repsel-bench", 1);
    cJSON *list = cJSON_AddArrayToObject(json, "experiments");
    for (guint k = 0; k < experiments->len; k++)
        cJSON_AddItemToArray(list, experiment_json(experiments->pdata[k]));
    g_autofree char *text = json_print(json);
    return g_strconcat(text, "\n", NULL);
}

/* Those of the charts are the painter's media. */
enum { FORMAT_TEXT = MEDIUM_PDF + 1, FORMAT_JSON };

static int format_of(const char *path, GError **error)
{
    return extension_among(path, (const char *[]){".png", ".svg", ".pdf", ".txt", ".json", NULL},
                           error);
}

static GBytes *write_format(const GPtrArray *experiments, int format, GError **error)
{
    if (format >= FORMAT_TEXT)
        return text_to_bytes((format == FORMAT_TEXT ? write_text : write_json)(experiments));
    g_autoptr(Scene) scene = charts_scene(experiments);
    return painter_paint(scene, (Finish){.medium = format}, error);
}

/* Tasks wait here until there are enough to keep every core busy. */
typedef struct {
    Experiment *experiment;
    Heat heat;
    GPtrArray *tasks;
} Lobby;

static bool run_heat(Lobby *lobby, GError **error)
{
    Experiment *experiment = lobby->experiment;
    RepselTask *const *tasks = (RepselTask *const *)lobby->tasks->pdata;
    lobby->heat.done = experiment->tasks;
    int done = trials_run(tasks, (int)lobby->tasks->len, lobby->heat, experiment->trials, error);
    for (int k = 0; k < done; k++) {
        experiment->tasks++;
        experiment->examples += tasks[k]->n_examples;
    }
    g_ptr_array_set_size(lobby->tasks, 0);
    return done >= 0;
}

/* Takes over the task. */
static bool admit(Lobby *lobby, RepselTask *task, GError **error)
{
    g_ptr_array_add(lobby->tasks, task);
    return lobby->tasks->len < TASKS_A_CORE * g_get_num_processors() || run_heat(lobby, error);
}

static bool admit_generated(Lobby *lobby, GError **error)
{
    RepselOptions options = *lobby->heat.options;
    for (int k = 0; k < lobby->heat.total && !*options.cancelled; k++, options.seed++) {
        const char *extension;
        g_autoptr(GBytes) content = repsel_generate(&options, &extension, error);
        RepselTask *task =
            content ? repsel_task_parse("a generated task", content, &options, error) : NULL;
        if (!task || !admit(lobby, task, error))
            return false;
    }
    return true;
}

static int by_name(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Folders of tasks also hold notes and answers, so a file that is no task is only passed over. */
static bool admit_folder(Lobby *lobby, const char *folder, GError **error)
{
    const RepselOptions *options = lobby->heat.options;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing)
        return false;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, by_name);
    int wanted = lobby->heat.total = MIN(lobby->heat.total, (int)paths->len);

    const RepselDomain *domain = NULL;
    for (guint k = 0; k < paths->len && wanted > 0 && !*options->cancelled; k++) {
        g_autoptr(GError) cause = NULL;
        g_autoptr(RepselTask) task = repsel_task_load(paths->pdata[k], options, &cause);
        domain = task && !domain ? task->domain : domain;
        if (!task)
            console_say("passing over %s", cause->message);
        else if (task->domain != domain)
            console_say("passing over %s: it is not of the first task's domain", task->path);
        else if (admit(lobby, g_steal_pointer(&task), error))
            wanted--;
        else
            return false;
    }
    if (!domain)
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT, "%s: the folder holds no task",
                    folder);
    return domain;
}

/* The source is a folder, or else a domain. */
static bool run_experiment(Experiment *experiment, const char *source, bool is_folder,
                           const Arguments *arguments, RepselOptions options, GError **error)
{
    if (!is_folder) {
        options.domain = source;
        options.space = options.space ? options.space : "paper";
    }
    int usual = is_folder ? G_MAXINT : USUAL_TASKS;
    g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_task_free);
    Lobby lobby = {experiment,
                   {&options, arguments->jobs, experiment->title,
                    .total = arguments->count ? arguments->count : usual},
                   tasks};
    return (is_folder ? admit_folder(&lobby, source, error) : admit_generated(&lobby, error)) &&
           run_heat(&lobby, error);
}

static bool run_experiments(GPtrArray *experiments, const Arguments *arguments,
                            RepselOptions options, GError **error)
{
    static const char *const figures[] = {"ordering", "dfa", "drawing"}; /* 5, 7 and 8 */
    const GPtrArray *operands = arguments->operands;
    for (guint k = 0; k < (operands->len ? operands->len : G_N_ELEMENTS(figures)); k++) {
        const char *source = operands->len ? operands->pdata[k] : figures[k];
        g_autofree char *title = text_printable(source);
        Experiment *experiment = experiment_new(title);
        g_ptr_array_add(experiments, experiment);
        bool is_folder =
            operands->len && (strchr(source, '/') || g_file_test(source, G_FILE_TEST_IS_DIR));
        if (!run_experiment(experiment, source, is_folder, arguments, options, error))
            return false;
    }
    return true;
}

ExitCode command_bench(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    const GPtrArray *outputs = arguments->outputs;
    for (guint k = 0; k < outputs->len; k++)
        if (format_of(outputs->pdata[k], &error) < 0 ||
            !repsel_file_check(outputs->pdata[k], NULL, &error))
            return console_fail(error);
    RepselOptions options = arguments->engine;
    options.cancelled = console_catch_interrupts();
    g_autoptr(GPtrArray) experiments =
        g_ptr_array_new_with_free_func((GDestroyNotify)experiment_free);
    if (!run_experiments(experiments, arguments, options, &error))
        return console_fail(error);

    g_autofree char *shown = (arguments->json ? write_json : write_text)(experiments);
    (void)fputs(shown, stdout);
    if (*options.cancelled)
        return EXIT_INTERRUPTED;
    for (guint k = 0; k < outputs->len; k++) {
        g_autoptr(GBytes) content =
            write_format(experiments, format_of(outputs->pdata[k], NULL), &error);
        if (!content || !repsel_file_write(outputs->pdata[k], content, &error))
            return console_fail(error);
    }
    return EXIT_DONE;
}
