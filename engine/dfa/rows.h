/* A file's rows, told from its titles, header and comments. */
#pragma once

#include "dfa/dialect.h"

typedef struct {
    Dialect dialect;
    GArray *labelled; /* of Rows */
    int n_unlabelled;
    int n_titles;  /* lines above the data that are no header */
    int announced; /* how many rows the header promises; -1 if it does not say */
} Rows;

/* `usual` is as for guess_dialect. */
Rows *rows_read(GBytes *content, const Dialect *usual, GError **error);
void rows_free(Rows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rows, rows_free)
