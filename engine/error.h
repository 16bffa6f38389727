#pragma once

#include "repsel.h"

/* Sets a REPSEL_ERROR. Returns false, so that a failing branch is one statement. */
#define fail(error, code, ...) (g_set_error(error, REPSEL_ERROR, code, __VA_ARGS__), false)
/* The same for a function that returns a pointer. */
#define fail_null(error, code, ...) (g_set_error(error, REPSEL_ERROR, code, __VA_ARGS__), NULL)
