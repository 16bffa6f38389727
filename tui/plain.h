/* The explorer for screen readers and pipes: lines of text, and no curses. */
#pragma once

#include "console.h"
#include "options.h"

/* On a terminal it asks which step to print next; otherwise it prints them all. */
ExitCode plain_explore(const Arguments *arguments);
