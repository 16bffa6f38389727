#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>

#include "commands.h"
#include "precedence/operands.h"

typedef struct {
    const char *checkpoint;
    bool finished;
} Watch;

/* The output itself is written only at the end, so that a good model is never replaced by half a
 * training. */
static void report(const RepselProgress *progress, void *data)
{
    Watch *watch = data;
    printf("step %*d/%d   loss %.4f   ", snprintf(NULL, 0, "%d", progress->steps), progress->step,
           progress->steps, progress->loss);
    if (isnan(progress->held_out_loss))
        printf("nothing held out   %.0f s\n", progress->seconds);
    else
        printf("held-out loss %.4f   %.0f s\n", progress->held_out_loss, progress->seconds);
    (void)fflush(stdout);
    watch->finished = progress->step >= progress->steps;
    g_autoptr(GError) error = NULL;
    if (!repsel_file_write(watch->checkpoint, progress->weights, &error))
        console_fail(error);
}

static void append_file(GString *command, const char *before, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *quoted = g_shell_quote(name);
    g_string_append_printf(command, "%s%s", before, quoted);
}

/* The command that makes the same weights again, less the output's name. */
static char *describe_command(const Arguments *arguments, const RepselStudy *study)
{
    const RepselOptions *options = &arguments->engine;
    GString *command = g_string_new(study ? "repsel precedence train" : "repsel train ");
    for (guint k = 0; k < arguments->operands->len; k++)
        if (study)
            append_file(command, " ", arguments->operands->pdata[k]);
        else
            g_string_append(command, arguments->operands->pdata[k]);
    g_string_append_printf(command, " --seed %" G_GUINT64_FORMAT, options->seed);
    if (study && study->held_out > 0)
        g_string_append_printf(command, " --held-out %g", study->held_out);
    const GPtrArray *teachers = arguments->precedence.models;
    for (guint k = 0; k < teachers->len; k++)
        append_file(command, " --teacher ", teachers->pdata[k]);
    if (arguments->network)
        g_string_append_printf(command, " --network %s", arguments->network);
    if (arguments->steps)
        g_string_append_printf(command, " --steps %d", arguments->steps);
    if (options->model)
        append_file(command, " --model ", options->model);
    return g_string_free(command, FALSE);
}

static void show_coefficients(const char *path)
{
    g_autoptr(RepselRecommender) model =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? repsel_recommender_new(path, 0, NULL) : NULL;
    g_autofree char *coefficients = model ? repsel_recommender_coefficients(model) : NULL;
    if (coefficients)
        printf("\n%s", coefficients);
}

/* A domain's network, or with a study a recommender. */
static ExitCode train(const Arguments *arguments, const char *domain, const RepselStudy *study)
{
    if (arguments->outputs->len > 1) {
        console_say("train takes one -o");
        return EXIT_BAD_INPUT;
    }
    g_autofree char *path = arguments->outputs->len ? g_strdup(arguments->outputs->pdata[0])
                                                    : g_strconcat(domain, ".safetensors", NULL);
    g_autofree char *checkpoint = g_strconcat(path, ".checkpoint", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) inputs = g_ptr_array_copy(arguments->operands, NULL, NULL);
    g_ptr_array_extend(inputs, arguments->precedence.models, NULL, NULL);
    for (guint k = 0; k < inputs->len; k++)
        if (!repsel_file_check(path, study ? inputs->pdata[k] : NULL, &error))
            return console_fail(error);

    RepselOptions options = arguments->engine;
    options.domain = domain;
    options.cancelled = console_catch_interrupts();
    g_autofree char *command = describe_command(arguments, study);
    Watch watch = {.checkpoint = checkpoint};
    RepselTraining training = {arguments->network, arguments->steps, command, report, &watch,
                               arguments->jobs};
    g_autoptr(GBytes) weights = study ? repsel_precedence_train(study, &options, &training, &error)
                                      : repsel_train(&options, &training, &error);
    if (!weights)
        return *options.cancelled ? EXIT_INTERRUPTED : console_fail(error);
    if (!watch.finished) {
        console_say("interrupted; to go on, add --model %s", checkpoint);
        return EXIT_INTERRUPTED;
    }
    if (!repsel_file_write(path, weights, &error))
        return console_fail(error);
    g_unlink(checkpoint);
    if (study)
        show_coefficients(path);
    console_say("wrote %s", path);
    return EXIT_DONE;
}

ExitCode command_train(const Arguments *arguments)
{
    return train(arguments, arguments->operands->pdata[0], NULL);
}

ExitCode command_learn(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    const GPtrArray *names = arguments->precedence.models;
    g_autoptr(GPtrArray) teachers =
        recommenders_named((char **)names->pdata, names->len, arguments->engine.seed, &error);
    if (!teachers)
        return console_fail(error);
    g_autofree const char **data = NULL;
    RepselStudy study = study_of(arguments, &data);
    study.teachers = (RepselRecommender **)teachers->pdata;
    study.n_teachers = (int)teachers->len;
    return train(arguments, "precedence", &study);
}
