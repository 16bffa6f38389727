#pragma once

#include "repsel.h"

extern const RepselFormat sketch_formats[];
