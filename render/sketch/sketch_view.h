#pragma once

#include "view.h"

extern const View sketch_view;
