#pragma once

#include "repsel.h"

enum { PICTURE_MAX_SIDE = 1024 };

/* Reads a PNG as ink and blank, by the rules in docs/drawings.md. `reading` receives a description
 * of how it was read. */
RepselPicture *picture_import(GBytes *content, const RepselOptions *options, char **reading,
                              GError **error);
