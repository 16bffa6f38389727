/* Labelled strings as the text of a file, which the reader gives back. */
#pragma once

#include "dfa/corpus.h"

/* One row, without the end of its line. */
void append_row(GString *text, const Corpus *corpus, const Dialect *dialect, int example);
GBytes *write_strings(const Corpus *corpus, const Dialect *dialect, const int *examples, int count);
