#pragma once

#include "view.h"

extern const View ordering_view;
