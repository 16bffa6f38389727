#include <stdio.h>

#include "commands.h"
#include "comparison.h"
#include "experiment.h"
#include "job.h"
#include "text.h"
#include "trials.h"

static void print_json(const RepselTask *task, const GArray *trials)
{
    g_autoptr(cJSON) json = json_document("repsel-comparison", 1);
    cJSON_AddStringToObject(json, "domain", repsel_task_terms(task)->name);
    cJSON_AddNumberToObject(json, "examples", task->n_examples);
    cJSON *methods = cJSON_AddArrayToObject(json, "methods");
    for (guint k = 0; k < trials->len; k++)
        cJSON_AddItemToArray(methods, trial_json(&g_array_index(trials, RepselTrial, k)));
    g_autofree char *text = json_print(json);
    puts(text);
}

static void print_table(const RepselTask *task, const GArray *trials)
{
    g_autofree char *heading = g_strdup_printf("%s: %s", task->path, task->reading);
    g_autofree char *printable = text_printable(heading);
    g_autofree char *table = comparison_text(trials);
    printf("%s\n\n%s\n%s", printable, table, comparison_key);
}

/* The best that any method did: one program is a yes, and one proof that there is none is a no. */
static ExitCode verdict(const GArray *trials)
{
    ExitCode code = EXIT_UNKNOWN;
    for (guint k = 0; k < trials->len; k++)
        code = MIN(code, exit_code_of(g_array_index(trials, RepselTrial, k).status));
    return code;
}

ExitCode command_compare(const Arguments *arguments)
{
    if (g_file_test(arguments->operands->pdata[0], G_FILE_TEST_IS_DIR))
        return command_bench(arguments);
    Arguments comparing = *arguments;
    comparing.new_run = true;
    g_autoptr(GError) error = NULL;
    g_autoptr(Job) job = job_open(&comparing, &error);
    if (!job)
        return console_fail(error);
    RepselTask *task = job->task;
    RepselOptions options = job->options;
    if (task->contradiction) {
        console_say("%s: %s", task->path, task->contradiction);
        return EXIT_NO;
    }
    options.cancelled = console_catch_interrupts();
    g_autoptr(GArray) trials = g_array_new(FALSE, FALSE, sizeof(RepselTrial));
    if (trials_run(&task, 1, (Heat){&options, arguments->jobs, .title = "running"}, trials,
                   &error) < 0)
        return console_fail(error);
    (arguments->json ? print_json : print_table)(task, trials);
    return *options.cancelled ? EXIT_INTERRUPTED : verdict(trials);
}
