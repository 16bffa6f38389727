/* A file that grows by whole lines, so that a kill can cost at most the line being written. */
#pragma once

#include "precedence/samples.h"

typedef struct Journal Journal;

/* Adds to `samples` what the file holds already. Only one journal at a time can have a file. */
Journal *journal_open(const char *path, Samples *samples, GError **error);
void journal_close(Journal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, journal_close)

bool journal_add(Journal *journal, const char *line, GError **error);
