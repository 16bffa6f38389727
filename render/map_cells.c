#include "map_cells.h"

enum { OFF_MAP = -1 };

MapFit map_fit(const Item *map)
{
    Box room = map->box;
    int zoom = MAX(MIN(room.width / map->columns, 2 * room.height / map->rows), 1);
    int shrink = MAX(divide_up(map->columns, room.width), divide_up(map->rows, 2 * room.height));
    int width = divide_up(map->columns * zoom, shrink);
    int height = divide_up(divide_up(map->rows * zoom, shrink), 2);
    Box box = {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
               height};
    return (MapFit){map, box, zoom, shrink};
}

static int tone_of_dot(const MapFit *fit, int x, int y)
{
    const Item *map = fit->map;
    int left = x / fit->zoom * fit->shrink, top = y / fit->zoom * fit->shrink, tone = OFF_MAP;
    for (int v = top; v < MIN(top + fit->shrink, map->rows); v++)
        for (int u = left; u < MIN(left + fit->shrink, map->columns); u++)
            tone = MAX(tone, map->tones[v * map->columns + u]);
    return tone;
}

short map_colour(Display display, int tone)
{
    if (tone == OFF_MAP)
        return NO_COLOUR;
    ToneLook look = tone_look(tone);
    return display_colour(display, look.colour_256, look.colour_8);
}

static Cell in_colour(Display display, int upper, int lower)
{
    short above = map_colour(display, upper), below = map_colour(display, lower);
    return (Cell){above == below ? ' ' : U'▀', above, below, false, false};
}

/* One character stands for both dots: the weightier mark, else the blocks that are filled. */
static Cell in_characters(Display display, int upper, int lower)
{
    static const gunichar blocks[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    int weightier = MAX(upper, lower);
    bool above = tone_look(upper).filled, below = lower != OFF_MAP && tone_look(lower).filled;
    char mark = tone_look(weightier).mark;
    return (Cell){mark ? (gunichar)mark : blocks[above][below], map_colour(display, weightier),
                  map_colour(display, TONE_BLANK), weightier >= TONE_FOCUS,
                  weightier >= TONE_FOCUS};
}

Cell map_cell(const MapFit *fit, Display display, int x, int y)
{
    int upper = tone_of_dot(fit, x, 2 * y), lower = tone_of_dot(fit, x, 2 * y + 1);
    bool paintable = display.colours && (display.unicode || fit->zoom % 2 == 0);
    return paintable ? in_colour(display, upper, lower) : in_characters(display, upper, lower);
}
