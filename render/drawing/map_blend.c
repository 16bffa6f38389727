#include "map_blend.h"

#include <math.h>

enum {
    BRIGHTEST = RAMP_LEVELS - 1,
    /* A mark shows where it is this many times as thick as on average, so in at most one dot of
     * this many; and wherever it fills half a block. */
    RARITY = 16,
};

typedef struct {
    const guint8 *tones;
    int width;
    Tone ramp;
    int brightness[TONES];
    double quota[TONES]; /* the share of a block that a mark must have */
} Blender;

static int brightness_of(Tone tone, Tone ramp)
{
    if (tone >= ramp && tone < ramp + RAMP_LEVELS)
        return (int)(tone - ramp);
    if (tone == TONE_MISSING)
        return BRIGHTEST / 2;
    return tone_look(tone).filled ? BRIGHTEST : 0;
}

/* Adds the block's marks to `marks`, and returns its total brightness. */
static int survey(const Blender *blender, Box block, int marks[TONES])
{
    int brightness = 0;
    for (int y = block.y; y < block.y + block.height; y++)
        for (int x = block.x; x < block.x + block.width; x++) {
            guint8 tone = blender->tones[y * blender->width + x];
            brightness += blender->brightness[tone];
            if (tone >= TONE_FIRST_MARK)
                marks[tone]++;
        }
    return brightness;
}

static Tone blend_block(const Blender *blender, Box block)
{
    int marks[TONES] = {}, area = block.width * block.height;
    int brightness = survey(blender, block, marks);
    for (Tone mark = TONES - 1; mark >= TONE_FIRST_MARK; mark--)
        if (marks[mark] && marks[mark] >= blender->quota[mark] * area)
            return mark;
    double level = (double)brightness / area;
    /* The root keeps a thin line in a large block from fading away. */
    return blender->ramp + (int)ceil(blender->ramp == TONE_SHADE ? sqrt(BRIGHTEST * level) : level);
}

void map_blend(const guint8 *tones, int width, int height, int shrink, Tone ramp, guint8 *dots)
{
    Blender blender = {.tones = tones, .width = width, .ramp = ramp};
    int marks[TONES] = {};
    survey(&blender, (Box){0, 0, width, height}, marks);
    for (Tone tone = 0; tone < TONES; tone++) {
        blender.brightness[tone] = brightness_of(tone, ramp);
        blender.quota[tone] = MIN((double)RARITY * marks[tone] / (width * height), 0.5);
    }
    blender.quota[TONE_LIT] = 0; /* the user has asked to see just these */
    for (int y = 0; y < height; y += shrink)
        for (int x = 0; x < width; x += shrink)
            *dots++ =
                blend_block(&blender, (Box){x, y, MIN(shrink, width - x), MIN(shrink, height - y)});
}
