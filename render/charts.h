#pragma once

#include "experiment.h"
#include "scene.h"

/* A row of bar charts for each Experiment: time, subset size and representativeness. */
Scene *charts_scene(const GPtrArray *experiments);
