#include "lab.h"

#include <stdio.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "console.h"

/* The thread's own, until it has rung the bell. */
typedef struct {
    Tryout *tryout; /* to run the prover on; NULL to read the problem */
    RepselAttempt attempt;
    RepselProblem *problem;
    GStrv clauses;
    float *costs;
    GError *error;
} Errand;

struct Lab {
    Docket docket;
    const Arguments *arguments;
    GBytes *content;
    const char *model;
    RepselRecommender *recommender;
    GPtrArray *tryouts; /* all of them, run or not */
    GPtrArray *earlier; /* those that were yours, for undoing */
    GThread *thread;    /* or NULL */
    Errand errand;
    atomic_bool cancelled;
    int bell;
};

static void tryout_free(gpointer data)
{
    g_free(((Tryout *)data)->precedence);
    g_free(data);
}

Lab *lab_new(RepselFile file, const char *model, const Arguments *arguments, GError **error)
{
    RepselRecommender *recommender = repsel_recommender_new(model, arguments->engine.seed, error);
    if (!recommender)
        return NULL;
    Lab *lab = g_new(Lab, 1);
    *lab = (Lab){.docket = {.path = g_strdup(file.path),
                            .model = repsel_recommender_name(recommender),
                            .history = g_ptr_array_new()},
                 .arguments = arguments,
                 .content = g_bytes_ref(file.content),
                 .model = model,
                 .recommender = recommender,
                 .tryouts = g_ptr_array_new_with_free_func(tryout_free),
                 .earlier = g_ptr_array_new(),
                 .bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    return lab;
}

Lab *lab_new_like(const Lab *lab)
{
    return lab_new((RepselFile){lab->docket.path, lab->content}, lab->model, lab->arguments, NULL);
}

const Docket *lab_docket(const Lab *lab)
{
    return &lab->docket;
}

/* ---- Orders ---- */

static Tryout *tryout_of(Lab *lab, const int *precedence, const char *origin)
{
    gsize size = lab->docket.problem->n_symbols * sizeof(int);
    for (guint k = 0; k < lab->tryouts->len; k++)
        if (memcmp(((Tryout *)lab->tryouts->pdata[k])->precedence, precedence, size) == 0)
            return lab->tryouts->pdata[k];
    Tryout *tryout = g_new0(Tryout, 1);
    tryout->precedence = memcpy(g_malloc(size + 1), precedence, size);
    g_strlcpy(tryout->origin.text, origin, sizeof tryout->origin.text);
    g_ptr_array_add(lab->tryouts, tryout);
    return tryout;
}

static Tryout *tryout_by(Lab *lab, const float *costs, const char *origin)
{
    g_autofree int *precedence = repsel_precedence_of(costs, lab->docket.problem->n_symbols);
    return tryout_of(lab, precedence, origin);
}

/* Puts the symbols of --order above the rest, whose costs are not negative. */
static bool raise_named(const RepselProblem *problem, const char *order, float *costs,
                        GError **error)
{
    g_auto(GStrv) names = g_regex_split_simple("\\s*[<,]\\s*", order, G_REGEX_RAW, 0);
    for (int k = 0; names[k]; k++) {
        int s = 0;
        while (s < problem->n_symbols &&
               !g_str_equal(problem->symbols[s].name, g_strstrip(names[k])))
            s++;
        if (s == problem->n_symbols || costs[s] < 0) {
            g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OPTION, "--order names '%s'%s", names[k],
                        s < problem->n_symbols ? " twice"
                                               : ", which is not a symbol of the problem");
            return false;
        }
        costs[s] = (float)(-1 - k);
    }
    return true;
}

static void take_problem(Lab *lab, const Errand *errand)
{
    Docket *docket = &lab->docket;
    const char *order = lab->arguments->precedence.order;
    docket->problem = errand->problem;
    docket->clauses = errand->clauses;
    docket->costs = errand->costs;
    g_autoptr(RepselRecommender) frequency = repsel_recommender_new("frequency", 0, NULL);
    g_autofree float *costs = repsel_recommend(frequency, docket->problem);
    docket->orders[ORDER_RECOMMENDED] = tryout_by(lab, docket->costs, "recommended");
    docket->orders[ORDER_FREQUENCY] = tryout_by(lab, costs, "by frequency");
    if (order && !raise_named(docket->problem, order, costs, &docket->trouble))
        g_clear_pointer(&docket->problem, repsel_problem_free);
    else
        docket->orders[ORDER_YOURS] = tryout_by(lab, order ? costs : docket->costs, "as given");
}

/* The first order that has no result; or NULL. */
static Tryout *next_to_run(const Docket *docket)
{
    for (int order = 0; order < ORDERS; order++)
        if (!docket->orders[order]->attempt.status)
            return docket->orders[order];
    return NULL;
}

/* A prover that crashed may do better under another order, but one that is missing will not. */
static void make_yours(Lab *lab, Tryout *tryout)
{
    if (!g_error_matches(lab->docket.trouble, REPSEL_ERROR, REPSEL_ERROR_PROVER))
        g_clear_error(&lab->docket.trouble);
    lab->docket.orders[ORDER_YOURS] = tryout;
    if (lab->errand.tryout != next_to_run(&lab->docket))
        atomic_store(&lab->cancelled, true);
}

void lab_try(Lab *lab, const int *precedence, const char *origin)
{
    Tryout *tryout = tryout_of(lab, precedence, origin), *yours = lab->docket.orders[ORDER_YOURS];
    if (tryout != yours)
        g_ptr_array_add(lab->earlier, yours);
    make_yours(lab, tryout);
}

bool lab_undo(Lab *lab)
{
    if (lab->earlier->len == 0)
        return false;
    make_yours(lab, g_ptr_array_steal_index(lab->earlier, lab->earlier->len - 1));
    return true;
}

/* ---- The thread ---- */

static gpointer work(gpointer data)
{
    Lab *lab = data;
    Errand *errand = &lab->errand;
    RepselProver prover = lab->arguments->precedence.prover;
    prover.cancelled = &lab->cancelled;
    if (errand->tryout)
        repsel_attempt(lab->docket.problem, &prover, errand->tryout->precedence, &errand->attempt,
                       &errand->error);
    else
        errand->problem =
            repsel_problem_parse(lab->docket.path, lab->content, &prover, &errand->error);
    if (errand->problem) {
        errand->clauses = repsel_problem_clauses(errand->problem);
        errand->costs = repsel_recommend(lab->recommender, errand->problem);
    }
    eventfd_write(lab->bell, 1);
    return NULL;
}

static void collect(Lab *lab)
{
    g_thread_join(g_steal_pointer(&lab->thread));
    Errand *errand = &lab->errand;
    if (errand->problem) {
        take_problem(lab, errand);
    } else if (atomic_load(&lab->cancelled)) {
        g_clear_error(&errand->error);
    } else if (errand->error) {
        lab->docket.trouble = errand->error;
    } else {
        errand->tryout->attempt = errand->attempt;
        g_ptr_array_add(lab->docket.history, errand->tryout);
    }
}

int lab_update(Lab *lab)
{
    const Docket *docket = &lab->docket;
    if (lab->thread && eventfd_read(lab->bell, &(eventfd_t){}) != 0)
        return lab->bell;
    if (lab->thread)
        collect(lab);
    if (docket->trouble || (docket->problem && !next_to_run(docket)))
        return -1;
    lab->errand = (Errand){.tryout = docket->problem ? next_to_run(docket) : NULL};
    atomic_store(&lab->cancelled, false);
    lab->thread = g_thread_new("lab", work, lab);
    return lab->bell;
}

bool lab_await(Lab *lab, GError **error)
{
    for (int fd; (fd = lab_update(lab)) >= 0;)
        g_poll(&(GPollFD){fd, G_IO_IN, 0}, 1, -1);
    if (!lab->docket.problem)
        g_propagate_error(error, g_error_copy(lab->docket.trouble));
    return lab->docket.problem;
}

void lab_print(const Lab *lab)
{
    g_autofree char *text = docket_text(&lab->docket);
    g_autofree char *advice = lab->docket.trouble ? docket_advice(&lab->docket) : NULL;
    (void)fputs(text, stdout);
    if (advice)
        console_say("%s", advice);
}

void lab_free(Lab *lab)
{
    Docket *docket = &lab->docket;
    atomic_store(&lab->cancelled, true);
    if (lab->thread)
        collect(lab);
    g_clear_pointer(&docket->problem, repsel_problem_free);
    g_clear_error(&docket->trouble);
    g_strfreev(docket->clauses);
    g_free(docket->costs);
    g_free(docket->path);
    g_free(docket->model);
    g_ptr_array_unref(docket->history);
    g_ptr_array_unref(lab->tryouts);
    g_ptr_array_unref(lab->earlier);
    g_bytes_unref(lab->content);
    repsel_recommender_free(lab->recommender);
    close(lab->bell);
    g_free(lab);
}
