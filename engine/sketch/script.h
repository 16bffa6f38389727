/* An SMT-LIB file, cut down to what declares, defines and asserts. */
#pragma once

#include "repsel.h"

typedef struct {
    char *text; /* safe to give to Z3, with everything on its original line */
    int n_constants;
    RepselConstant *constants; /* as declared */
    int n_assertions;
    int *assertion_lines;
} Script;

/* As RepselDomain.resembles. */
double script_likelihood(const char *path, GBytes *content);

/* Fails, naming the line, on anything that Z3 or repsel cannot take. */
Script *script_read(GBytes *content, GError **error);
void script_free(Script *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Script, script_free)
