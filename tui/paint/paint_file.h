/* A painted picture as a task and as a file. */
#pragma once

#include "repsel.h"

/* A task of exactly these pixels. */
RepselTask *paint_file_task(const RepselPicture *picture, GError **error);

/* A sentence on the options that reading the picture's PNG needs, after a space; mostly "". */
const char *paint_file_caveat(const RepselPicture *picture);

/* Saves to a new temporary file, when there is no way to ask. Returns its path. */
char *paint_file_rescue(const RepselPicture *picture, GError **error);
