/* Colours, named by what they mean. Views use the names; only this file knows how they look. */
#pragma once

#include <glib.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_ACCENT,
    STYLE_CURRENT, /* the one item of several that is in effect */
    STYLE_SUCCESS,
    STYLE_TROUBLE,
    STYLE_KEYWORD,
    STYLE_NUMBER,
    STYLE_CHOSEN,
    STYLE_FOCUS, /* the example that the last step was about */
} Style;

enum { RAMP_LEVELS = 10 };

/* What a pixel of a map shows. Where several must share a place, the later one here wins. */
typedef enum {
    TONE_BLANK,
    TONE_BLANK_IN_SIGHT, /* inside the network's window */
    TONE_UNKNOWN,
    TONE_BELIEF, /* the first of RAMP_LEVELS, as are the next two */
    TONE_SURPRISE = TONE_BELIEF + RAMP_LEVELS,
    TONE_SHADE = TONE_SURPRISE + RAMP_LEVELS, /* the share of ink in a block of pixels */
    TONE_INK = TONE_SHADE + RAMP_LEVELS,
    TONE_INK_IN_SIGHT,
    TONE_CHOSEN_BLANK,
    TONE_CHOSEN_INK,
    TONE_LIT,       /* ink that one line of a program draws */
    TONE_EXTRA,     /* ink that a candidate should not have */
    TONE_MISSING,   /* ink that it lacks */
    TONE_NEW_BLANK, /* among many picks, whose ink is TONE_FOCUS */
    TONE_FOCUS,
    TONE_POINTER,
    TONES,
    TONE_FIRST_MARK = TONE_CHOSEN_BLANK,
} Tone;

/* The level of a ramp for a share from 0 to 1. */
static inline Tone tone_on_ramp(Tone ramp, double share)
{
    return ramp + (share > 0 ? MIN((int)(share * RAMP_LEVELS), RAMP_LEVELS - 1) : 0);
}

enum { NO_COLOUR = -1 }; /* the terminal's own */

typedef struct {
    short colour_256, colour_8;
    bool bold, reverse;
} StyleLook;

typedef struct {
    short colour_256, colour_8;
    bool filled; /* without colour, a pixel is filled or not... */
    char mark;   /* ...or, unless this is 0, a character */
} ToneLook;

StyleLook style_look(Style style);
ToneLook tone_look(Tone tone);
/* For text that stands on the tone. */
StyleLook tone_text_look(Tone tone);
