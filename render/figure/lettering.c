#include "lettering.h"

#include <fontconfig/fontconfig.h>

#include "rules.h"
#include "text.h"

static const struct {
    const char *family;
    double size;
} faces[] = {
    [FACE_MONO] = {"DejaVu Sans Mono", CELL_WIDTH / 0.60205}, /* so that a letter fills a cell */
    [FACE_NOTE] = {"DejaVu Sans", 12},
    [FACE_PROSE] = {"DejaVu Sans", 13.5},
    [FACE_TITLE] = {"DejaVu Sans", 15},
};

static constexpr double half_capital = 0.36; /* of the size */

static const char *match_family(const char *preferred, gunichar character)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, preferred, NULL);
    FcCharSet *needed = FcCharSetCreate();
    FcCharSetAddChar(needed, character);
    FcPatternAddCharSet(pattern, FC_CHARSET, needed);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcChar8 *found;
    bool named = match && FcPatternGetString(match, FC_FAMILY, 0, &found) == FcResultMatch;
    const char *family = g_intern_string(named ? (char *)found : preferred);
    g_clear_pointer(&match, FcPatternDestroy);
    FcCharSetDestroy(needed);
    FcPatternDestroy(pattern);
    return family;
}

static const char *family_for(const Canvas *canvas, Face face, gunichar character)
{
    if (character < 0x80)
        return faces[face].family;
    void *key = GUINT_TO_POINTER(character * G_N_ELEMENTS(faces) + face);
    if (!g_hash_table_contains(canvas->families, key))
        g_hash_table_insert(canvas->families, key,
                            (char *)match_family(faces[face].family, character));
    return g_hash_table_lookup(canvas->families, key);
}

/* The start of the text that one font can set. On the grid, only ASCII is sure of its width. */
static char *first_run(const Canvas *canvas, Face face, const char *text)
{
    const char *family = family_for(canvas, face, g_utf8_get_char(text));
    const char *end = g_utf8_next_char(text);
    while (*end && (face == FACE_MONO
                        ? (guchar)(*text | *end) < 0x80
                        : g_str_equal(family, family_for(canvas, face, g_utf8_get_char(end)))))
        end = g_utf8_next_char(end);
    return g_strndup(text, end - text);
}

/* On an image cairo moves each glyph to a whole pixel, which spoils the spacing. An outline stays.
 */
static void show_run(cairo_t *cairo, const char *run)
{
    bool image = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
    (image ? cairo_text_path : cairo_show_text)(cairo, run);
    cairo_fill(cairo);
}

/* From the origin. Returns the width. */
static double set_runs(const Canvas *canvas, Font font, const char *text, bool show)
{
    cairo_t *cairo = canvas->cairo;
    double x = 0, size = faces[font.face].size;
    cairo_set_font_size(cairo, size);
    while (*text) {
        g_autofree char *run = first_run(canvas, font.face, text);
        gunichar first = g_utf8_get_char(run);
        cairo_select_font_face(cairo, family_for(canvas, font.face, first), CAIRO_FONT_SLANT_NORMAL,
                               font.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
        cairo_text_extents_t extents;
        cairo_text_extents(cairo, run, &extents);
        double width = font.face == FACE_MONO ? text_width(run) * CELL_WIDTH : extents.x_advance;
        if (show &&
            !(font.face == FACE_MONO && rule_draw(canvas, (Vec){x + width / 2, 0}, first))) {
            cairo_move_to(cairo, x + (width - extents.x_advance) / 2, half_capital * size);
            show_run(cairo, run);
        }
        x += width;
        text += strlen(run);
    }
    return x;
}

void lettering_write(const Canvas *canvas, Font font, Vec at, double anchor, double room,
                     const char *text)
{
    /* Nothing here places an accent, so it is composed with its letter. */
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    double width = set_runs(canvas, font, composed, false);
    if (width <= 0 || room <= 0)
        return;
    cairo_save(canvas->cairo);
    cairo_translate(canvas->cairo, at.x - anchor * MIN(width, room), at.y);
    cairo_scale(canvas->cairo, MIN(room / width, 1), 1);
    set_runs(canvas, font, composed, true);
    cairo_restore(canvas->cairo);
}
