#include "canvas.h"

void canvas_colour(const Canvas *canvas, Colour colour)
{
    cairo_set_source_rgb(canvas->cairo, colour.red, colour.green, colour.blue);
}

void canvas_fill(const Canvas *canvas, Area area, Colour colour)
{
    canvas_colour(canvas, colour);
    cairo_rectangle(canvas->cairo, area.x, area.y, area.width, area.height);
    cairo_fill(canvas->cairo);
}

void canvas_plate(const Canvas *canvas, Area area, double radius, Colour fill, Colour line,
                  double weight)
{
    cairo_t *cairo = canvas->cairo;
    Area centres = area_inset(area, radius, radius);
    cairo_new_path(cairo);
    for (int corner = 0; corner < 4; corner++) /* clockwise from the bottom right */
        cairo_arc(cairo, centres.x + (corner % 3 == 0) * centres.width,
                  centres.y + (corner < 2) * centres.height, radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(cairo);
    canvas_colour(canvas, fill);
    cairo_fill_preserve(cairo);
    canvas_colour(canvas, line);
    cairo_set_line_width(cairo, weight);
    cairo_stroke(cairo);
}

Colour canvas_tint(const Canvas *canvas, Style style, double strength)
{
    return colour_mix(palette_paper(canvas->palette), palette_style(canvas->palette, style),
                      strength);
}
