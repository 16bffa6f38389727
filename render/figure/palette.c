/* The hues are near Okabe and Ito's, which colour-blind readers tell apart. Each ramp also runs
 * from pale to deep, so that it survives a grey printer. Every pair is light, then dark. */
#include "palette.h"

enum { STOPS = 4 };

static const guint32 paper[2] = {0xffffff, 0x14171c};

static const guint32 styles[][2] = {
    [STYLE_PLAIN] = {0x24292f, 0xd5dae1},   [STYLE_STRONG] = {0x14171c, 0xf3f5f7},
    [STYLE_FAINT] = {0x68717c, 0x8f98a3},   [STYLE_ACCENT] = {0x0067a5, 0x56b4e9},
    [STYLE_CURRENT] = {0x0067a5, 0x56b4e9}, [STYLE_SUCCESS] = {0x00805e, 0x2fc79b},
    [STYLE_TROUBLE] = {0xc84b00, 0xff7f45}, [STYLE_KEYWORD] = {0x7a43b6, 0xbf9bf2},
    [STYLE_NUMBER] = {0xb07400, 0xf0b53c},  [STYLE_CHOSEN] = {0x0072b2, 0x56b4e9},
    [STYLE_FOCUS] = {0xc2188f, 0xff6ad5},
};

static const guint32 tones[TONES][2] = {
    [TONE_BLANK] = {0xf5f6f8, 0x1e232a},        [TONE_BLANK_IN_SIGHT] = {0xf6dcee, 0x40304a},
    [TONE_UNKNOWN] = {0xdfe2e6, 0x333a44},      [TONE_INK] = {0x3d444d, 0xaab2bd},
    [TONE_INK_IN_SIGHT] = {0x4d2448, 0xf0dff0}, [TONE_CHOSEN_BLANK] = {0x56b4e9, 0x2380d0},
    [TONE_CHOSEN_INK] = {0xf0a202, 0xffa600},   [TONE_LIT] = {0xf0d000, 0xf0e442},
    [TONE_EXTRA] = {0x1fb5c9, 0x22cfe0},        [TONE_MISSING] = {0xe8600e, 0xff6d2e},
    [TONE_NEW_BLANK] = {0xeea9da, 0x7d2a6c},    [TONE_FOCUS] = {0xd6219f, 0xff4fcf},
};

/* In the order of the tones, from TONE_BELIEF on. */
static const guint32 ramps[][2][STOPS] = {
    {{0xf5f8fc, 0xb3d3ea, 0x4a94c8, 0x0b3c6e}, {0x1a2029, 0x1c527d, 0x4ba3d8, 0xdcf1ff}},
    {{0xfdf9f2, 0xfdc980, 0xe8642c, 0x7f1010}, {0x1f1d24, 0x7a2553, 0xe5573f, 0xffdf8e}},
    {{0xf5f6f8, 0xb8bbbf, 0x7a7f86, 0x3d444d}, {0x1e232a, 0x4d535b, 0x7b828c, 0xaab2bd}},
};

static Colour colour_of(guint32 hex)
{
    return (Colour){(hex >> 16) / 255.0, (hex >> 8 & 0xff) / 255.0, (hex & 0xff) / 255.0};
}

Colour colour_mix(Colour from, Colour to, double share)
{
    return (Colour){from.red + share * (to.red - from.red),
                    from.green + share * (to.green - from.green),
                    from.blue + share * (to.blue - from.blue)};
}

Colour colour_against(Colour ground)
{
    bool bright = 0.3 * ground.red + 0.59 * ground.green + 0.11 * ground.blue > 0.55;
    return colour_of(paper[bright ? PALETTE_DARK : PALETTE_LIGHT]);
}

Colour palette_paper(Palette palette)
{
    return colour_of(paper[palette]);
}

Colour palette_style(Palette palette, Style style)
{
    return colour_of(styles[style][palette]);
}

Colour palette_tone(Palette palette, Tone tone)
{
    if (tone < TONE_BELIEF || tone >= TONE_INK)
        return colour_of(tones[tone][palette]);
    const guint32 *stops = ramps[(tone - TONE_BELIEF) / RAMP_LEVELS][palette];
    double along = (tone - TONE_BELIEF) % RAMP_LEVELS * (STOPS - 1.0) / (RAMP_LEVELS - 1);
    int stop = MIN((int)along, STOPS - 2);
    return colour_mix(colour_of(stops[stop]), colour_of(stops[stop + 1]), along - stop);
}
