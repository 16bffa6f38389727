#include "painter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "lettering.h"
#include "marks.h"
#include "repsel.h"

enum { MARGIN = 16, DEFAULT_SCALE = 2, CORNER = 6, GAP = 6 };

static void paint_text(const Canvas *canvas, const Item *item, const char *text, bool opaque)
{
    Area area = area_of(item->box);
    StyleLook look = style_look(item->style);
    Colour ink = palette_style(canvas->palette, item->style);
    if (item->shaded) {
        canvas_fill(canvas, area, palette_tone(canvas->palette, item->tone));
        ink = colour_against(palette_tone(canvas->palette, item->tone));
    } else if (look.reverse) {
        canvas_plate(canvas, area, 3, ink, ink, 0);
        ink = palette_paper(canvas->palette);
    } else if (opaque) {
        canvas_fill(canvas, area, palette_paper(canvas->palette));
    }
    canvas_colour(canvas, ink);
    for (; item->face != FACE_MONO && *text == ' '; text++) /* a wider gap than the font's */
        area = (Area){area.x + GAP, area.y, area.width - GAP, area.height};
    lettering_write(canvas, (Font){item->face, look.bold}, (Vec){area.x, area.y + area.height / 2},
                    0, item->face == FACE_MONO ? area.width : 1.25 * area.width, text);
}

/* Proportional words that follow each other in one style are set as one line, or there would be
 * gaps between them. Returns how many items that took. */
static guint paint_line(const Canvas *canvas, const Scene *scene, guint first)
{
    const Item *items = (const Item *)scene->items->data;
    Item line = items[first];
    g_autoptr(GString) text = g_string_new(line.text);
    guint end = first + 1;
    for (; line.face != FACE_MONO && end < scene->items->len; end++) {
        const Item *next = &items[end];
        if (next->face != line.face || next->style != line.style || next->box.y != line.box.y ||
            next->box.x != line.box.x + line.box.width)
            break;
        g_string_append(text, next->text);
        line.box.width += next->box.width;
    }
    paint_text(canvas, &line, text->str, !scene->vector);
    return end - first;
}

static void paint_glyph(const Canvas *canvas, const Item *item, bool opaque)
{
    char spelled[8] = "";
    g_unichar_to_utf8(item->glyph, spelled);
    paint_text(canvas, item, spelled, opaque);
}

static void paint_frame(const Canvas *canvas, const Item *item)
{
    Area area = area_inset(area_of(item->box), CELL_WIDTH / 2.0, CELL_HEIGHT / 2.0);
    canvas_plate(canvas, area, CORNER, palette_paper(canvas->palette),
                 canvas_tint(canvas, item->style, 0.5), 1);
}

static void paint_bar(const Canvas *canvas, const Item *item)
{
    Area area = area_of(item->box);
    double height = MAX(item->share * area.height, 1);
    canvas_fill(canvas, (Area){area.x + 0.5, area.y + area.height - height, area.width - 1, height},
                palette_style(canvas->palette, item->style));
}

static void paint_stripe(const Canvas *canvas, const Item *item)
{
    Area area = area_inset(area_of(item->box), 0, 2);
    area.width *= item->share;
    canvas_fill(canvas, area, canvas_tint(canvas, item->style, item->shaded ? 0.3 : 1));
}

static void paint_items(const Canvas *canvas, const Scene *scene)
{
    static void (*const painters[ITEM_SPOT])(const Canvas *, const Item *) = {
        [ITEM_FRAME] = paint_frame,   [ITEM_MAP] = mark_map,     [ITEM_BAR] = paint_bar,
        [ITEM_STRIPE] = paint_stripe, [ITEM_CURVE] = mark_curve, [ITEM_NODE] = mark_node,
    };
    for (guint k = 0; k < scene->items->len; k++) {
        const Item *item = &g_array_index(scene->items, Item, k);
        bool off_grid = item->kind == ITEM_CURVE || item->kind == ITEM_NODE;
        if (item->kind == ITEM_SPOT || (box_is_empty(item->box) && !off_grid))
            continue;
        if (item->kind == ITEM_TEXT)
            k += paint_line(canvas, scene, k) - 1;
        else if (item->kind == ITEM_GLYPH)
            paint_glyph(canvas, item, !scene->vector);
        else
            painters[item->kind](canvas, item);
    }
}

static void paint_surface(cairo_surface_t *surface, const Scene *scene, Finish finish)
{
    g_autoptr(GHashTable) families = g_hash_table_new(NULL, NULL);
    Canvas canvas = {cairo_create(surface), finish.palette, finish.scale, families};
    /* Left alone, these would follow the desktop's settings. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(canvas.cairo, options);
    cairo_font_options_destroy(options);

    canvas_colour(&canvas, palette_paper(finish.palette));
    cairo_paint(canvas.cairo);
    cairo_scale(canvas.cairo, finish.scale, finish.scale);
    cairo_translate(canvas.cairo, MARGIN, MARGIN);
    paint_items(&canvas, scene);
    cairo_destroy(canvas.cairo);
}

static cairo_status_t append(void *file, const unsigned char *data, unsigned length)
{
    g_byte_array_append(file, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *open_surface(Medium medium, GByteArray *file, int width, int height)
{
    if (medium == MEDIUM_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (medium == MEDIUM_PDF) {
        cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(append, file, width, height);
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
        return pdf;
    }
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream(append, file, width, height);
    cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
    return svg;
}

GBytes *painter_paint(const Scene *scene, Finish finish, GError **error)
{
    finish.scale = finish.scale ? finish.scale : DEFAULT_SCALE;
    int width = scene->width * CELL_WIDTH + 2 * MARGIN;
    int height = scene->height * CELL_HEIGHT + 2 * MARGIN;
    if (finish.scale > MOST_SIDE / MAX(width, height)) {
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_LIMIT,
                    "at --scale %d the figure would pass %d pixels on a side", finish.scale,
                    MOST_SIDE);
        return NULL;
    }
    g_autoptr(GByteArray) file = g_byte_array_new();
    cairo_surface_t *surface =
        open_surface(finish.medium, file, width * finish.scale, height * finish.scale);
    paint_surface(surface, scene, finish);
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (finish.medium == MEDIUM_PNG)
        status = cairo_surface_write_to_png_stream(surface, append, file);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status) {
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OUTPUT, "cannot draw the figure: %s",
                    cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&file));
}
