/* The Adam optimizer (Kingma and Ba, 2015), with its usual constants. */
#pragma once

#include <glib.h>

typedef struct Adam Adam;

Adam *adam_new(size_t count);
void adam_free(Adam *adam);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Adam, adam_free)

void adam_step(Adam *adam, float *values, const float *gradient, double rate);
