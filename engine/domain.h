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
    int reach; /* as in RepselPlan */
    void (*observe)(Predictor *self, int example);
    /* Appends a RepselPrediction for each example that may have changed since the last call: at
     * the first call, for all of them. */
    void (*update)(Predictor *self, GArray *predictions);
    void (*free)(Predictor *self);
};

/* Searches one space for a program that fits the examples given so far. */
typedef struct Synthesizer Synthesizer;
struct Synthesizer {
    void (*constrain)(Synthesizer *self, int example);
    /* On ANSWER_FOUND the caller owns `*program`. */
    Answer (*solve)(Synthesizer *self, const Budget *budget, void **program, GError **error);
    void (*free)(Synthesizer *self);
};

/* A set of programs to search. */
typedef struct {
    const char *name;
    const void *bounds; /* the domain's own */
} NamedSpace;

struct RepselDomain {
    RepselTerms terms;

    /* Input. `read` fills in the task's reading, examples and data. */
    bool (*recognizes)(const char *path, GBytes *content);
    bool (*read)(RepselTask *task, GBytes *content, const RepselOptions *options, GError **error);
    void (*free_data)(void *data);
    char *(*describe)(const RepselTask *task, int example);
    cJSON *(*input_json)(const RepselTask *task, int example);

    /* Selection */
    const char *fastest_method; /* what "auto" stands for */
    double threshold, fraction; /* the defaults of these options */
    GBytes *(*built_in_model)(void);
    /* The weights must outlive the predictor. Fails if they are not this domain's network. */
    Predictor *(*predictor_new)(const RepselTask *task, const Weights *weights, GError **error);
    /* Marks the examples that h1 takes. */
    void (*heuristic)(const RepselTask *task, bool *taken);

    /* Synthesis. The first space is the default, and the list ends with an empty one. */
    const NamedSpace *spaces;
    int patience; /* the option's default */
    /* Why the space plainly holds no program for the task; NULL if it takes a search to tell. */
    char *(*rule_out)(const RepselTask *task, const void *space);
    Synthesizer *(*synthesizer_new)(const RepselTask *task, const void *space,
                                    const RepselOptions *options, GError **error);

    /* Programs. `evaluate` gives every example's output, and shares no code with the encoding. */
    void (*evaluate)(const RepselTask *task, const void *program, bool *outputs);
    char *(*program_text)(const void *program);
    cJSON *(*program_json)(const void *program);
    void (*free_program)(void *program);

    /* Export formats beyond those of every domain, ending with an empty one. */
    const RepselFormat *formats;

    /* Random tasks, as the content of an input file, and training on them. */
    const char *extension;
    GBytes *(*generate)(const void *space, GRand *random);
    const Course *courses; /* the default first, and an empty one last */
};

/* The domain that `name` names; the first if it is NULL. */
const RepselDomain *domain_find(const char *name, GError **error);
/* The domain that an input looks like. */
const RepselDomain *domain_recognize(const char *path, GBytes *content, GError **error);
/* The weights in the file at `path`, or the built-in ones if it is NULL. */
Weights *domain_load_model(const RepselDomain *domain, const char *path, GError **error);
