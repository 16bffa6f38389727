#pragma once

#include "repsel.h"

/* The subset as CSV and as PNG. */
extern const RepselFormat drawing_formats[];
