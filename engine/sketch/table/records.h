/* Walks through the records of a table, allocating nothing for each. */
#pragma once

#include <csv.h>

#include "sketch/table/span.h"

#define MOST_COLUMNS 4096

/* Where a record starts. */
typedef struct {
    int offset, line;
} Place;

typedef struct {
    Place place;
    Span text;         /* as in the file, with its line end */
    const char *fault; /* why it has no cells; or NULL */
    int n_cells;
    int n_filled; /* up to the last that is not empty */
    Span *cells;  /* unquoted and trimmed */
} Record;

typedef struct {
    Record record; /* lasts until the next is read */
    Span content;
    char separator; /* a space stands for any run of them */
    Place next;
    struct csv_parser parser;
    GString *unquoted;
    bool closed; /* the parser has come to the end of the record */
} Records;

/* The content must be UTF-8, and outlive it. */
Records *records_new(GBytes *content, char separator, Place first);
void records_free(Records *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Records, records_free)

/* Passes over records whose cells are all empty. NULL follows the last. */
const Record *records_next(Records *records);
