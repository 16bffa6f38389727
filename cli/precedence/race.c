/* repsel precedence race */
#include <math.h>
#include <stdio.h>

#include "commands.h"
#include "json.h"
#include "operands.h"
#include "text.h"

static void print_text(RepselRace race, double seconds, const char *model)
{
    printf("%s, with %s of CPU time for each side on each\n\n",
           phrase_count(race.problems, "problem").text, phrase_seconds(seconds).text);
    printf("%6d proved by the prover's automatic mode\n", race.solved_by_own);
    printf("%6d proved by repsel with %s\n", race.solved, model);
    printf("%+6d ±%.0f, with %d won and %d lost\n", race.won - race.lost,
           sqrt(race.won + race.lost), race.won, race.lost);
    if (race.crashes_of_own)
        printf("\nThe automatic mode crashed on %s.\n",
               phrase_count(race.crashes_of_own, "problem").text);
}

static void print_json(RepselRace race, double seconds, const char *model)
{
    g_autoptr(cJSON) json = json_document("repsel-race", 1);
    cJSON_AddStringToObject(json, "model", model);
    cJSON_AddNumberToObject(json, "seconds", seconds);
    cJSON_AddNumberToObject(json, "problems", race.problems);
    cJSON_AddNumberToObject(json, "solved", race.solved);
    cJSON_AddNumberToObject(json, "solved_by_own", race.solved_by_own);
    cJSON_AddNumberToObject(json, "crashes_of_own", race.crashes_of_own);
    cJSON_AddNumberToObject(json, "won", race.won);
    cJSON_AddNumberToObject(json, "lost", race.lost);
    g_autofree char *text = json_print(json);
    puts(text);
}

ExitCode command_race(const Arguments *arguments)
{
    g_autoptr(GError) error = NULL;
    guint64 seed = arguments->engine.seed;
    g_autoptr(RepselRecommender) recommender =
        repsel_recommender_new(arguments->engine.model, seed, &error);
    if (!recommender)
        return console_fail(error);
    g_autofree const char **data = NULL;
    RepselStudy study = study_of(arguments, &data);
    study.prover.seconds = study.prover.seconds > 0 ? study.prover.seconds : 1;
    RepselRace race;
    bool done = repsel_precedence_race(&study, recommender, seed, &race, &error);
    console_clear_progress();
    if (!done)
        return *study.prover.cancelled ? EXIT_INTERRUPTED : console_fail(error);
    g_autofree char *model = repsel_recommender_name(recommender);
    (arguments->json ? print_json : print_text)(race, study.prover.seconds, model);
    return EXIT_DONE;
}
