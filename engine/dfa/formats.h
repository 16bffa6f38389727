/* The export formats of the DFA domain. */
#pragma once

#include "repsel.h"

extern const RepselFormat dfa_formats[];
