/* One line of relations, in each of the forms. */
#pragma once

#include "ordering/relations.h"

/* An example by name: `left < right` has this output. */
typedef struct {
    const char *left, *right;
    bool output;
    int line;
} Statement;

typedef struct {
    GArray *list;        /* of Statements */
    GStringChunk *names; /* each once, so that equal names are equal pointers */
} Statements;

Statements *statements_new(void);
void statements_free(Statements *statements);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Statements, statements_free)

/* Appends what the text states and returns NULL, or appends nothing and returns why not. */
const char *syntax_parse(Form form, const char *text, int line, Statements *statements);

/* Appends a name so that syntax_parse gives it back. */
void syntax_append_name(GString *text, Form form, const char *name);
