/* The part of a picture that a pane has room for, at the zoom and place that its Scroll asks for.
 * Open one, give its pixels their tones, and show it. */
#pragma once

#include "repsel.h"
#include "scroll.h"

typedef struct {
    Box box;       /* on the screen */
    Box window;    /* in the picture */
    int shrink;    /* pixels a dot, along one side */
    int stride;    /* the picture's width */
    int pointer;   /* the number of the pixel pointed at; or -1 */
    guint8 *tones; /* of the window's pixels, row by row */
} Lens;

typedef struct {
    int x, y;
} Pixel;

static inline Pixel pixel_numbered(const RepselPicture *picture, int number)
{
    return (Pixel){number % picture->width, number / picture->width};
}

/* The pointer, or else `focus`, is in the middle of the window until the user pans. Only the
 * picture's size matters. */
Lens lens_open(Box box, Scroll *scroll, const RepselPicture *picture, Pixel focus);

/* Inline, so that the compiler can fold `tone_of` into a loop over a million pixels. */
static inline void lens_fill(const Lens *lens, Tone (*tone_of)(const void *subject, Pixel pixel),
                             const void *subject)
{
    Box window = lens->window;
    guint8 *tone = lens->tones;
    for (int y = window.y; y < window.y + window.height; y++)
        for (int x = window.x; x < window.x + window.width; x++)
            *tone++ = tone_of(subject, (Pixel){x, y});
}

/* Does nothing to a pixel outside the window. */
void lens_mark(const Lens *lens, Pixel pixel, Tone tone);

/* Draws it and frees its tones. Pixels that share a dot are blended along the ramp. */
void lens_show(Lens *lens, Scene *scene, Tone ramp);
