/* The members of an event that grow with the task. Each is read into an array that it then owns. */
#pragma once

#include "recording/field.h"

extern const Codec examples_codec;    /* ints */
extern const Codec picks_codec;       /* RepselPicks */
extern const Codec members_codec;     /* RepselMembers */
extern const Codec open_holes_codec;  /* RepselOpenHoles */
extern const Codec predictions_codec; /* RepselPredictions */
