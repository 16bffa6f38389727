#include "sketch/parity.h"

bool parity_makes_rows_alike(Prover *prover, const Filling *solution, const bool *fixed)
{
    return false;
}
