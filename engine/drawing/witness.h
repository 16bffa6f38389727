/* Proofs in the space "any". It can draw every picture, so only the whole is representative. */
#pragma once

#include "domain.h"

/* A witness changes one pixel outside the subset or, if `thorough`, every one. */
Checker *any_checker_new(const RepselPicture *picture, bool thorough);
