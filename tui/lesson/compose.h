#pragma once

#include "stage.h"

/* The slide of a prepared page, at the page's step. Fails, naming the line, if the runs lack
 * something that the page asks for or belie something that it expects. A page that needs a prover,
 * when there is none, just says so. */
Slide *compose_slide(const Stage *stage, const Page *page, GError **error);
