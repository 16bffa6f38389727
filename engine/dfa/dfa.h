/* The DFA domain: an example is a string, accepted or rejected. */
#pragma once

#include "domain.h"

extern const RepselDomain dfa_domain;
