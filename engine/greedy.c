/* A pick changes only the predictions near it, so the examples stand in a tournament: node k holds
 * the least probable example under it, its children are 2k and 2k + 1, and a change replays only
 * the matches that it can alter. */
#include "greedy.h"

#include <math.h>

#define OUT_OF_PLAY INFINITY
#define AWAITING_UPDATE 2.0F /* loses to every probability */

enum { MATCHES_A_CHANGE = 8 }; /* roughly, so after many changes it is quicker to play all */

struct Greedy {
    Predictor *predictor;
    const bool *outputs;
    int leaves;         /* a power of two; example e is node leaves + e */
    float *probability; /* by example, as it stands in the tournament */
    float *predicted;   /* the same, for those out of play too */
    int *winner;        /* by node */
    bool stale;
    GArray *changes; /* not yet handed over: one for an example, however often it changes */
    guint *place;    /* by example: where in `changes` it last stood */
    float *reported; /* the p_true last handed over, by example */
};

static int play(const Greedy *greedy, size_t node)
{
    int left = greedy->winner[2 * node], right = greedy->winner[2 * node + 1];
    return greedy->probability[right] < greedy->probability[left] ? right : left;
}

static void set_probability(Greedy *greedy, int example, float probability)
{
    greedy->probability[example] = probability;
    for (size_t node = (size_t)(greedy->leaves + example) / 2; node > 0; node /= 2) {
        int winner = play(greedy, node);
        if (winner == greedy->winner[node] && winner != example)
            break;
        greedy->winner[node] = winner;
    }
}

static void play_all(Greedy *greedy)
{
    for (int node = greedy->leaves - 1; node > 0; node--)
        greedy->winner[node] = play(greedy, node);
}

Greedy *greedy_new(Predictor *predictor, const bool *outputs, int n_examples)
{
    int leaves = 1 << g_bit_storage(MAX(n_examples - 1, 1));
    Greedy *greedy = g_new(Greedy, 1);
    *greedy = (Greedy){.predictor = predictor,
                       .outputs = outputs,
                       .leaves = leaves,
                       .probability = g_new0(float, leaves),
                       .predicted = g_new0(float, n_examples),
                       .winner = g_new0(int, 2 * (size_t)leaves),
                       .stale = true,
                       .reported = g_new(float, n_examples),
                       .place = g_new0(guint, n_examples),
                       .changes = g_array_new(FALSE, FALSE, sizeof(RepselPrediction))};
    for (int e = 0; e < leaves; e++) {
        greedy->probability[e] = e < n_examples ? 0 : OUT_OF_PLAY;
        greedy->winner[leaves + e] = e;
    }
    for (int e = 0; e < n_examples; e++)
        greedy->reported[e] = INFINITY;
    play_all(greedy);
    return greedy;
}

void greedy_free(Greedy *greedy)
{
    greedy->predictor->free(greedy->predictor);
    g_array_unref(greedy->changes);
    g_free(greedy->probability);
    g_free(greedy->predicted);
    g_free(greedy->winner);
    g_free(greedy->place);
    g_free(greedy->reported);
    g_free(greedy);
}

void greedy_observe(Greedy *greedy, int example)
{
    set_probability(greedy, example, OUT_OF_PLAY);
    greedy->predictor->observe(greedy->predictor, example);
    greedy->stale = true;
}

void greedy_withhold(Greedy *greedy, int example, bool withheld)
{
    set_probability(greedy, example, withheld ? OUT_OF_PLAY : greedy->predicted[example]);
}

void greedy_refresh(Greedy *greedy)
{
    if (!greedy->stale)
        return;
    greedy->stale = false;
    guint kept = greedy->changes->len;
    greedy->predictor->update(greedy->predictor, greedy->changes);
    RepselPrediction *changes = (RepselPrediction *)greedy->changes->data;
    bool sweeping = greedy->changes->len - kept > (guint)greedy->leaves / MATCHES_A_CHANGE;
    for (guint k = kept; k < greedy->changes->len; k++) {
        RepselPrediction change = changes[k];
        guint *place = &greedy->place[change.example];
        if (*place >= kept || changes[*place].example != change.example)
            *place = kept++;
        changes[*place] = change;
        float right = greedy->outputs[change.example] ? change.p_true : 1 - change.p_true;
        greedy->predicted[change.example] = right;
        if (greedy->probability[change.example] == OUT_OF_PLAY)
            continue;
        if (sweeping)
            greedy->probability[change.example] = right;
        else
            set_probability(greedy, change.example, right);
    }
    if (sweeping)
        play_all(greedy);
    g_array_set_size(greedy->changes, kept);
}

int greedy_next(Greedy *greedy)
{
    greedy_refresh(greedy);
    int example = greedy->winner[1];
    return greedy->probability[example] == OUT_OF_PLAY ? -1 : example;
}

int greedy_next_apart(Greedy *greedy, double threshold, float *probability)
{
    const Predictor *predictor = greedy->predictor;
    while (predictor->is_current && greedy->probability[greedy->winner[1]] < MIN(threshold, 1)) {
        int example = greedy->winner[1];
        *probability = greedy->probability[example];
        if (predictor->is_current(predictor, example))
            return example;
        set_probability(greedy, example, AWAITING_UPDATE);
    }
    return -1;
}

float greedy_probability(Greedy *greedy, int example)
{
    greedy_refresh(greedy);
    return greedy->predicted[example];
}

float greedy_least(Greedy *greedy)
{
    int example = greedy_next(greedy);
    return example < 0 ? 1 : greedy->probability[example];
}

RepselPrediction *greedy_take_changes(Greedy *greedy, float tolerance, int *count)
{
    greedy_refresh(greedy);
    RepselPrediction *changes = (RepselPrediction *)greedy->changes->data;
    *count = 0;
    for (guint k = 0; k < greedy->changes->len; k++) {
        RepselPrediction change = changes[k];
        bool certain = change.p_true == 0 || change.p_true == 1;
        if (certain || fabsf(change.p_true - greedy->reported[change.example]) >= tolerance) {
            greedy->reported[change.example] = change.p_true;
            changes[(*count)++] = change;
        }
    }
    changes = g_memdup2(changes, *count * sizeof *changes);
    g_array_set_size(greedy->changes, 0);
    return changes;
}
