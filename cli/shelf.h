/* The samples and lessons that are built into the programs. */
#pragma once

#include <glib.h>

/* The paths, as in the source tree and in its order, of the files in a folder such as "samples". */
GStrv shelf_list(const char *folder);
/* The content of a file such as "samples/planets.txt"; NULL if there is none. */
GBytes *shelf_read(const char *path);
/* The content of a file, which is the built-in one only if there is no other of that name. */
GBytes *shelf_or_file_read(const char *path, GError **error);
