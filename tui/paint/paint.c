#include "paint.h"

#include "paint_file.h"
#include "paint_keys.h"
#include "paint_mouse.h"

enum { DEFAULT_SIDE = 32 };

static const char advice[] = "Mouse: left paints, right erases, the wheel and the borders scroll.";

static Brush brush_on(const RepselPicture *picture)
{
    return (Brush){.canvas = canvas_new(picture)};
}

Painter *painter_new(const RepselPicture *picture, const char *input)
{
    Painter *painter = g_new(Painter, 1);
    *painter = (Painter){brush_on(picture), input, .blank_size = {DEFAULT_SIDE, DEFAULT_SIDE}};
    return painter;
}

Painter *painter_new_blank(Point size)
{
    if (size.x == 0)
        size = (Point){DEFAULT_SIDE, DEFAULT_SIDE};
    Painter *painter = painter_new(&(RepselPicture){.width = size.x, .height = size.y}, NULL);
    painter->blank_size = size;
    return painter;
}

void painter_free(Painter *painter)
{
    canvas_free(painter->brush.canvas);
    g_clear_pointer(&painter->prompt, save_prompt_free);
    g_free(painter->notice);
    g_free(painter);
}

void painter_notify(Painter *painter, const char *notice)
{
    g_free(painter->notice);
    painter->notice = g_strdup(notice);
}

static GBytes *png_of(const void *picture, int, GError **)
{
    return repsel_picture_png(picture, 1);
}

void painter_save(Painter *painter)
{
    painter->prompt = save_prompt_new("Save the picture", painter->input, png_of,
                                      &painter->brush.canvas->picture);
    save_prompt_offer(painter->prompt,
                      (SaveFormat){"Picture as PNG", "painting", .extension = ".png"});
}

static void accept_loss(Painter *painter)
{
    const Loss *loss = g_steal_pointer(&painter->loss);
    if (loss)
        loss->act(painter);
}

static void risk(Painter *painter, const Loss *loss)
{
    painter->loss = loss;
    if (!canvas_is_unsaved(painter->brush.canvas))
        accept_loss(painter);
}

static void replace_with_blank(Painter *painter)
{
    Point size = painter->blank_size;
    canvas_free(painter->brush.canvas);
    painter->brush = brush_on(&(RepselPicture){.width = size.x, .height = size.y});
}

void painter_start_blank(Painter *painter)
{
    static const Loss loss = {"Start anew", replace_with_blank};
    risk(painter, &loss);
}

static void quit(Painter *painter)
{
    painter->leave = LEAVE_QUIT;
}

static void abandon(Painter *painter)
{
    painter->leave = LEAVE_BACK;
    painter->errand = PAINT_ABANDON;
}

void painter_leave(Painter *painter, Leave leave)
{
    static const Loss quitting = {"Quit", quit}, abandoning = {"Leave", abandon};
    risk(painter, leave == LEAVE_QUIT ? &quitting : &abandoning);
}

static void answer_question(Painter *painter, Key key)
{
    if (key == 's')
        painter_save(painter);
    else if (key == 'y')
        accept_loss(painter);
    else if (key == 'n' || key == PRESS_ESCAPE)
        painter->loss = NULL;
}

static void answer_prompt(Painter *painter, Key key, Mouse mouse)
{
    g_autofree char *written = NULL;
    if (save_prompt_press(painter->prompt, key, mouse, &written))
        return;
    g_clear_pointer(&painter->prompt, save_prompt_free);
    if (!written)
        return;
    canvas_mark_saved(painter->brush.canvas);
    painter->notice =
        g_strconcat(written, paint_file_caveat(&painter->brush.canvas->picture), NULL);
    accept_loss(painter);
}

static Leave press(void *self, Key key, Terminal *terminal)
{
    Painter *painter = self;
    painter_notify(painter, NULL);
    if (painter->prompt)
        answer_prompt(painter, key, terminal_mouse(terminal));
    else if (painter->loss)
        answer_question(painter, key);
    else if (key == PRESS_MOUSE)
        paint_mouse_act(painter, terminal_mouse(terminal));
    else
        paint_keys_dispatch(painter, key);
    return painter->leave;
}

static void draw_question(Scene *scene, const Loss *loss)
{
    enum { WIDTH = 48, HEIGHT = 5 };
    Pen pen = scene_dialog(scene, WIDTH, HEIGHT, "The picture is not saved");
    pen_write(&pen, STYLE_TROUBLE, "%s without saving?", loss->name);
    pen_next_line(&pen);
    pen_next_line(&pen);
    pen_button(&pen, 'y', "y", "yes");
    pen_button(&pen, 's', "s", "save first");
    pen_button(&pen, 'n', "n", "go on painting");
}

static void draw(void *self, Scene *scene)
{
    Painter *painter = self;
    const Brush *brush = &painter->brush;
    viewport_follow(&painter->viewport, scene, &brush->canvas->picture, brush->cursor);
    g_autoptr(GArray) hints = paint_keys_hints(painter);
    PaintFrame frame = {.picture = &brush->canvas->picture,
                        .viewport = &painter->viewport,
                        .cursor = brush->cursor,
                        .unsaved = canvas_is_unsaved(brush->canvas),
                        .hints = hints,
                        .notice = painter->notice,
                        .advice = brush->tool && !painter->dragging ? brush->tool->advice : advice};
    paint_view_draw(scene, &frame);
    if (painter->prompt)
        save_prompt_draw(painter->prompt, scene);
    else if (painter->loss)
        draw_question(scene, painter->loss);
}

Leave painter_run(Painter *painter, Terminal *terminal)
{
    Leave leave = painter->leave ? painter->leave
                                 : screen_run(&(Screen){draw, press, NULL}, painter, terminal);
    painter->leave = LEAVE_NOT;
    return leave;
}
