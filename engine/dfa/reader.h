/* Reading labelled strings, as in RepselDomain. The task's data is a Corpus. */
#pragma once

#include "repsel.h"

double strings_resemble(const char *path, GBytes *content);
bool strings_read(RepselTask *task, GBytes *content, const RepselOptions *options, GError **error);
bool strings_read_subset(const RepselTask *task, GBytes *content, GArray *examples, GError **error);
