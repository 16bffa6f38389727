#pragma once

#include "scene.h"

/* A Unicode character, or one of these. */
typedef int Key;

enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
    PRESS_LEFT = 0x110000, /* past the last character */
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACK_TAB,
    PRESS_MOUSE,
};

typedef enum {
    MOUSE_LEFT, /* this button went down, as for the next */
    MOUSE_RIGHT,
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
} MouseAction;

typedef struct {
    MouseAction action;
    int x, y;  /* the cell */
    Spot spot; /* what the screen showed there */
} Mouse;

#define PRESS_CONTROL(letter) ((letter) - 'a' + 1)

static inline bool key_is_character(Key key)
{
    return key < PRESS_LEFT && g_unichar_isprint(key);
}

/* The entry of a menu that the mouse has just clicked on; or -1. */
static inline int mouse_choice(Mouse mouse)
{
    return mouse.action == MOUSE_LEFT && mouse.spot.kind == SPOT_CHOICE ? mouse.spot.value : -1;
}

/* 1 for a turn of the wheel downwards, -1 for one upwards, and otherwise 0. */
static inline int mouse_wheel(Mouse mouse)
{
    return (mouse.action == MOUSE_WHEEL_DOWN) - (mouse.action == MOUSE_WHEEL_UP);
}
