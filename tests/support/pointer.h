/* The mouse of the terminal in tmux.h. Cells are {x, y}, from 0. */
#pragma once

#include "tmux.h"

/* The buttons of xterm's mouse reports. */
enum { BUTTON_LEFT = 0, BUTTON_RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };

/* Presses the button on the first cell, drags it through the rest and lets go, all in one burst. */
void pointer_drag(int button, const int (*cells)[2], int count);
void pointer_click(int button, int x, int y);
/* Waits for the text, and clicks on its first character. */
void pointer_click_on(const char *text);
