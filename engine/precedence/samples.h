/* Collected attempts, as JSON Lines. Each line stands alone, so files combine by concatenation. */
#pragma once

#include "repsel.h"

typedef struct {
    const char *digest;  /* of the problem's symbols, which the precedence numbers */
    const char *setting; /* the prover and its limit: only attempts that share it compare */
    const char *batch;   /* how the precedence was drawn */
    int run;             /* its number in that batch */
    const char *status;
    bool proved;
    int effort; /* this and `work` are as in RepselAttempt */
    int n_symbols;
    int *precedence;
    int work;
} Sample;

/* GArrays of Samples by the name of their problem, in a fixed order and without repeats. */
typedef GHashTable Samples;

Samples *samples_new(void);
/* Reads a file, which may be gzipped. A line that was cut short is passed over if it is the last,
 * or was so before files were concatenated. */
bool samples_load(Samples *samples, const char *path, GError **error);
/* Never NULL. */
GArray *samples_of(Samples *samples, const char *problem);
/* Takes over the sample, and drops it if it is a repeat. */
void samples_insert(GArray *array, Sample sample);

extern const char samples_header[];
char *sample_line(const char *problem, const Sample *sample);
/* Whether the text is the start of one of those two, but not the whole. */
bool sample_line_is_torn(const char *line);

/* Interned, as a Sample's strings are, so that they compare as pointers. */
const char *digest_symbols(const RepselProblem *problem);
/* Fails unless they were all collected on the problem as it is now. */
bool samples_check(const GArray *samples, const RepselProblem *problem, GError **error);
/* Below 0 if `a` did better, above 0 if `b` did, and 0 for a tie. Any proof beats a failure. */
int sample_compare(const Sample *a, const Sample *b);
static inline bool sample_is_random(const Sample *sample)
{
    return g_str_has_prefix(sample->batch, "random/");
}
/* Whether any two of one setting did differently. */
bool samples_differ(const GArray *samples);
