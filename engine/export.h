/* For the export formats that a domain adds. */
#pragma once

#include "repsel.h"

const char *origin_name(RepselOrigin origin);
