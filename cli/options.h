/* The options of both programs. One table drives parsing and --help, and a test holds the man
 * pages against it. */
#pragma once

#include "repsel.h"

/* As they were typed; NULL or 0 if they were not. */
typedef struct {
    const char *kind, *steps, *layer, *theme, *size;
    int scale;
} FigureArguments;

typedef struct {
    RepselProver prover;
    int runs;
    int shard[2]; /* K and N */
    double spread, held_out;
    GPtrArray *models;
    const char *order;
    bool pairs_only, proof;
} PrecedenceArguments;

typedef struct {
    RepselOptions engine;
    PrecedenceArguments precedence;
    FigureArguments figure;
    bool json, paint, challenge, help, version;
    bool plain;
    bool new_run; /* the command or an option says how to run, so a recording is only an input */
    const char *record;
    GPtrArray *outputs;  /* of -o */
    GPtrArray *programs; /* of --program */
    int count, steps, jobs;
    const char *network, *subset;
    GPtrArray *operands;
    GBytes *content; /* of the first operand, if that has been read already */
} Arguments;

/* Who takes an option. */
typedef enum {
    FOR_SELECT = 1 << 0,
    FOR_SOLVE = 1 << 1,
    FOR_GENERATE = 1 << 2,
    FOR_TRAIN = 1 << 3,
    FOR_EXPLORER = 1 << 4,
    FOR_CHECK = 1 << 5,
    FOR_COMPARE = 1 << 6,
    FOR_BENCH = 1 << 7,
    FOR_RENDER = 1 << 8,
    FOR_LESSON = 1 << 9,
    FOR_RECOMMEND = 1 << 10,
    FOR_PROVE = 1 << 11,
    FOR_COLLECT = 1 << 12,
    FOR_LEARN = 1 << 13, /* precedence train */
    FOR_EVALUATE = 1 << 14,
    FOR_RACE = 1 << 15,
} Audience;

typedef struct Option Option;
struct Option {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* what to call it; NULL for a flag */
    const char *help;
    Audience audience;
    bool (*store)(const Option *option, const char *text, void *field, GError **error);
    size_t field; /* its offset in Arguments */
};

/* Ends with an empty row. */
extern const Option option_table[];

/* Parses everything after argv[0]. The result points into `argv`. */
Arguments *arguments_parse(int argc, char **argv, Audience audience, GError **error);
void arguments_free(Arguments *arguments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arguments, arguments_free)

/* Sets a REPSEL_ERROR_OPTION, and returns false. */
bool options_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

void options_print_help(Audience audience);

/* Which of the extensions, a list that NULL ends, the path has in any letter case; else -1. */
int extension_among(const char *path, const char *const *extensions, GError **error);
