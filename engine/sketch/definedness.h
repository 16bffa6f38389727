/* SMT-LIB lets a solver choose the value of x/0, and so make a wrong program fit. */
#pragma once

#include <z3.h>

/* That all the assertions hold, whatever is chosen. The caller holds a reference to it. */
Z3_ast hold_and_are_defined(Z3_context context, Z3_ast_vector assertions);
