#pragma once

#include "sketch/value.h"

/* What a program must do beyond fitting some rows. With both NULL, nothing. */
typedef struct {
    const int *fails;     /* this row */
    const Value *differs; /* from this value, in the hole that is the constant below */
    int constant;
} Goal;
