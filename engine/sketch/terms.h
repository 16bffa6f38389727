/* Taking Z3's terms apart. Nothing here holds a reference. */
#pragma once

#include <z3.h>

#include "repsel.h"

int term_count(Z3_context context, Z3_ast term);
Z3_ast term_operand(Z3_context context, Z3_ast term, int i);
Z3_func_decl term_operator(Z3_context context, Z3_ast term);
Z3_decl_kind term_kind(Z3_context context, Z3_ast term);
/* For a term of one of the four sorts. */
RepselSort term_sort(Z3_context context, Z3_ast term);
/* Z3 4.8 has no kind for it. */
bool term_is_abs(Z3_context context, Z3_ast term);

/* The distinct terms within one, each after its operands, but for those that are keys of `done`. */
GPtrArray *terms_within(Z3_context context, Z3_ast root, GHashTable *done);
