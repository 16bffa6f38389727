/* A DFA in sentences, since a table makes no sense read aloud. */
#pragma once

#include "repsel.h"

/* A line for its size, and one for each state. */
char *automaton_in_words(const RepselEvent *program);
