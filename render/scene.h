/* What a view draws: items placed on a grid of character cells, later ones over earlier ones. A
 * scene does not know what the terminal can show, and anything may lie partly outside it. */
#pragma once

#include <glib.h>

#include "theme.h"

typedef struct {
    int x, y, width, height;
} Box;

static inline Box box_inset(Box box, int columns, int rows)
{
    return (Box){box.x + columns, box.y + rows, MAX(box.width - 2 * columns, 0),
                 MAX(box.height - 2 * rows, 0)};
}

static inline bool box_is_empty(Box box)
{
    return box.width <= 0 || box.height <= 0;
}

static inline int divide_up(int a, int b)
{
    return (a + b - 1) / b;
}

static inline bool box_holds(Box box, int x, int y)
{
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

typedef enum {
    SPOT_NONE,
    SPOT_KEY,    /* a button: a click on it is a press of the key */
    SPOT_CHOICE, /* an entry of a menu, by its index */
    SPOT_STEP,
    SPOT_EXAMPLE,
} SpotKind;

/* What a place in a scene stands for, to the mouse. */
typedef struct {
    SpotKind kind;
    int value;
    int twin; /* on a map, the pixel in the lower half of the cell; elsewhere `value` again */
} Spot;

/* Curves and nodes lie off the grid, and are measured in points. A cell has this many. */
enum { CELL_WIDTH = 8, CELL_HEIGHT = 16 };

typedef struct {
    double x, y;
} Vec;

typedef enum { STROKE_SOLID, STROKE_DASHED, STROKE_DOTTED, STROKE_CROSSED } Stroke;

/* A cubic Bézier curve. */
typedef struct {
    Vec points[4];
} Route;

/* An arrow. */
typedef struct {
    Route route;
    Stroke stroke;
    double weight; /* the width of its line */
    double zoom;   /* of that, its dashes and its head */
} SceneCurve;

typedef enum {
    OUTLINE_SINGLE,
    OUTLINE_DOUBLE,
    OUTLINE_NONE,
    OUTLINE_DOT, /* with the text beside it, leading away at `angle` */
} Outline;

/* Text in a box with round ends. */
typedef struct {
    Vec centre, radii;
    Outline outline;
    double angle;
    double zoom; /* of its text and its lines */
} SceneNode;

/* A terminal has only the first. The others are proportional. */
typedef enum { FACE_MONO, FACE_NOTE, FACE_PROSE, FACE_TITLE } Face;

typedef enum {
    ITEM_TEXT,
    ITEM_GLYPH,
    ITEM_FRAME,
    ITEM_MAP,
    ITEM_BAR,
    ITEM_STRIPE, /* only a vector scene has these three, and the last two have no box */
    ITEM_CURVE,
    ITEM_NODE,
    ITEM_SPOT,
} ItemKind;

typedef struct {
    ItemKind kind;
    Box box;
    Style style;
    char *text;  /* ITEM_TEXT: printable, and no wider than the box */
    bool shaded; /* ITEM_TEXT: it stands on `tone`, and not on the terminal's background */
    Tone tone;
    gunichar glyph;    /* ITEM_GLYPH */
    guint8 *tones;     /* ITEM_MAP: row by row, to be fitted into the box */
    int columns, rows; /* of those tones */
    double share; /* ITEM_BAR: how much of the box it fills, from the bottom; ITEM_STRIPE: from the
                     left */
    Spot spot;    /* ITEM_SPOT, which is not seen */
    Box window;   /* ITEM_SPOT over a map: the pixels in it, of a picture `columns` wide */
    Face face;    /* ITEM_TEXT */
    union {
        SceneCurve curve;
        SceneNode node; /* with `text` */
    };
} Item;

typedef struct {
    int width, height;
    GArray *items;
    bool vector; /* it is for a figure, so views may use curves and nodes */
} Scene;

Scene *scene_new(int width, int height);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Clears the box and draws a border. */
void scene_frame(Scene *scene, Box box);
/* The same with a title. Returns the room inside. */
Box scene_pane(Scene *scene, Box box, const char *title);
/* Returns the map's Tones, for the caller to fill in. */
guint8 *scene_map(Scene *scene, Box box, int columns, int rows);
void scene_bar(Scene *scene, Box box, Style style, double share);
/* One narrow character of the view's own, such as a piece of a line. */
void scene_glyph(Scene *scene, int x, int y, Style style, gunichar glyph);
/* A bar on its side, which is pale if `shaded`. */
void scene_stripe(Scene *scene, Box box, Style style, double share, bool shaded);
void scene_curve(Scene *scene, Style style, SceneCurve curve);
void scene_node(Scene *scene, Style style, SceneNode node, const char *text);

/* Whether any text has been written over the cell. */
bool scene_has_text_at(const Scene *scene, int x, int y);

void scene_spot(Scene *scene, Box box, SpotKind kind, int value);
/* Makes each pixel of a window, which fills the box, the spot of its example. */
void scene_spot_pixels(Scene *scene, Box box, Box window, int picture_width);
/* The uppermost spot at a cell. A pane hides those under it. */
Spot scene_spot_at(const Scene *scene, int x, int y);

/* Writes text piece by piece along the rows of a box. What does not fit is left out. */
typedef struct {
    Scene *scene;
    Box box;
    int column, row; /* within the box */
    Face face;
} Pen;

static inline Pen pen_in(Scene *scene, Box box)
{
    return (Pen){.scene = scene, .box = box};
}

/* A pane in the middle of the scene, as large as asked if there is room. Returns a pen inside. */
Pen scene_dialog(Scene *scene, int width, int height, const char *title);

/* Any text is safe to write: it is made printable here. */
void pen_write(Pen *pen, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Writes against the right edge, if there is room. */
void pen_write_right(Pen *pen, Style style, const char *text);
/* Breaks lines between words. */
void pen_wrap(Pen *pen, Style style, const char *text);
/* Writes on a background of the tone. */
void pen_shade(Pen *pen, Tone tone, const char *text);
/* One cell of a tone, as in a legend. */
void pen_swatch(Pen *pen, Tone tone);
/* A key's label and what it does, as in a footer, after a gap. A click on it presses `key`. */
void pen_button(Pen *pen, int key, const char *label, const char *word);
/* Makes a spot of the pen's line, from column `from` up to where the pen now is. */
void pen_spot(const Pen *pen, int from, SpotKind kind, int value);
void pen_next_line(Pen *pen);
/* The columns left on this line. */
int pen_room(const Pen *pen);
