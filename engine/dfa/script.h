/* An SMT-LIB 2 script whose models are the DFAs that fit the subset. */
#pragma once

#include "repsel.h"

GBytes *write_script(const RepselState *state);
