/* A TPTP file as a flat list of formulas, with its includes put in their places. */
#pragma once

#include "precedence/tokens.h"

typedef struct {
    const char *path; /* of the file that it stands in */
    bool is_fof;
    Token role;
    Lexer formula; /* at the first token; a comma or a bracket follows the last */
    const char *formula_end;
} Statement;

typedef struct {
    GArray *statements;
    bool has_fof;
    GPtrArray *paths, *contents; /* which the statements point into */
    bool has_selection;          /* an include takes only some formulas */
} Source;

/* An include is sought beside the file that names it, in $TPTP, and in the folders above it. */
Source *source_read(const char *path, GBytes *content, GError **error);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* The statements as a prover takes them: the first on line 1, and so on, with no comments,
 * annotations or needless quotes. */
GBytes *source_text(const Source *source);
