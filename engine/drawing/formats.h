#pragma once

#include "repsel.h"

/* The subset as CSV, PNG and SMT-LIB. */
extern const RepselFormat drawing_formats[];

/* The tones of a subset as PNG. */
enum { GREY_BLANK = 0, GREY_NOT_CHOSEN = 128, GREY_INK = 255 };
