#pragma once

#include "view.h"

extern const View drawing_view;
