/* What the run loop needs from a kind of synthesis problem. A domain is a folder that fills in a
 * RepselDomain, and a line in the list in domain.c. Examples are numbered from 0, and every output
 * is true or false. A program is whatever the domain likes; the loop only hands it back. */
#pragma once

#include "budget.h"
#include "choice.h"
#include "json.h"
#include "nn/trainer.h"
#include "repsel.h"

/* Estimates each example's output from the subset: the paper's anticipation probability. */
typedef struct Predictor Predictor;
struct Predictor {
    void (*observe)(Predictor *self, int example);
    /* Appends a RepselPrediction for each example that may have changed since the last call: at
     * the first call, for all of them. */
    void (*update)(Predictor *self, GArray *predictions);
    void (*free)(Predictor *self);
    int reach;       /* as in RepselPlan */
    double programs; /* a counter keeps here how many fit the subset, as of the last update */
    /* Optional: whether nothing observed since the last update bears on the example. */
    bool (*is_current)(const Predictor *self, int example);
};

/* The p_true of a counter. It is 0 or 1 only if the programs are unanimous, however many they are.
 */
static inline float exact_share(double programs, bool any_true, bool any_false, double n_true)
{
    return !any_false ? 1 : !any_true ? 0 : (float)CLAMP(n_true / programs, 1e-6, 1 - 1e-6);
}

/* Searches one space for a program that fits the examples given so far. */
typedef struct Synthesizer Synthesizer;
struct Synthesizer {
    void (*constrain)(Synthesizer *self, int example);
    /* On ANSWER_FOUND the caller owns `*program`. */
    Answer (*solve)(Synthesizer *self, const Budget *budget, void **program, GError **error);
    void (*free)(Synthesizer *self);
    /* Optional, for when time has run out: a program that fits every example of the task, though it
     * may not be the best. NULL if there is none to hand. */
    void *(*settle)(Synthesizer *self);
};

/* Draws programs that fit the examples given so far, as varied as it can make them. */
typedef struct Sampler Sampler;
struct Sampler {
    void (*constrain)(Sampler *self, int example);
    /* On ANSWER_FOUND the caller owns `*program`. */
    Answer (*draw)(Sampler *self, GRand *random, const Budget *budget, void **program,
                   GError **error);
    void (*free)(Sampler *self);
};

/* Decides what a subset implies about the other examples. The subset starts empty. */
typedef struct Checker Checker;
enum { ANY_EXAMPLE = -1 };
struct Checker {
    void (*set)(Checker *self, int example, bool chosen);
    /* Searches the space for a program that fits the subset and gets `suspect` wrong, which is
     * ANY_EXAMPLE or one outside the subset. `program` may be NULL. The budget has no conflicts. */
    Answer (*find_witness)(Checker *self, int suspect, const Budget *budget, void **program,
                           GError **error);
    void (*free)(Checker *self);
    const char *scope; /* as in RepselEvent; set by the time find_witness has an answer */
    bool is_vacuous;   /* optional: find_witness has found that no program even fits the subset */
    /* Optional, once a subset has been proved representative: fills in the event's open holes. */
    void (*report_holes)(const Checker *self, RepselEvent *event);
};

/* How a run goes about a space. */
typedef struct {
    const char *fastest_method; /* what "auto" stands for */
    double threshold;           /* the option's default */
    GBytes *(*built_in_model)(void);
    const char *const *solvers; /* the default first, and NULL last; options name one of them */
    /* The space has a program for any outputs at all. No example then implies another, so CEGIS
     * and proofs would never end if they added mistakes one at a time. */
    bool universal;
    const char *const *narrower; /* if so, the spaces that are not: narrowest first, NULL last */
} Approach;

/* A set of programs to search. */
typedef struct {
    const char *name;
    const void *bounds; /* the domain's own */
    const char *wider;  /* the name of a space that contains it; may be NULL */
    const Approach *approach;
} NamedSpace;

/* No later domain is asked about an input once one has bid this much. */
#define BID_SURE 0.95

struct RepselDomain {
    RepselTerms terms;

    /* Input. `resembles` gives 0 for no, up to 1 for certain, and the highest bidder reads. `read`
     * fills in the task's reading, examples, data and contradiction. */
    const char *second_file; /* what it is, if there is one; `read` then names the file at fault */
    double (*resembles)(const char *path, GBytes *content);
    bool (*read)(RepselTask *task, GBytes *content, const RepselOptions *options, GError **error);
    /* Appends, as ints, the examples that a subset in one of the domain's own formats names. */
    bool (*read_subset)(const RepselTask *task, GBytes *content, GArray *examples, GError **error);
    void (*free_data)(void *data);
    char *(*describe)(const RepselTask *task, int example);
    /* As JSON, in the form that json_print gives. A result may hold a million of these. */
    void (*append_input)(GString *json, const RepselTask *task, int example);
    /* Optional: the example with that input, or -1, without a look at every other. */
    int (*find_input)(const RepselTask *task, const cJSON *input);
    /* Optional: adds what the examples hold, if `describe` does not tell all of it. */
    void (*digest)(const RepselTask *task, GChecksum *checksum);

    /* Selection */
    double fraction; /* the option's default */
    /* The weights must outlive the predictor. Fails if they are not this domain's network, or with
     * REPSEL_ERROR_LIMIT if the task is too large for it. */
    Predictor *(*predictor_new)(const RepselTask *task, const Weights *weights, GError **error);
    /* The exact oracle of the paper's Algorithm 1. Fails with REPSEL_ERROR_LIMIT if the space is
     * too large to count. */
    Predictor *(*counter_new)(const RepselTask *task, const void *space,
                              const RepselOptions *options, GError **error);
    /* Optional, for the committee, which otherwise makes do with the checker's witnesses. */
    Sampler *(*sampler_new)(const RepselTask *task, const void *space, const RepselOptions *options,
                            GError **error);
    const char *heuristic_name; /* another name for h1, such as "hasse"; may be NULL */
    /* Marks the examples that h1 takes. */
    void (*heuristic)(const RepselTask *task, bool *taken);

    /* Synthesis. The first space is the default, and the list ends with an empty one. */
    const NamedSpace *spaces;
    int patience; /* the defaults of these options */
    double timeout;
    double trial_timeout; /* in a comparison, if some methods may never finish */
    const char *counterexample;
    /* Why the space plainly holds no program for the task; NULL if it takes a search to tell. */
    char *(*rule_out)(const RepselTask *task, const void *space); /* optional */
    /* Optional, when no program fits the subset: fills in the reason, conflict and suspects. */
    void (*explain)(const RepselState *state, const RepselOptions *options, const Budget *budget,
                    RepselEvent *end);
    Synthesizer *(*synthesizer_new)(const RepselTask *task, const void *space,
                                    const RepselOptions *options, GError **error);
    Checker *(*checker_new)(const RepselTask *task, const void *space, const RepselOptions *options,
                            GError **error);

    /* Programs. `evaluate` gives every example's output, and shares no code with the encoding. */
    void (*evaluate)(const RepselTask *task, const void *program, bool *outputs);
    char *(*program_text)(const RepselTask *task, const void *program);
    cJSON *(*program_json)(const RepselTask *task, const void *program);
    /* Whether JSON from a file has the form that program_json gives, which views rely on. */
    bool (*is_program)(const RepselTask *task, const cJSON *json);
    int (*cost)(const void *program); /* optional */
    void (*free_program)(void *program);

    void (*add_findings)(const RepselState *state, cJSON *result); /* optional: to a JSON result */
    /* Export formats beyond those of every domain, ending with an empty one. A ".txt" subset is
     * taken to be in the input's own format, and also answers to the input's extension. The
     * first format answers to that of a second file. */
    const RepselFormat *formats;

    /* Random tasks, as the content of an input file, and training on them. Optional. */
    const char *extension;
    const char *generated_space; /* the default; NULL for the first */
    GBytes *(*generate)(const void *space, const RepselOptions *options, GRand *random);
    const Course *courses; /* the default first, and an empty one last */
};

/* The domain that `name` names; the first if it is NULL. */
const RepselDomain *domain_find(const char *name, GError **error);
/* The domain that an input looks like. */
const RepselDomain *domain_recognize(const char *path, GBytes *content, GError **error);
/* The space that the options name, or else the first that their solver can search. */
const NamedSpace *domain_find_space(const RepselDomain *domain, const RepselOptions *options,
                                    GError **error);
/* The weights in the file at `path`, or the space's built-in ones if it is NULL. */
Weights *space_load_model(const NamedSpace *space, const char *path, GError **error);
