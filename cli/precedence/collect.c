/* repsel precedence collect */
#include "commands.h"

static constexpr double usual_spread = 0.5;

static void report(const RepselTally *tally, const GError *trouble, void *)
{
    if (trouble)
        console_say("passing over %s", trouble->message);
    console_progress("%d of %d problems, %d of them reacting; %d new attempts", tally->done,
                     tally->problems, tally->reacting, tally->attempts);
}

ExitCode command_collect(const Arguments *arguments)
{
    if (arguments->outputs->len != 1) {
        console_say("name the one file to collect in, as in '-o attempts.jsonl'");
        return EXIT_BAD_INPUT;
    }
    const PrecedenceArguments *own = &arguments->precedence;
    const char *model = arguments->engine.model;
    if (own->spread > 0 && !model) {
        console_say("--spread needs a --model to draw near");
        return EXIT_BAD_INPUT;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselRecommender) around =
        model ? repsel_recommender_new(model, arguments->engine.seed, &error) : NULL;
    RepselCollection collection = {.list = arguments->operands->pdata[0],
                                   .data = arguments->outputs->pdata[0],
                                   .prover = own->prover,
                                   .runs = own->runs,
                                   .around = around,
                                   .spread = own->spread > 0 ? own->spread : usual_spread,
                                   .seed = arguments->engine.seed,
                                   .shard = own->shard[0],
                                   .n_shards = own->shard[1],
                                   .jobs = arguments->jobs,
                                   .report = report};
    const atomic_bool *interrupted = collection.prover.cancelled = console_catch_interrupts();
    RepselTally tally;
    bool done = !error && repsel_collect(&collection, &tally, &error);
    console_clear_progress();
    if (!done)
        return console_fail(error);
    console_say(
        "%d new attempts in %s; %d of %d problems done, of which %d react to the precedence",
        tally.attempts, collection.data, tally.done, tally.problems, tally.reacting);
    if (*interrupted) {
        console_say("interrupted; the same command goes on from here");
        return EXIT_INTERRUPTED;
    }
    return tally.failed ? EXIT_BAD_INPUT : EXIT_DONE;
}
