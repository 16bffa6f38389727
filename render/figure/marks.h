/* The items of a scene that are not text, painted. */
#pragma once

#include "canvas.h"

void mark_map(const Canvas *canvas, const Item *item);
void mark_curve(const Canvas *canvas, const Item *item);
void mark_node(const Canvas *canvas, const Item *item);
