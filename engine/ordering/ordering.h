/* Orderings: each example answers "a < b?", and a program is a total order of the items. */
#pragma once

#include "domain.h"

extern const RepselDomain ordering_domain;
