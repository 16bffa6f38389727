/* A whole file of relations: its form, and which lines are comments, titles or a header. */
#pragma once

#include "ordering/syntax.h"

#define SIGNED_HEADER "left,relation,right"

typedef struct {
    Style style;
    Statements *statements;
    int first_line; /* of the relations, if a title or header stands above them; else 0 */
} Document;

/* If the file is a subset, `task` is what it was taken from; else NULL. */
Document *document_read(GBytes *content, const Ordering *task, GError **error);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* How much the content looks like relations, from 0 to 1. */
double document_likelihood(GBytes *content);
