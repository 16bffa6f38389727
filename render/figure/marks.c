#include "marks.h"

#include <math.h>

#include "lettering.h"

/* Fills every pixel whose tone is `least` or later. Each tone thus lies on all those before it, and
 * no viewer can show the paper through a seam. */
static void fill_from(const Canvas *canvas, const Item *map, Tone least)
{
    for (int y = 0; y < map->rows; y++) {
        const guint8 *row = map->tones + (size_t)y * map->columns;
        for (int x = 0, start = 0; x <= map->columns; x++) {
            if (x < map->columns && row[x] >= least)
                continue;
            if (x > start)
                cairo_rectangle(canvas->cairo, start, y, x - start, 1);
            start = x + 1;
        }
    }
    canvas_colour(canvas, palette_tone(canvas->palette, least));
    cairo_fill(canvas->cairo);
}

/* A lone pixel is easily missed, and in grey it is lost. */
static void ring_focus(const Canvas *canvas, const Item *map, double side)
{
    int at = (int)((guint8 *)memchr(map->tones, TONE_FOCUS, (size_t)map->columns * map->rows) -
                   map->tones);
    int column = at % map->columns, row = at / map->columns;
    cairo_arc(canvas->cairo, column + 0.5, row + 0.5, MAX(1, 7 / side), 0, 2 * G_PI);
    cairo_set_line_width(canvas->cairo, 1.5 / side);
    cairo_stroke(canvas->cairo);
}

void mark_map(const Canvas *canvas, const Item *item)
{
    Area room = area_of(item->box);
    if (item->box.width == 1 && item->box.height == 1) { /* a legend's swatch */
        canvas_fill(canvas, area_inset(room, 0, 3), palette_tone(canvas->palette, item->tones[0]));
        return;
    }
    /* Whole device pixels, if there are enough, keep every pixel square and sharp. */
    double dots = canvas->scale * MIN(room.width / item->columns, room.height / item->rows);
    double side = (dots < 1 ? dots : floor(dots)) / canvas->scale;
    int counts[TONES] = {};
    for (int k = 0; k < item->columns * item->rows; k++)
        counts[item->tones[k]]++;
    cairo_save(canvas->cairo);
    cairo_translate(canvas->cairo, room.x + floor((room.width - side * item->columns) / 2),
                    room.y + floor((room.height - side * item->rows) / 2));
    cairo_scale(canvas->cairo, side, side);
    for (Tone tone = 0; tone < TONES; tone++)
        if (counts[tone])
            fill_from(canvas, item, tone);
    if (counts[TONE_FOCUS] == 1) {
        canvas_colour(canvas, palette_tone(canvas->palette, TONE_FOCUS));
        ring_focus(canvas, item, side);
    }
    cairo_restore(canvas->cairo);
}

static void draw_cross(cairo_t *cairo, const Vec *points, double arm)
{
    double x = (points[0].x + 3 * points[1].x + 3 * points[2].x + points[3].x) / 8;
    double y = (points[0].y + 3 * points[1].y + 3 * points[2].y + points[3].y) / 8;
    for (int slope = -1; slope <= 1; slope += 2) {
        cairo_move_to(cairo, x - arm, y - slope * arm);
        cairo_line_to(cairo, x + arm, y + slope * arm);
    }
}

void mark_curve(const Canvas *canvas, const Item *item)
{
    cairo_t *cairo = canvas->cairo;
    const SceneCurve *curve = &item->curve;
    const Vec *p = curve->route.points;
    double zoom = curve->zoom, head = (4.5 + 1.8 * curve->weight) * zoom;
    double angle = atan2(p[3].y - p[2].y, p[3].x - p[2].x);
    Vec back = {0.8 * head * cos(angle), 0.8 * head * sin(angle)}; /* the line ends in the head */
    bool dotted = curve->stroke == STROKE_DOTTED;
    cairo_save(cairo);
    canvas_colour(canvas, palette_style(canvas->palette, item->style));
    cairo_set_line_width(cairo, curve->weight * zoom);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    if (dotted || curve->stroke == STROKE_DASHED)
        cairo_set_dash(cairo, (double[]){(dotted ? 0.1 : 4) * zoom, 3.5 * zoom}, 2, 0);
    cairo_move_to(cairo, p[0].x, p[0].y);
    cairo_curve_to(cairo, p[1].x, p[1].y, p[2].x - back.x / 2, p[2].y - back.y / 2, p[3].x - back.x,
                   p[3].y - back.y);
    if (curve->stroke == STROKE_CROSSED)
        draw_cross(cairo, p, 3.5 * zoom);
    cairo_stroke(cairo);

    cairo_translate(cairo, p[3].x, p[3].y);
    cairo_rotate(cairo, angle);
    cairo_move_to(cairo, 0, 0);
    cairo_line_to(cairo, -head, 0.4 * head);
    cairo_line_to(cairo, -head, -0.4 * head);
    cairo_close_path(cairo);
    cairo_set_dash(cairo, NULL, 0, 0);
    cairo_set_line_width(cairo, zoom);
    (dotted ? cairo_stroke : cairo_fill)(cairo);
    cairo_restore(cairo);
}

/* Text on the left of a ring is turned, so that none is upside down. */
static void write_spoke(const Canvas *canvas, const Item *item, double gap)
{
    bool left = cos(item->node.angle) < 0;
    cairo_rotate(canvas->cairo, item->node.angle + left * G_PI);
    lettering_write(canvas, (Font){FACE_NOTE, item->style == STYLE_FOCUS},
                    (Vec){left ? -gap : gap, 0}, left, INFINITY, item->text);
}

void mark_node(const Canvas *canvas, const Item *item)
{
    const SceneNode *node = &item->node;
    Vec radii = {node->radii.x / node->zoom, node->radii.y / node->zoom};
    Area area = {-radii.x, -radii.y, 2 * radii.x, 2 * radii.y};
    Colour line = palette_style(canvas->palette, item->style);
    Colour fill = canvas_tint(canvas, item->style, item->style == STYLE_PLAIN ? 0.05 : 0.12);
    Colour paper = palette_paper(canvas->palette);
    cairo_save(canvas->cairo);
    cairo_translate(canvas->cairo, node->centre.x, node->centre.y);
    cairo_scale(canvas->cairo, node->zoom, node->zoom);
    if (node->outline == OUTLINE_NONE)
        canvas_plate(canvas, area, radii.y, paper, paper, 0);
    else
        canvas_plate(canvas, area, radii.y, fill, line, item->style == STYLE_FOCUS ? 1.8 : 1.1);
    if (node->outline == OUTLINE_DOUBLE)
        canvas_plate(canvas, area_inset(area, 3, 3), radii.y - 3, fill, line, 1.1);
    canvas_colour(canvas, item->style == STYLE_FOCUS ? line : canvas_tint(canvas, STYLE_STRONG, 1));
    if (node->outline == OUTLINE_DOT)
        write_spoke(canvas, item, radii.x + 4);
    else
        lettering_write(canvas, (Font){FACE_NOTE, false}, (Vec){0, 0}, 0.5,
                        area.width - (node->outline == OUTLINE_NONE ? 0 : 8), item->text);
    cairo_restore(canvas->cairo);
}
