#include "editor_view.h"

#include "code.h"
#include "legend.h"
#include "lens.h"

enum { CODE_COLUMNS = 44 };

static void draw_code(Scene *scene, Box box, const Preview *preview)
{
    int count = (int)preview->lines->len;
    g_autofree char *title = g_strdup_printf("Line %d of %d", preview->line + 1, count);
    Box inside = scene_pane(scene, box, title);
    int first = scroll_rows(scene, inside, &(Scroll){}, preview->line, count);
    Pen pen = pen_in(scene, inside);
    for (int k = first; k < MIN(count, first + inside.height); k++) {
        const char *text = g_array_index(preview->lines, RepselCodeLine, k).text;
        pen_write(&pen, STYLE_ACCENT, k == preview->line ? "›" : " ");
        if (k == preview->line)
            pen_write(&pen, STYLE_CURRENT, "%s", text);
        else
            code_write(&pen, text);
        pen_next_line(&pen);
    }
}

static bool holds(const RepselPicture *picture, Pixel at)
{
    return at.x < picture->width && at.y < picture->height;
}

static bool has_ink(const RepselPicture *picture, Pixel at)
{
    return holds(picture, at) && picture->ink[at.y * picture->width + at.x];
}

/* Past the target's edge there is nothing to differ from. */
static bool differs(const Preview *preview, Pixel at)
{
    return holds(preview->target, at) &&
           has_ink(preview->target, at) != has_ink(&preview->picture, at);
}

static Tone preview_tone(const void *subject, Pixel at)
{
    const Preview *preview = subject;
    int p = at.y * preview->picture.width + at.x;
    if (differs(preview, at))
        return preview->picture.ink[p] ? TONE_EXTRA : TONE_MISSING;
    return preview->lit[p] ? TONE_LIT : preview->picture.ink[p] ? TONE_INK : TONE_BLANK;
}

static int count_differences(const Preview *preview)
{
    int count = 0;
    for (int y = 0; y < preview->target->height; y++)
        for (int x = 0; x < preview->target->width; x++)
            count += differs(preview, (Pixel){x, y});
    return count;
}

static Pixel first_lit(const Preview *preview)
{
    const RepselPicture *picture = &preview->picture;
    const bool *lit = memchr(preview->lit, true, (size_t)picture->width * picture->height);
    return lit ? pixel_numbered(picture, (int)(lit - preview->lit))
               : (Pixel){picture->width / 2, picture->height / 2};
}

static void draw_picture(Scene *scene, Box box, Scroll *scroll, const Preview *preview)
{
    int wrong = count_differences(preview);
    g_autofree char *title = wrong ? g_strdup_printf("%s off", phrase_count(wrong, "pixel").text)
                                   : g_strdup("Fits the target");
    Box inside = scene_pane(scene, box, title);
    if (box_is_empty(inside))
        return;
    Lens lens = lens_open(inside, scroll, &preview->picture, first_lit(preview));
    lens_fill(&lens, preview_tone, preview);
    lens_show(&lens, scene, TONE_SHADE);

    Pen top = pen_in(scene, (Box){inside.x, box.y, inside.width, 1});
    pen_write_right(&top, STYLE_ACCENT, scroll->camera.caption.text);
    Pen legend = pen_in(scene, (Box){inside.x, box.y + box.height - 1, inside.width, 1});
    legend_tone(&legend, TONE_LIT, "this line");
    legend_tone(&legend, TONE_MISSING, "missing");
    legend_tone(&legend, TONE_EXTRA, "extra");
}

void editor_view_draw(Scene *scene, Box box, Scroll *scroll, const Preview *preview)
{
    int columns = MIN(CODE_COLUMNS, box.width * 11 / 20);
    draw_code(scene, (Box){box.x, box.y, columns, box.height}, preview);
    draw_picture(scene, (Box){box.x + columns, box.y, box.width - columns, box.height}, scroll,
                 preview);
}
