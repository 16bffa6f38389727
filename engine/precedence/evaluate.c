/* Sets recommenders against the prover's own ordering, problem by problem. */
#include <math.h>

#include "precedence/pairs.h"
#include "precedence/study.h"

typedef struct {
    RepselAttempt attempt;
    double accuracy; /* NAN if unknown */
} Mark;

/* The marks have a row for each problem, with the prover's own ordering first. */
typedef struct {
    Study *study;
    const RepselStudy *options;
    RepselRecommender *const *recommenders;
    int n_columns;
    bool proving;
    const RepselRecommender *frequency;
    Mark *marks;
} Exam;

static Mark *mark_at(const Exam *exam, int problem, int column)
{
    return &exam->marks[(size_t)problem * exam->n_columns + column];
}

static void examine(const RepselProblem *problem, const char *, int index, GArray *samples,
                    void *data)
{
    const Exam *exam = data;
    for (int column = 0; column < exam->n_columns; column++) {
        g_autofree float *costs =
            repsel_recommend(column ? exam->recommenders[column - 1] : exam->frequency, problem);
        g_autofree int *precedence =
            column ? repsel_precedence_of(costs, problem->n_symbols) : NULL;
        Mark *mark = mark_at(exam, index, column);
        mark->accuracy = pairs_accuracy(samples, costs);
        GError *error = NULL;
        if (exam->proving &&
            !repsel_attempt(problem, &exam->options->prover, precedence, &mark->attempt, &error)) {
            g_prefix_error(&error, "%s: ", problem->path);
            study_fail(exam->study, error);
            return;
        }
    }
}

typedef struct {
    double count, sum, squares;
} Moments;

static void observe(Moments *moments, double value)
{
    if (!isnan(value))
        *moments =
            (Moments){moments->count + 1, moments->sum + value, moments->squares + value * value};
}

static RepselEstimate mean_of(Moments moments)
{
    double mean = moments.count ? moments.sum / moments.count : NAN;
    double variance =
        moments.count > 1 ? (moments.squares - mean * moments.sum) / (moments.count - 1) : NAN;
    return (RepselEstimate){mean, sqrt(MAX(0, variance) / MAX(moments.count, 1))};
}

static RepselScore score(const Exam *exam, int column)
{
    RepselScore score = {.problems = study_size(exam->study)};
    Moments accuracy = {}, lead = {}, effort = {};
    for (int problem = 0; problem < score.problems; problem++) {
        const Mark *own = mark_at(exam, problem, column), *base = mark_at(exam, problem, 0);
        score.solved += own->attempt.proved;
        score.curtailed += own->attempt.omitted > 0;
        score.gained += own->attempt.proved && !base->attempt.proved;
        score.lost += !own->attempt.proved && base->attempt.proved;
        if (own->attempt.proved && base->attempt.proved)
            observe(&effort, log((MAX(own->attempt.effort, 0) + 1.0) /
                                 (MAX(base->attempt.effort, 0) + 1.0)));
        observe(&accuracy, own->accuracy);
        observe(&lead, own->accuracy - base->accuracy);
    }
    RepselEstimate logs = mean_of(effort);
    score.effort = (RepselEstimate){exp(logs.mean), exp(logs.mean) * logs.error};
    score.accuracy = mean_of(accuracy);
    score.lead = mean_of(lead);
    score.paired = (int)accuracy.count;
    return score;
}

RepselScore *repsel_precedence_evaluate(const RepselStudy *study,
                                        RepselRecommender *const *recommenders, int count,
                                        bool proving, GError **error)
{
    g_autoptr(Study) opened = study_open(study, error);
    if (!opened)
        return NULL;
    g_autoptr(RepselRecommender) frequency = repsel_recommender_new("frequency", 0, NULL);
    size_t n_marks = (size_t)study_size(opened) * (count + 1);
    g_autofree Mark *marks = g_new(Mark, n_marks);
    for (size_t k = 0; k < n_marks; k++)
        marks[k] = (Mark){.accuracy = NAN};
    Exam exam = {opened, study, recommenders, count + 1, proving, frequency, marks};
    if (!study_visit(opened, !proving, examine, &exam, error))
        return NULL;
    RepselScore *scores = g_new(RepselScore, count + 1);
    for (int column = 0; column <= count; column++)
        scores[column] = score(&exam, column);
    return scores;
}
