/* Small things that every piece of writing needs. */
#pragma once

#include <glib.h>

/* Valid UTF-8 that does nothing to a terminal: anything unprintable becomes a question mark. */
char *text_printable(const char *text);

/* The columns that printable text takes. */
int text_width(const char *text);
int text_char_width(gunichar character);
/* Printable text that takes at most `width` columns, with an ellipsis where the end was cut. */
char *text_shorten(const char *text, int width);

/* Takes over the text, as the content of a file. */
GBytes *text_to_bytes(char *text);

/* Short phrases come by value, so that they can stand in a list of arguments. */
typedef struct {
    char text[64];
} Phrase;

/* "1 pixel", "2 pixels" */
Phrase phrase_count(int count, const char *noun);
/* "3%". Never rounds to 0% or 100%, which would claim a certainty. */
Phrase phrase_percent(double probability);
/* "3,628,800", or "2.4e+18" past a trillion */
Phrase phrase_number(double number);
/* "0.4 ms", "12 ms", "1.3 s" */
Phrase phrase_seconds(double seconds);
