/* For the export formats that a domain adds. */
#pragma once

#include "repsel.h"

enum { RESULT_VERSION = 1 };

const char *origin_name(RepselOrigin origin);
