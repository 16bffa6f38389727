/* The committee network as a Predictor. */
#pragma once

#include "dfa/corpus.h"
#include "domain.h"

Predictor *dfa_predictor_new(const Corpus *corpus, const Weights *weights, GError **error);
