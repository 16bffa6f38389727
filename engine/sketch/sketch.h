/* Sketches: a user's own problem, as SMT-LIB assertions with holes and a table of examples. */
#pragma once

#include "domain.h"

extern const RepselDomain sketch_domain;
