/* Weights as a safetensors file: the header's length in 8 bytes, a JSON header, raw floats. */
#pragma once

#include "nn/weights.h"

Weights *safetensors_read(GBytes *content, GError **error);
GBytes *safetensors_write(const Weights *weights);
