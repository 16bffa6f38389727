#include "save_prompt.h"

#include <string.h>

#include "field.h"
#include "repsel.h"

struct SavePrompt {
    char *title;
    const char *input;
    const char *table; /* a sketch's; or NULL */
    SaveContent content;
    const void *subject;
    GArray *formats;
    int selected;
    GString *name;
    bool suggested;  /* the name is ours, so typing replaces it */
    bool confirming; /* that an existing file may go */
    char *problem;
};

static const SaveFormat *format_at(const SavePrompt *prompt, int index)
{
    return &g_array_index(prompt->formats, SaveFormat, index);
}

static const SaveFormat *selected_format(const SavePrompt *prompt)
{
    return format_at(prompt, prompt->selected);
}

static void cut_extension(GString *name)
{
    const char *dot = strrchr(name->str, '.');
    if (dot && !strchr(dot, '/'))
        g_string_truncate(name, dot - name->str);
}

static void suggest_name(SavePrompt *prompt)
{
    g_string_truncate(prompt->name, 0);
    if (prompt->input) {
        g_autofree char *base =
            g_path_get_basename(g_str_equal(prompt->input, "-") ? "input" : prompt->input);
        cut_extension(g_string_append(prompt->name, base));
        g_string_append_c(prompt->name, '-');
    }
    const SaveFormat *format = selected_format(prompt);
    g_string_append_printf(prompt->name, "%s%s", format->kind, format->extension);
    prompt->suggested = true;
}

SavePrompt *save_prompt_new(const char *title, const char *input, SaveContent content,
                            const void *subject)
{
    SavePrompt *prompt = g_new(SavePrompt, 1);
    *prompt = (SavePrompt){.title = g_strdup(title),
                           .input = input,
                           .content = content,
                           .subject = subject,
                           .formats = g_array_new(FALSE, FALSE, sizeof(SaveFormat)),
                           .name = g_string_new(NULL)};
    return prompt;
}

SavePrompt *save_prompt_new_for(const char *title, const RepselTask *task, SaveContent content,
                                const void *subject)
{
    SavePrompt *prompt = save_prompt_new(title, task->path, content, subject);
    prompt->table = task->files[1].path;
    return prompt;
}

void save_prompt_free(SavePrompt *prompt)
{
    g_free(prompt->title);
    g_array_unref(prompt->formats);
    g_string_free(prompt->name, TRUE);
    g_free(prompt->problem);
    g_free(prompt);
}

void save_prompt_offer(SavePrompt *prompt, SaveFormat format)
{
    g_array_append_val(prompt->formats, format);
    suggest_name(prompt);
}

void save_prompt_prefer(SavePrompt *prompt, const char *kind)
{
    for (int k = (int)prompt->formats->len - 1; k >= 0; k--)
        if (g_str_equal(format_at(prompt, k)->kind, kind))
            prompt->selected = k;
    suggest_name(prompt);
}

/* The format that the name's extension asks for, of the selected kind if there is a choice; or -1.
 */
static int named_format(const SavePrompt *prompt)
{
    g_autofree char *name = g_ascii_strdown(prompt->name->str, -1);
    int named = -1;
    for (int k = 0; k < (int)prompt->formats->len; k++) {
        const SaveFormat *format = format_at(prompt, k);
        if (g_str_has_suffix(name, format->extension) &&
            (named < 0 || g_str_equal(format->kind, selected_format(prompt)->kind)))
            named = k;
    }
    return named;
}

static void select_format(SavePrompt *prompt, int direction)
{
    bool had_extension = named_format(prompt) >= 0;
    int count = (int)prompt->formats->len;
    prompt->selected = (prompt->selected + count + direction) % count;
    if (prompt->suggested) {
        suggest_name(prompt);
    } else if (had_extension) {
        cut_extension(prompt->name);
        g_string_append(prompt->name, selected_format(prompt)->extension);
    }
}

/* Whether two formats stand in one row. The second index may lie past either end. */
static bool share_row(const SavePrompt *prompt, int index, int other)
{
    return other >= 0 && other < (int)prompt->formats->len &&
           g_str_equal(format_at(prompt, index)->title, format_at(prompt, other)->title);
}

/* To the next row, and there to the same variant, or else to the first. */
static void select_row(SavePrompt *prompt, int direction)
{
    int count = (int)prompt->formats->len, next = prompt->selected;
    while (share_row(prompt, prompt->selected, next))
        next += direction;
    next = (next + count) % count;
    while (share_row(prompt, next, next - 1))
        next--;
    for (int k = next; share_row(prompt, next, k); k++)
        if (g_strcmp0(format_at(prompt, k)->variant, selected_format(prompt)->variant) == 0)
            next = k;
    select_format(prompt, next - prompt->selected);
}

static void edit_name(SavePrompt *prompt, Key key)
{
    if (prompt->suggested && key_is_character(key))
        g_string_truncate(prompt->name, 0);
    if (field_press(prompt->name, key))
        prompt->suggested = false;
}

/* True once the file is written. Otherwise there is a problem to show or a question to ask. */
static bool save(SavePrompt *prompt, bool may_replace, GError **error)
{
    if (named_format(prompt) < 0)
        g_string_append(prompt->name, selected_format(prompt)->extension);
    g_autofree char *path = field_path(prompt->name->str);
    if (!repsel_file_check(path, prompt->input, error) ||
        !repsel_file_check(path, prompt->table, error))
        return false;
    prompt->confirming = !may_replace && g_file_test(path, G_FILE_TEST_EXISTS);
    if (prompt->confirming)
        return false;
    g_autoptr(GBytes) content = prompt->content(prompt->subject, named_format(prompt), error);
    return content && repsel_file_write(path, content, error);
}

static void click(SavePrompt *prompt, Mouse mouse)
{
    int choice = mouse_choice(mouse);
    if (!prompt->confirming)
        select_format(prompt, choice < 0 ? mouse_wheel(mouse) : choice - prompt->selected);
}

bool save_prompt_press(SavePrompt *prompt, Key key, Mouse mouse, char **notice)
{
    if (key == PRESS_MOUSE) {
        click(prompt, mouse);
        return true;
    }
    g_clear_pointer(&prompt->problem, g_free);
    bool asked = prompt->confirming, agreed = asked && (key == 'y' || key == 'Y');
    prompt->confirming = false;
    if (asked && !agreed)
        return true;
    if (agreed || (key == PRESS_ENTER && prompt->name->len)) {
        g_autoptr(GError) error = NULL;
        if (save(prompt, agreed, &error)) {
            *notice = g_strdup_printf("Wrote %s.", prompt->name->str);
            return false;
        }
        prompt->problem = error ? g_strdup(error->message) : NULL;
    } else if (key == PRESS_DOWN || key == PRESS_TAB) {
        select_row(prompt, 1);
    } else if (key == PRESS_UP || key == PRESS_BACK_TAB) {
        select_row(prompt, -1);
    } else if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        int direction = key == PRESS_LEFT ? -1 : 1;
        if (share_row(prompt, prompt->selected, prompt->selected + direction))
            select_format(prompt, direction);
    } else {
        edit_name(prompt, key);
    }
    return key != PRESS_ESCAPE;
}

static void draw_buttons(Pen *pen, bool choosing)
{
    if (choosing)
        pen_button(pen, PRESS_DOWN, "Arrows", "format");
    pen_button(pen, PRESS_CONTROL('u'), "Type", "a name");
    pen_button(pen, PRESS_ENTER, "Enter", "write");
    pen_button(pen, PRESS_ESCAPE, "Esc", "close");
}

static void draw_question(Pen *pen)
{
    pen_write(pen, STYLE_TROUBLE, "That file exists. Replace it?");
    pen_button(pen, 'y', "y", "yes");
    pen_button(pen, 'n', "n", "no");
}

static void draw_format(const SavePrompt *prompt, Pen *pen, int index)
{
    enum { TITLE_COLUMNS = 25 };
    const SaveFormat *format = format_at(prompt, index);
    bool active = share_row(prompt, prompt->selected, index);
    int from = pen->column;
    if (from == 0)
        pen_write(pen, active ? STYLE_CURRENT : STYLE_PLAIN, " %s ", format->title);
    if (format->remark)
        pen_write(pen, STYLE_FAINT, " (%s)", format->remark);
    if (format->variant) {
        pen->column = MAX(pen->column, TITLE_COLUMNS);
        pen_write(pen, index == prompt->selected ? STYLE_CURRENT : STYLE_FAINT, " %s ",
                  format->variant);
    }
    pen_spot(pen, from, SPOT_CHOICE, index);
    if (!share_row(prompt, index, index + 1))
        pen_next_line(pen);
}

void save_prompt_draw(const SavePrompt *prompt, Scene *scene)
{
    enum { WIDTH = 66, OTHER_ROWS = 7 };
    int count = (int)prompt->formats->len;
    int rows = 0;
    for (int k = 0; k < count; k++)
        rows += !share_row(prompt, k, k + 1);
    Pen pen = scene_dialog(scene, WIDTH, rows + OTHER_ROWS, prompt->title);
    for (int k = 0; k < count; k++)
        draw_format(prompt, &pen, k);
    pen_next_line(&pen);
    pen_write(&pen, STYLE_STRONG, "File: ");
    field_draw(&pen, prompt->suggested ? STYLE_ACCENT : STYLE_PLAIN, prompt->name->str);
    pen_next_line(&pen);
    pen_next_line(&pen);
    if (prompt->confirming)
        draw_question(&pen);
    else if (prompt->problem)
        pen_wrap(&pen, STYLE_TROUBLE, prompt->problem);
    else
        draw_buttons(&pen, count > 1);
}
