/* The first line of a recording: its input, and the options of its run. */
#pragma once

#include "json.h"

#define RECORDING_FORMAT "repsel-run"

cJSON *header_write(const RepselTask *task, const RepselOptions *options);
/* Fills in the recording's task and options. */
bool header_read(const cJSON *header, RepselRecording *recording, GError **error);
