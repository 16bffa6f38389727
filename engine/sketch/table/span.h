/* Text that stays where it is in the file. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct {
    const char *at; /* UTF-8, with no NUL to end it */
    size_t length;
} Span;

static inline Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

static inline bool span_starts(Span span, const char *prefix)
{
    return span.length >= strlen(prefix) && memcmp(span.at, prefix, strlen(prefix)) == 0;
}

/* In any letter case. */
static inline bool span_is(Span span, const char *word)
{
    return span.length == strlen(word) && g_ascii_strncasecmp(span.at, word, span.length) == 0;
}

/* Without spaces of any kind, or what cannot be seen, at either end. */
Span span_trim(Span span);
/* On one line, and safe to print. */
char *span_plain(Span span);
/* The same, cut short and between quotes, for a message. */
char *span_quote(Span span);
