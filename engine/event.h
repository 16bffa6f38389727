#pragma once

#include "repsel.h"

RepselEvent *event_new(RepselEventKind kind);
