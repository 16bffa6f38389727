#pragma once

#include "repsel.h"

/* Each pixel of a picture is an example, and a program draws the picture. */
extern const RepselDomain drawing_domain;
