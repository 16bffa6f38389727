/* Trains a recommender on collected attempts, or on the costs of others. */
#include <math.h>
#include <string.h>

#include "choice.h"
#include "error.h"
#include "file.h"
#include "nn/safetensors.h"
#include "precedence/course.h"
#include "precedence/imitation.h"
#include "precedence/linear.h"
#include "precedence/study.h"
#include "random.h"

enum { MOST_NODES = 100000, LINEAR_STEPS = 60 }; /* a larger problem would need gigabytes */
static constexpr double usual_held_out = 0.1;

/* What a kind of model makes of a problem, and how it learns from those. */
typedef struct {
    const char *name;
    /* May return NULL. */
    void *(*drill_new)(const RepselProblem *problem, GArray *samples, const RepselStudy *study);
    GDestroyNotify drill_free;
    GBytes *(*learn)(const Syllabus *syllabus, const RepselOptions *options,
                     const RepselTraining *training, GError **error);
} Learner;

static void *gcn_drill_new(const RepselProblem *problem, GArray *samples, const RepselStudy *study)
{
    g_autoptr(ProblemGraph) graph = problem_graph_new(problem);
    if (graph->size > MOST_NODES)
        return NULL;
    float *target =
        study->n_teachers ? imitation_target(study->teachers, study->n_teachers, problem) : NULL;
    return g_memdup2(&(Drill){g_steal_pointer(&graph), g_array_ref(samples), target},
                     sizeof(Drill));
}

static void gcn_drill_free(void *data)
{
    Drill *drill = data;
    problem_graph_free(drill->graph);
    g_array_unref(drill->samples);
    g_free(drill->target);
    g_free(drill);
}

static GBytes *learn_gcn(const Syllabus *syllabus, const RepselOptions *options,
                         const RepselTraining *training, GError **error)
{
    Course course = gcn_course(syllabus);
    return trainer_start(&course, "precedence", options, training, error);
}

static void *linear_drill_new(const RepselProblem *problem, GArray *samples, const RepselStudy *)
{
    return g_memdup2(&(LinearDrill){linear_features(problem), g_array_ref(samples)},
                     sizeof(LinearDrill));
}

static void linear_drill_free(void *data)
{
    LinearDrill *drill = data;
    g_free(drill->features);
    g_array_unref(drill->samples);
    g_free(drill);
}

static GBytes *learn_linear(const Syllabus *syllabus, const RepselOptions *options,
                            const RepselTraining *training, GError **error)
{
    if (options->model)
        return fail_null(error, REPSEL_ERROR_OPTION,
                         "the linear model always starts from zero; leave out --model");
    g_autoptr(GTimer) timer = g_timer_new();
    int steps = training->steps > 0 ? training->steps : LINEAR_STEPS;
    g_autoptr(Weights) weights = linear_fit(syllabus->taught, steps);
    weights_note(weights, "domain", "precedence");
    if (training->command)
        weights_note(weights, "command", "%s", training->command);
    double unused[LINEAR_COEFFICIENTS] = {};
    RepselProgress progress = {steps,
                               steps,
                               linear_loss(syllabus->taught, weights->values, unused),
                               linear_loss(syllabus->held_out, weights->values, unused),
                               g_timer_elapsed(timer, NULL),
                               safetensors_write(weights)};
    if (training->report)
        training->report(&progress, training->user_data);
    return progress.weights;
}

static const Learner learners[] = {
    {"gcn", gcn_drill_new, gcn_drill_free, learn_gcn},
    {"linear", linear_drill_new, linear_drill_free, learn_linear},
    {},
};

typedef struct {
    const Learner *learner;
    const RepselStudy *study;
    void **drills;     /* by problem, or NULL */
    bool *is_held_out; /* by problem */
} Intake;

/* TPTP names the versions of a problem alike up to the + or -, and they must stay together. */
static bool is_held_out(const char *name, double share)
{
    g_autofree char *family = g_path_get_basename(name);
    return (double)random_from_text(family, strcspn(family, "+-.")) < share * (double)G_MAXUINT64;
}

static void take_in(const RepselProblem *problem, const char *name, int index, GArray *samples,
                    void *data)
{
    Intake *intake = data;
    const RepselStudy *study = intake->study;
    bool held = is_held_out(name, study->held_out > 0 ? study->held_out : usual_held_out);
    intake->is_held_out[index] = held;
    if (held ? samples_differ(samples) : problem->n_symbols > 1)
        intake->drills[index] = intake->learner->drill_new(problem, samples, study);
}

GBytes *repsel_precedence_train(const RepselStudy *study, const RepselOptions *options,
                                const RepselTraining *training, GError **error)
{
    const Learner *learner = CHOICE("network", training->network, learners, error);
    bool imitated = study->n_teachers > 0;
    if (learner && imitated && learner->learn != learn_gcn)
        return fail_null(error, REPSEL_ERROR_OPTION, "only the network 'gcn' takes a teacher");
    g_autoptr(Study) opened = learner ? study_open(study, error) : NULL;
    if (!opened)
        return NULL;
    g_autofree void **drills = g_new0(void *, study_size(opened));
    g_autofree bool *held = g_new0(bool, study_size(opened));
    Intake intake = {learner, study, drills, held};
    bool read = study_visit(opened, !imitated, take_in, &intake, error);
    g_autoptr(GPtrArray) taught = g_ptr_array_new_with_free_func(learner->drill_free);
    g_autoptr(GPtrArray) held_out = g_ptr_array_new_with_free_func(learner->drill_free);
    for (int k = 0; k < study_size(opened); k++)
        if (drills[k])
            g_ptr_array_add(held[k] ? held_out : taught, drills[k]);
    if (read && taught->len == 0)
        return fail_null(
            error, REPSEL_ERROR_INPUT,
            "%s: nothing to learn from: %s any of these problems, but for those held out",
            study->list,
            imitated ? "there is no order to choose on"
                     : "the data has no two attempts that differ on");
    return read ? learner->learn(&(Syllabus){taught, held_out, imitated}, options, training, error)
                : NULL;
}
