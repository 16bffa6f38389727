#include "export_dialog.h"

#include <string.h>

#include "text.h"

struct ExportDialog {
    const RepselState *state;
    int n_formats, selected;
    GString *name;
    bool suggested;  /* the name is ours, so typing replaces it */
    bool confirming; /* that an existing file may go */
    char *problem;
};

static const RepselFormat *selected_format(const ExportDialog *dialog)
{
    return repsel_format_at(dialog->state->task, dialog->selected);
}

static void cut_extension(GString *name)
{
    const char *dot = strrchr(name->str, '.');
    if (dot && !strchr(dot, '/'))
        g_string_truncate(name, dot - name->str);
}

static void suggest_name(ExportDialog *dialog)
{
    const char *path = dialog->state->task->path;
    g_autofree char *base = g_path_get_basename(g_str_equal(path, "-") ? "input" : path);
    cut_extension(g_string_assign(dialog->name, base));
    const RepselFormat *format = selected_format(dialog);
    g_string_append_printf(dialog->name, "-%s%s",
                           format->kind == REPSEL_EXPORT_PROGRAM ? "program" : "subset",
                           format->extension);
    dialog->suggested = true;
}

ExportDialog *export_dialog_new(const RepselState *state)
{
    ExportDialog *dialog = g_new(ExportDialog, 1);
    *dialog = (ExportDialog){.state = state, .name = g_string_new(NULL)};
    while (repsel_format_at(state->task, dialog->n_formats))
        dialog->n_formats++;
    suggest_name(dialog);
    return dialog;
}

void export_dialog_free(ExportDialog *dialog)
{
    g_string_free(dialog->name, TRUE);
    g_free(dialog->problem);
    g_free(dialog);
}

/* The format that the name's extension asks for, or NULL. */
static const RepselFormat *named_format(const ExportDialog *dialog)
{
    const RepselTask *task = dialog->state->task;
    const char *name = dialog->name->str;
    const RepselFormat *format = repsel_format_for(task, selected_format(dialog)->kind, name, NULL);
    return format ? format : repsel_format_for(task, REPSEL_EXPORT_RESULT, name, NULL);
}

static void select_format(ExportDialog *dialog, int direction)
{
    bool had_extension = named_format(dialog);
    dialog->selected = (dialog->selected + dialog->n_formats + direction) % dialog->n_formats;
    if (dialog->suggested) {
        suggest_name(dialog);
    } else if (had_extension) {
        cut_extension(dialog->name);
        g_string_append(dialog->name, selected_format(dialog)->extension);
    }
}

static void edit_name(ExportDialog *dialog, Key key)
{
    GString *name = dialog->name;
    if (key == PRESS_BACKSPACE) {
        const char *last = g_utf8_find_prev_char(name->str, name->str + name->len);
        g_string_truncate(name, last ? last - name->str : 0);
    } else if (key == PRESS_CONTROL('u')) {
        g_string_truncate(name, 0);
    } else if (key < PRESS_LEFT && g_unichar_isprint(key)) {
        g_string_append_unichar(dialog->suggested ? g_string_truncate(name, 0) : name, key);
    } else {
        return;
    }
    dialog->suggested = false;
}

static char *expanded_path(const ExportDialog *dialog)
{
    const char *name = dialog->name->str;
    return g_str_has_prefix(name, "~/") ? g_build_filename(g_get_home_dir(), name + 2, NULL)
                                        : g_strdup(name);
}

/* True once the file is written. Otherwise there is a problem to show or a question to ask. */
static bool save(ExportDialog *dialog, bool may_replace, GError **error)
{
    if (!named_format(dialog))
        g_string_append(dialog->name, selected_format(dialog)->extension);
    g_autofree char *path = expanded_path(dialog);
    g_autoptr(GBytes) content = repsel_export(dialog->state, named_format(dialog), error);
    if (!content || !repsel_file_check(path, dialog->state->task->path, error))
        return false;
    dialog->confirming = !may_replace && g_file_test(path, G_FILE_TEST_EXISTS);
    return !dialog->confirming && repsel_file_write(path, content, error);
}

bool export_dialog_press(ExportDialog *dialog, Key key, char **notice)
{
    g_clear_pointer(&dialog->problem, g_free);
    bool asked = dialog->confirming, agreed = asked && (key == 'y' || key == 'Y');
    dialog->confirming = false;
    if (asked && !agreed)
        return true;
    if (agreed || (key == PRESS_ENTER && dialog->name->len)) {
        g_autoptr(GError) error = NULL;
        if (save(dialog, agreed, &error)) {
            *notice = g_strdup_printf("Wrote %s.", dialog->name->str);
            return false;
        }
        dialog->problem = error ? g_strdup(error->message) : NULL;
    } else if (key == PRESS_DOWN || key == PRESS_TAB) {
        select_format(dialog, 1);
    } else if (key == PRESS_UP || key == PRESS_BACK_TAB) {
        select_format(dialog, -1);
    } else {
        edit_name(dialog, key);
    }
    return key != PRESS_ESCAPE;
}

/* A long name shows its end, where the typing is. */
static void draw_name(const ExportDialog *dialog, Pen *pen)
{
    pen_write(pen, STYLE_STRONG, "File: ");
    g_autofree char *printable = text_printable(dialog->name->str);
    const char *shown = printable;
    while (*shown && text_width(shown) >= pen_room(pen))
        shown = g_utf8_next_char(shown);
    pen_write(pen, dialog->suggested ? STYLE_ACCENT : STYLE_PLAIN, "%s", shown);
    pen_write(pen, STYLE_CURRENT, " ");
}

void export_dialog_draw(const ExportDialog *dialog, Scene *scene)
{
    enum { WIDTH = 66, OTHER_ROWS = 7 };
    const RepselState *state = dialog->state;
    g_autofree char *title = g_strdup_printf(
        "Export step %d: %s", state->n_events - 1,
        phrase_count(state->n_subset, repsel_task_terms(state->task)->example).text);
    Pen pen = scene_dialog(scene, WIDTH, dialog->n_formats + OTHER_ROWS, title);
    for (int k = 0; k < dialog->n_formats; k++) {
        const RepselFormat *format = repsel_format_at(state->task, k);
        bool ready = format->kind != REPSEL_EXPORT_PROGRAM || repsel_state_solution(state);
        pen_write(&pen, k == dialog->selected ? STYLE_CURRENT : STYLE_PLAIN, " %s ", format->title);
        if (!ready)
            pen_write(&pen, STYLE_FAINT, " (none is finished at this step)");
        pen_next_line(&pen);
    }
    pen_next_line(&pen);
    draw_name(dialog, &pen);
    pen_next_line(&pen);
    pen_next_line(&pen);
    if (dialog->confirming)
        pen_wrap(&pen, STYLE_TROUBLE, "That file exists. Replace it? (y/n)");
    else if (dialog->problem)
        pen_wrap(&pen, STYLE_TROUBLE, dialog->problem);
    else
        pen_wrap(&pen, STYLE_FAINT, "Up/Down: format · type a name · Enter: write · Esc: close");
}
