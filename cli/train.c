#include <glib/gstdio.h>
#include <stdio.h>

#include "commands.h"

typedef struct {
    const char *checkpoint;
    bool finished;
} Watch;

/* The output itself is written only at the end, so that a good model is never replaced by half a
 * training. */
static void report(const RepselProgress *progress, void *data)
{
    Watch *watch = data;
    printf("step %*d/%d   loss %.4f   held-out loss %.4f   %.0f s\n",
           snprintf(NULL, 0, "%d", progress->steps), progress->step, progress->steps,
           progress->loss, progress->held_out_loss, progress->seconds);
    (void)fflush(stdout);
    watch->finished = progress->step >= progress->steps;
    g_autoptr(GError) error = NULL;
    if (!repsel_file_write(watch->checkpoint, progress->weights, &error))
        console_fail(error);
}

/* The command that makes the same weights again, less the output's name. */
static char *describe_command(const RepselOptions *options, const Arguments *arguments)
{
    GString *command = g_string_new(NULL);
    g_string_printf(command, "repsel train %s --seed %" G_GUINT64_FORMAT, options->domain,
                    options->seed);
    if (arguments->network)
        g_string_append_printf(command, " --network %s", arguments->network);
    if (arguments->steps)
        g_string_append_printf(command, " --steps %d", arguments->steps);
    if (options->model) {
        g_autofree char *name = g_path_get_basename(options->model);
        g_autofree char *quoted = g_shell_quote(name);
        g_string_append_printf(command, " --model %s", quoted);
    }
    return g_string_free(command, FALSE);
}

ExitCode command_train(const Arguments *arguments)
{
    const char *domain = arguments->operands->pdata[0];
    if (arguments->outputs->len > 1) {
        console_say("train takes one -o");
        return EXIT_BAD_INPUT;
    }
    g_autofree char *path = arguments->outputs->len ? g_strdup(arguments->outputs->pdata[0])
                                                    : g_strconcat(domain, ".safetensors", NULL);
    g_autofree char *checkpoint = g_strconcat(path, ".checkpoint", NULL);
    g_autoptr(GError) error = NULL;
    if (!repsel_file_check(path, NULL, &error))
        return console_fail(error);

    RepselOptions options = arguments->engine;
    options.domain = domain;
    options.cancelled = console_catch_interrupts();
    g_autofree char *command = describe_command(&options, arguments);
    Watch watch = {.checkpoint = checkpoint};
    RepselTraining training = {arguments->network, arguments->steps, command, report, &watch};
    g_autoptr(GBytes) weights = repsel_train(&options, &training, &error);
    if (!weights)
        return console_fail(error);
    if (!watch.finished) {
        console_say("interrupted; to go on, add --model %s", checkpoint);
        return EXIT_INTERRUPTED;
    }
    if (!repsel_file_write(path, weights, &error))
        return console_fail(error);
    g_unlink(checkpoint);
    console_say("wrote %s", path);
    return EXIT_DONE;
}
