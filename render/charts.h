#pragma once

#include "experiment.h"

/* An SVG with a row of bar charts for each Experiment: time, subset size and representativeness. */
char *charts_svg(const GPtrArray *experiments);
