/* Sets repsel_prove against a prover's automatic mode, at equal CPU time. */
#include <time.h>

#include "precedence/attempt.h"
#include "precedence/study.h"

typedef struct {
    Study *study;
    const RepselRecommender *recommender;
    RepselProving proving;
    RepselRace *score; /* added to atomically */
} Race;

static double thread_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool run_ours(const Race *race, const RepselProblem *problem, bool *proved, GError **error)
{
    double start = thread_seconds();
    g_autofree float *costs = repsel_recommend(race->recommender, problem);
    RepselProving proving = race->proving;
    proving.prover.seconds -= problem->clausify_seconds + thread_seconds() - start;
    if (proving.prover.seconds <= 0)
        return true;
    g_autoptr(RepselVerdict) verdict = repsel_prove(problem, costs, &proving, error);
    *proved = verdict && verdict->attempt.proved;
    return verdict;
}

static void run_both(const RepselProblem *problem, const char *, int, GArray *, void *data)
{
    const Race *race = data;
    GError *error = NULL;
    bool proved = false;
    RepselAttempt own = {};
    bool ran = run_ours(race, problem, &proved, &error);
    if (ran && !attempt_automatically(problem, &race->proving.prover, &own, &error) &&
        error->code == REPSEL_ERROR_SOLVER) {
        g_atomic_int_inc(&race->score->crashes_of_own);
        g_clear_error(&error);
    }
    if (error) {
        g_prefix_error(&error, "%s: ", problem->path);
        study_fail(race->study, error);
        return;
    }
    g_atomic_int_add(&race->score->solved, proved);
    g_atomic_int_add(&race->score->solved_by_own, own.proved);
    g_atomic_int_add(&race->score->won, proved && !own.proved);
    g_atomic_int_add(&race->score->lost, !proved && own.proved);
}

bool repsel_precedence_race(const RepselStudy *study, const RepselRecommender *recommender,
                            guint64 seed, RepselRace *score, GError **error)
{
    g_autoptr(Study) opened = study_open(study, error);
    Race race = {opened, recommender, {.prover = study->prover, .seed = seed}, score};
    if (!opened || !prover_kind(&race.proving.prover, error))
        return false;
    *score = (RepselRace){.problems = study_size(opened)};
    return study_visit(opened, false, run_both, &race, error);
}
