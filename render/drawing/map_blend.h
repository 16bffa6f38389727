/* Shrinks a map so that it still looks like its picture. */
#pragma once

#include "scene.h"

/* Writes a dot for each block of `shrink` by `shrink` tones. A dot shows, on the ramp, how bright
 * its block is; or a mark, if the block is among the few where that mark is thickest. */
void map_blend(const guint8 *tones, int width, int height, int shrink, Tone ramp, guint8 *dots);
