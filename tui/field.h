/* A line of text that the user types. */
#pragma once

#include "key.h"

/* False if the key is not one that edits. */
bool field_press(GString *text, Key key);
/* Long text shows its end, where the typing is. */
void field_draw(Pen *pen, Style style, const char *text);
/* The path that the text stands for, with ~ as the shell would take it. */
char *field_path(const char *text);
