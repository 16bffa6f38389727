#include "editor.h"

#include "footer.h"
#include "revision.h"
#include "save_prompt.h"
#include "text.h"

enum { LEAP = 10 };

struct Editor {
    const RepselTask *task;
    Revision *revision;
    Scroll scroll;
    SavePrompt *prompt; /* or NULL */
    char *notice;       /* stands in for the line's keys until the next key */
    bool unsaved, warned;
};

Editor *editor_new(const RepselTask *task, const RepselEvent *program, GError **error)
{
    RepselDrawing *drawing =
        repsel_drawing_parse(program->program_json, strlen(program->program_json), error);
    if (!drawing)
        return NULL;
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){.task = task, .revision = revision_new(drawing, task->data)};
    return editor;
}

void editor_free(Editor *editor)
{
    revision_free(editor->revision);
    g_clear_pointer(&editor->prompt, save_prompt_free);
    g_free(editor->notice);
    g_free(editor);
}

enum { SAVE_JSON, SAVE_TEXT, SAVE_PNG, SAVE_FORMATS };

static GBytes *file_content(const void *subject, int format, GError **)
{
    const Revision *revision = subject;
    if (format == SAVE_PNG)
        return repsel_picture_png(&revision->preview.picture, revision->preview.picture.scale);
    char *text =
        (format == SAVE_JSON ? repsel_drawing_json : repsel_drawing_text)(revision->drawing);
    return text_to_bytes(text);
}

static void ask_to_save(Editor *editor)
{
    static const SaveFormat formats[SAVE_FORMATS] = {
        [SAVE_JSON] = {"Program as JSON", "edited", .extension = ".json"},
        [SAVE_TEXT] = {"Program as text", "edited", .extension = ".txt"},
        [SAVE_PNG] = {"Picture as PNG", "edited", .extension = ".png"},
    };
    editor->prompt = save_prompt_new("Save the edited program", editor->task->path, file_content,
                                     editor->revision);
    for (int k = 0; k < SAVE_FORMATS; k++)
        save_prompt_offer(editor->prompt, formats[k]);
}

/* 1 for the key that goes on, -1 for the one that goes back, and otherwise 0. */
static int direction(Key key, Key back, Key on)
{
    return (key == on) - (key == back);
}

static void look_around(Editor *editor, Key key)
{
    Revision *revision = editor->revision;
    int lines = direction(key, PRESS_UP, PRESS_DOWN) + direction(key, 'k', 'j') +
                direction(key, PRESS_PAGE_UP, PRESS_PAGE_DOWN) * LEAP +
                direction(key, PRESS_HOME, PRESS_END) * (int)revision->preview.lines->len;
    if (lines) {
        revision_go_to(revision, revision->preview.line + lines);
        editor->scroll.camera.pinned = false;
    }
    scroll_nudge(&editor->scroll, direction(key, 'H', 'L'), direction(key, 'K', 'J'));
    scroll_zoom(&editor->scroll, direction(key, 'Z', 'z'));
}

static void edit_line(Revision *revision, Key key)
{
    const RepselCodeLine *line = revision_line(revision);
    Memento before = memento_take(revision->drawing, line);
    edit_move(revision->drawing, line, 0, direction(key, 'a', 'd'));
    edit_move(revision->drawing, line, 1, direction(key, 'w', 's'));
    edit_stretch(revision->drawing, line, 0, direction(key, 'A', 'D'));
    edit_stretch(revision->drawing, line, 1, direction(key, 'W', 'S'));
    edit_grow(revision->drawing, line,
              direction(key, PRESS_LEFT, PRESS_RIGHT) + direction(key, '-', '+'));
    if (key == 'f')
        edit_fit_canvas(revision->drawing);
    revision_commit(revision, &before);
}

static void change(Editor *editor, Key key)
{
    Revision *revision = editor->revision;
    guint edits = revision->history->len;
    if (key == 'u' || key == 'r')
        revision_undo(revision, key == 'u' ? 1 : edits);
    else
        edit_line(revision, key);
    if (revision->history->len != edits)
        editor->unsaved = revision->history->len > 0;
}

bool editor_press(Editor *editor, Key key, Mouse mouse)
{
    bool warned = editor->warned;
    editor->warned = false;
    g_clear_pointer(&editor->notice, g_free);
    if (editor->prompt) {
        if (!save_prompt_press(editor->prompt, key, mouse, &editor->notice))
            g_clear_pointer(&editor->prompt, save_prompt_free);
        editor->unsaved = editor->unsaved && !editor->notice;
    } else if (key == PRESS_ESCAPE || key == 'q') {
        editor->warned = editor->unsaved && !warned;
        return editor->warned;
    } else if (key == 'e') {
        ask_to_save(editor);
    } else {
        look_around(editor, key);
        change(editor, key);
    }
    return true;
}

static void draw_header(const Editor *editor, Pen *pen)
{
    const Revision *revision = editor->revision;
    g_autofree char *name = g_path_get_basename(editor->task->path);
    g_autofree char *figures =
        g_strdup_printf("  cost %d · %s", repsel_drawing_cost(revision->drawing),
                        phrase_count((int)revision->history->len, "edit").text);
    Pen right = *pen;
    pen_write(pen, STYLE_STRONG, "Program editor: %s", name);
    pen_write_right(&right, STYLE_PLAIN, figures);
}

/* Keys and what they do, by turns, up to a NULL. */
static void draw_keys(Pen *pen, const char *const *words)
{
    for (; *words; words += 2) {
        pen_write(pen, STYLE_ACCENT, "%s", words[0]);
        pen_write(pen, STYLE_PLAIN, " %s%s", words[1], words[2] ? "  " : "");
    }
}

static void draw_footer(const Editor *editor, Pen *pen)
{
    static const char *const by_line[][9] = {
        [LINE_CANVAS] = {"←→", "size", "a d", "width", "w s", "height", "f", "hold every shape"},
        [LINE_LOOP] = {"←→", "count", "wasd", "step", "f", "grow the canvas to hold it"},
        [LINE_POSITION] = {"wasd", "move the group", "f", "grow the canvas to hold it"},
        [LINE_SHAPE] = {"←→", "size", "wasd", "move", "WASD", "stretch", "f", "grow the canvas"},
    };
    if (editor->warned)
        pen_write(pen, STYLE_TROUBLE, "The edits are not saved. e saves them; Esc discards them.");
    else if (editor->notice)
        pen_write(pen, STYLE_STRONG, "%s", editor->notice);
    else
        draw_keys(pen, by_line[line_kind(revision_line(editor->revision))]);
    pen_next_line(pen);
    Footer always = {};
    footer_add(&always, PRESS_DOWN, "Up/Down", "line");
    footer_add(&always, 'z', "z Z", "zoom");
    footer_add(&always, PRESS_NONE, "HJKL", "pan");
    footer_add(&always, 'u', "u", "undo");
    footer_add(&always, 'r', "r", "reset");
    footer_add(&always, 'e', "e", "save");
    footer_add(&always, PRESS_ESCAPE, "Esc", "back");
    footer_draw(always, pen);
}

void editor_draw(Editor *editor, Scene *scene)
{
    enum { FOOTER_ROWS = 2 };
    Box body = {0, 1, scene->width, MAX(scene->height - 1 - FOOTER_ROWS, 0)};
    Pen header = pen_in(scene, (Box){1, 0, scene->width - 2, 1});
    Pen footer = pen_in(scene, (Box){1, body.y + body.height, scene->width - 2, FOOTER_ROWS});
    draw_header(editor, &header);
    editor_view_draw(scene, body, &editor->scroll, &editor->revision->preview);
    draw_footer(editor, &footer);
    if (editor->prompt)
        save_prompt_draw(editor->prompt, scene);
}
