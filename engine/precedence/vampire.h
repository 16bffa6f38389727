/* The E prover. */
#pragma once

#include "precedence/prover.h"

extern const ProverKind vampire_prover;
