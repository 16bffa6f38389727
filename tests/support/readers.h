/* Every reader of untrusted input, for the fuzzer and for the tests that mutate samples. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    const char *samples; /* patterns of files that it accepts, from the top of the source tree */
    /* Reads the content, and puts what it accepts to use. Aborts if it refuses without a message,
     * or if a subset that it exports does not come back the same. */
    bool (*accepts)(GBytes *content);
} Reader;

/* Ends with an empty one. */
extern const Reader readers[];

GStrv reader_samples(const Reader *reader);
