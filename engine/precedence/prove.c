/* Restarts a prover under one precedence after another. Each round has a long attempt under the
 * recommended one, and then short attempts under new ones, drawn ever further from it. The limits
 * grow from round to round, so a problem that needs one long run gets it. */
#include <math.h>
#include <string.h>

#include "precedence/attempt.h"
#include "random.h"

enum {
    SHORT_ATTEMPTS = 6,
    SHORTER_BY = 3,
    GROWTH = 4,
    DRAWS = 200,
    MOST_JOBS = 256,
    WATCH_MILLISECONDS = 10
};
/* A precedence must take less than this part of the time to set up, for a restart to pay. */
enum { SETUPS_TO_RESTART = 8 };

/* The first limit on time is for a problem on which the prover's count of its work says little. */
static constexpr double first_seconds = 0.4;
static constexpr double least_seconds = 0.005;
static constexpr double spread_step = 0.25;

typedef struct {
    int *precedence;
    double spread;
    RepselProver prover;
} Turn;

typedef struct {
    const RepselProblem *problem;
    const float *costs;
    const RepselProving *options;
    RepselProver prover; /* which `over` cancels */
    int brief_limit, jobs;
    double seconds, setup_seconds;
    atomic_bool over;

    GMutex lock; /* over the rest */
    GCond idle;
    int working, turns;
    GRand *random;
    GHashTable *tried;
    bool restarts;          /* may still help */
    bool has_last;          /* the attempt with no limit has begun */
    double longest_seconds; /* that the recommended precedence has had */
    RepselVerdict *verdict;
    GError *failure;
} Search;

static double seconds_left(const Search *search)
{
    double left = (search->seconds - search->verdict->seconds) / search->jobs;
    gint64 deadline = search->prover.deadline;
    return deadline ? MIN(left, (double)(deadline - g_get_monotonic_time()) / G_USEC_PER_SEC)
                    : left;
}

static bool is_new(Search *search, const int *precedence)
{
    return g_hash_table_add(search->tried,
                            g_bytes_new(precedence, search->problem->n_symbols * sizeof(int)));
}

/* Each repeat widens the spread, so the draws fail only if hardly any precedence is left. */
static bool draw(Search *search, Turn *turn)
{
    for (int k = 0; k < DRAWS; k++) {
        turn->spread = spread_step * (g_hash_table_size(search->tried) + k);
        turn->precedence = repsel_precedence_near(search->costs, search->problem->n_symbols,
                                                  turn->spread, search->random);
        if (is_new(search, turn->precedence))
            return true;
        g_free(turn->precedence);
    }
    return false;
}

static bool next_turn(Search *search, Turn *turn)
{
    double left = seconds_left(search);
    if (search->over || search->has_last ||
        (search->turns && left < least_seconds + 2 * search->setup_seconds))
        return false;
    int round = search->turns / (SHORT_ATTEMPTS + 1);
    bool is_long = search->turns++ % (SHORT_ATTEMPTS + 1) == 0 && left > search->longest_seconds;
    if (!is_long && search->restarts)
        search->restarts = draw(search, turn);
    if (is_long || !search->restarts)
        *turn =
            (Turn){.precedence = repsel_precedence_of(search->costs, search->problem->n_symbols)};
    search->has_last = !search->restarts;
    double scale = search->has_last ? INFINITY : pow(GROWTH, round) / (is_long ? 1 : SHORTER_BY);
    turn->prover = search->prover;
    turn->prover.limit = (int)MIN(scale * search->brief_limit, NO_LIMIT);
    turn->prover.seconds =
        MIN(scale * first_seconds + 2 * search->setup_seconds, MAX(left, least_seconds));
    return true;
}

/* Takes over the turn's precedence and the proof. */
static void record(Search *search, Turn turn, RepselAttempt attempt, char *proof)
{
    RepselVerdict *verdict = search->verdict;
    bool settles =
        !g_str_equal(attempt.status, "ResourceOut") && !g_str_equal(attempt.status, "Timeout");
    verdict->attempts++;
    verdict->seconds += attempt.seconds;
    if (turn.spread == 0)
        search->longest_seconds = attempt.seconds;
    if (search->options->report)
        search->options->report(verdict->attempts, &attempt, search->options->user_data);
    if (!verdict->precedence || (settles && !search->over)) {
        g_free(verdict->precedence);
        verdict->precedence = g_steal_pointer(&turn.precedence);
        verdict->spread = turn.spread;
        verdict->attempt = attempt;
        verdict->attempt.status = settles ? attempt.status : "Timeout";
        verdict->proof = g_steal_pointer(&proof);
    }
    search->over = search->over || settles;
    g_free(turn.precedence);
    g_free(proof);
}

static gpointer work(gpointer data)
{
    Search *search = data;
    g_mutex_lock(&search->lock);
    for (Turn turn; next_turn(search, &turn);) {
        g_mutex_unlock(&search->lock);
        RepselAttempt attempt;
        char *proof = NULL;
        g_autoptr(GError) error = NULL;
        bool ran = attempt_with_proof(search->problem, &turn.prover, turn.precedence, &attempt,
                                      search->options->wants_proof ? &proof : NULL, &error);
        g_mutex_lock(&search->lock);
        if (ran) {
            record(search, turn, attempt, proof);
            continue;
        }
        g_free(turn.precedence);
        if (!atomic_exchange(&search->over, true))
            search->failure = g_steal_pointer(&error);
    }
    search->working--;
    g_cond_signal(&search->idle);
    g_mutex_unlock(&search->lock);
    return NULL;
}

/* The provers watch the search's flag, so this thread passes the caller's on to it. */
static void run_jobs(Search *search)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    g_mutex_lock(&search->lock);
    for (; search->working < search->jobs; search->working++)
        g_ptr_array_add(threads, g_thread_new("prove", work, search));
    while (search->working) {
        if (budget_cancelled(&(Budget){.cancelled = search->options->prover.cancelled}))
            search->over = true;
        g_cond_wait_until(&search->idle, &search->lock,
                          g_get_monotonic_time() + WATCH_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
    }
    g_mutex_unlock(&search->lock);
    for (guint k = 0; k < threads->len; k++)
        g_thread_join(threads->pdata[k]);
}

/* Asks for advice once, to learn what a restart costs and whether the prover can take the problem.
 */
static bool prepare(Search *search, GError **error)
{
    const ProverKind *kind = prover_kind(&search->prover, error);
    g_autofree int *recommended = repsel_precedence_of(search->costs, search->problem->n_symbols);
    g_autoptr(RepselAdvice) advice =
        kind ? repsel_advise(search->problem, &search->prover, recommended, false, error) : NULL;
    if (!advice)
        return false;
    is_new(search, recommended);
    search->brief_limit = kind->brief_limit;
    search->verdict->seconds = advice->seconds;
    search->setup_seconds = advice->setup_seconds;
    search->restarts = SETUPS_TO_RESTART * advice->setup_seconds < seconds_left(search);
    search->jobs = search->restarts ? search->jobs : 1;
    search->prover.cancelled = &search->over;
    return true;
}

RepselVerdict *repsel_prove(const RepselProblem *problem, const float *costs,
                            const RepselProving *options, GError **error)
{
    const RepselProver *prover = &options->prover;
    g_autoptr(RepselVerdict) verdict = g_new0(RepselVerdict, 1);
    g_autoptr(GRand) random = random_new(options->seed, STREAM_PRECEDENCES);
    g_autoptr(GHashTable) tried =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    double unlimited = prover->deadline ? INFINITY : 1;
    Search search = {problem,
                     costs,
                     options,
                     *prover,
                     .jobs = CLAMP(options->jobs, 1, MOST_JOBS),
                     .seconds = prover->seconds > 0 ? prover->seconds : unlimited,
                     .random = random,
                     .tried = tried,
                     .longest_seconds = -INFINITY,
                     .verdict = verdict};
    verdict->attempt = (RepselAttempt){.status = "Timeout", .effort = -1};
    Budget budget = {.deadline = prover->deadline, .cancelled = prover->cancelled};
    if (prepare(&search, &search.failure)) {
        g_mutex_init(&search.lock);
        g_cond_init(&search.idle);
        run_jobs(&search);
        g_cond_clear(&search.idle);
        g_mutex_clear(&search.lock);
    } else if (budget_must_stop(&budget)) {
        g_clear_error(&search.failure);
    }
    if (search.failure) {
        g_propagate_error(error, search.failure);
        return NULL;
    }
    if (budget_cancelled(&budget) && g_str_equal(verdict->attempt.status, "Timeout"))
        verdict->attempt.status = "User";
    verdict->satisfiable = status_is_satisfiable(verdict->attempt.status);
    return g_steal_pointer(&verdict);
}

void repsel_verdict_free(RepselVerdict *verdict)
{
    g_free(verdict->precedence);
    g_free(verdict->proof);
    g_free(verdict);
}
