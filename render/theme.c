/* Text keeps the terminal's background, so its colours are mid-tones that read on black and on
 * white. Maps bring their own. No two meanings differ only as red does from green. */
#include "theme.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

static const StyleLook styles[] = {
    [STYLE_PLAIN] = {NO_COLOUR, NO_COLOUR, false, false},
    [STYLE_STRONG] = {NO_COLOUR, NO_COLOUR, true, false},
    [STYLE_FAINT] = {244, NO_COLOUR, false, false},
    [STYLE_ACCENT] = {32, CYAN, true, false},
    [STYLE_CURRENT] = {32, NO_COLOUR, true, true},
    [STYLE_SUCCESS] = {35, GREEN, true, false},
    [STYLE_TROUBLE] = {166, RED, true, false},
    [STYLE_KEYWORD] = {134, MAGENTA, true, false},
    [STYLE_NUMBER] = {172, NO_COLOUR, false, false},
    [STYLE_CHOSEN] = {32, CYAN, false, false},
    [STYLE_FOCUS] = {201, MAGENTA, true, false},
};

static const ToneLook tones[TONES] = {
    [TONE_BLANK] = {234, BLACK, false, 0},
    [TONE_BLANK_IN_SIGHT] = {237, BLACK, false, 0},
    [TONE_UNKNOWN] = {237, BLACK, false, '.'},
    [TONE_BELIEF] = {233, BLACK, false, 0},
    {235, BLACK, false, 0},
    {237, BLUE, false, '.'},
    {24, BLUE, false, '.'},
    {31, BLUE, false, ':'},
    {38, CYAN, false, ':'},
    {74, CYAN, false, '+'},
    {117, CYAN, false, '+'},
    {153, WHITE, true, 0},
    {195, WHITE, true, 0},
    [TONE_SURPRISE] = {233, BLACK, false, 0},
    {235, BLACK, false, 0},
    {53, BLUE, false, '.'},
    {89, BLUE, false, '.'},
    {125, RED, false, ':'},
    {161, RED, false, ':'},
    {203, RED, false, '+'},
    {209, YELLOW, false, '+'},
    {215, YELLOW, true, 0},
    {222, YELLOW, true, 0},
    [TONE_SHADE] = {234, BLACK, false, 0},
    {236, BLACK, false, 0},
    {237, BLUE, false, '.'},
    {239, BLUE, false, '.'},
    {240, BLUE, false, ':'},
    {242, BLUE, false, ':'},
    {244, WHITE, false, '%'},
    {246, WHITE, true, 0},
    {248, WHITE, true, 0},
    {249, WHITE, true, 0},
    [TONE_INK] = {249, WHITE, true, 0},
    [TONE_INK_IN_SIGHT] = {255, WHITE, true, 0},
    [TONE_CHOSEN_BLANK] = {26, BLUE, false, 'o'},
    [TONE_CHOSEN_INK] = {214, YELLOW, true, '*'},
    [TONE_LIT] = {226, YELLOW, true, '*'},
    [TONE_EXTRA] = {44, CYAN, true, '+'},
    [TONE_MISSING] = {202, RED, false, '-'},
    [TONE_NEW_BLANK] = {90, RED, false, 'O'},
    [TONE_FOCUS] = {201, MAGENTA, true, '@'},
    [TONE_POINTER] = {46, GREEN, true, 'X'},
};

StyleLook style_look(Style style)
{
    return styles[style];
}

ToneLook tone_look(Tone tone)
{
    return tones[tone];
}

StyleLook tone_text_look(Tone tone)
{
    short ground = tones[tone].colour_8;
    bool dark = ground == BLACK || ground == BLUE || ground == RED;
    return (StyleLook){dark ? 255 : 16, dark ? WHITE : BLACK, false, false};
}
