#pragma once

#include <glib.h>

enum { FILE_MAX_MIB = 256 };

/* The whole content of a file, or of standard input for "-". An empty file is an error. */
GBytes *file_read(const char *path, GError **error);

/* Puts the file's name before the message of an error. */
void file_blame(const char *path, GError **error);
