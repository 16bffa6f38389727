/* The formulas that an include asks for by name. */
#pragma once

#include "precedence/tokens.h"

typedef struct Selection Selection;

/* Reads "[a, b]". The lexer's text must outlive the result. */
Selection *selection_read(Lexer *lexer, GError **error);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)

/* Whether it asks for this formula, which then counts as found. */
bool selection_admits(Selection *selection, Token name);
/* Fails, with the line that asks for it, if a formula was never found in the file at `path`. */
bool selection_check(const Selection *selection, const char *path, GError **error);
