#include "dfa/network.h"

#include <math.h>
#include <string.h>

#include "dfa/automaton.h"

enum { STAGES_PER_DOUBLING = 6, MOST_BITS = 12 };

void dfa_network_declare(Weights *weights, GRand *random)
{
    mlp_declare(weights, "committee", (const int[]){NETWORK_INPUTS, 32, 16, 1, 0}, random);
}

Mlp *dfa_network_new(const Weights *weights, GError **error)
{
    return mlp_new(weights, "committee", NETWORK_INPUTS, 1, error);
}

int subset_stage(int n_chosen)
{
    return (int)(STAGES_PER_DOUBLING * log2(n_chosen + 1));
}

/* Lengths count in bits, up to the most that training shows, so that one network serves any
 * alphabet and length. The result lies in 0..2. */
static float measure(int length, int bits_per_symbol)
{
    return (float)MIN(MIN(length, MOST_BITS) * bits_per_symbol, MOST_BITS) * (2.0F / MOST_BITS);
}

void dfa_network_input(const Corpus *corpus, int example, const Committee *committee, int stage,
                       float *input)
{
    const RepselStrings *strings = &corpus->strings;
    int bits = strings_symbol_bits(strings);
    int length = string_at(strings, example).length;
    memset(input, 0, NETWORK_INPUTS * sizeof(float));
    input[0] = corpus->accepted[example] ? 1 : -1;
    input[1] = measure(length, bits) - 1;
    input[2] = (float)stage / STAGES_PER_DOUBLING - 5;
    for (int side = 0; side < SIDES; side++) {
        const RepselNeighbours *neighbours = &committee->side[side];
        float *seat = input + QUERY_INPUTS + side * REPSEL_NEIGHBOURS * SEAT_INPUTS;
        for (int k = 0; k < neighbours->count; k++, seat += SEAT_INPUTS) {
            int neighbour = neighbours->examples[k];
            /* Arithmetic, since a branch on these would be a toss-up. */
            int agrees = 1 - 2 * (corpus->accepted[neighbour] ^ corpus->accepted[example]);
            int same_parity = ~(string_at(strings, neighbour).length ^ length) & 1;
            seat[0] = (float)agrees;
            seat[1] = measure(neighbours->shared[k], bits);
            seat[2] = seat[0] * seat[1];
            seat[3] = (float)(agrees * same_parity);
        }
    }
}
