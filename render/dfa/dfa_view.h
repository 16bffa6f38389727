#pragma once

#include "view.h"

extern const View dfa_view;
