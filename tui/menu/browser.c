#include "browser.h"

#include <string.h>

#include "field.h"
#include "scroll.h"

enum { PAGE = 10 };

struct Browser {
    GString *typed;
    GPtrArray *names; /* in its folder that hold its last part; those of folders end in a slash */
    int selected;
};

static const char *last_part(const Browser *browser)
{
    const char *slash = strrchr(browser->typed->str, '/');
    return slash ? slash + 1 : browser->typed->str;
}

static gsize folder_length(const Browser *browser)
{
    return last_part(browser) - browser->typed->str;
}

static bool is_folder(const char *name)
{
    return g_str_has_suffix(name, "/");
}

/* After the way out comes what is typed in full, then what begins with it, then folders. */
static int rank_of(const char *name, const char *part)
{
    return g_str_equal(name, "../") ? 0
                                    : 1 + 4 * !g_str_equal(name, part) +
                                          2 * !g_str_has_prefix(name, part) + !is_folder(name);
}

static int compare_names(const void *a, const void *b, void *part)
{
    const char *left = *(char *const *)a, *right = *(char *const *)b;
    int difference = rank_of(left, part) - rank_of(right, part);
    return difference ? difference : g_ascii_strcasecmp(left, right);
}

static void list_names(Browser *browser)
{
    const char *part = last_part(browser);
    g_autofree char *typed_folder = g_strndup(browser->typed->str, folder_length(browser));
    g_autofree char *folder = field_path(*typed_folder ? typed_folder : "./");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_ptr_array_set_size(browser->names, 0);
    if (listing && g_str_has_prefix("..", part))
        g_ptr_array_add(browser->names, g_strdup("../"));
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!strcasestr(name, part) || (name[0] == '.' && part[0] != '.'))
            continue;
        g_autofree char *path = g_strconcat(folder, name, NULL);
        const char *ending = g_file_test(path, G_FILE_TEST_IS_DIR) ? "/" : "";
        g_ptr_array_add(browser->names, g_strconcat(name, ending, NULL));
    }
    g_ptr_array_sort_with_data(browser->names, compare_names, (void *)part);
    browser->selected = !*part && browser->names->len > 1; /* the first is the way out */
}

Browser *browser_new(void)
{
    Browser *browser = g_new(Browser, 1);
    *browser = (Browser){g_string_new(NULL), g_ptr_array_new_with_free_func(g_free), 0};
    list_names(browser);
    return browser;
}

void browser_free(Browser *browser)
{
    g_string_free(browser->typed, TRUE);
    g_ptr_array_unref(browser->names);
    g_free(browser);
}

static void move(Browser *browser, int rows)
{
    browser->selected = CLAMP(browser->selected + rows, 0, MAX((int)browser->names->len - 1, 0));
}

/* Going up out of a folder that was typed takes its name off again. */
static void complete(Browser *browser)
{
    if (browser->names->len == 0)
        return;
    const char *name = browser->names->pdata[browser->selected];
    GString *typed = g_string_truncate(browser->typed, folder_length(browser));
    g_autofree char *inner = g_path_get_basename(typed->str);
    if (g_str_equal(name, "../") && !strspn(inner, "./~") && !g_str_has_suffix(typed->str, "//"))
        g_string_truncate(typed, typed->len - strlen(inner) - 1);
    else
        g_string_append(typed, name);
    list_names(browser);
}

static char *choose(Browser *browser)
{
    complete(browser);
    return *last_part(browser) ? field_path(browser->typed->str) : NULL;
}

char *browser_press(Browser *browser, Key key)
{
    if (key == PRESS_ENTER)
        return choose(browser);
    if (key == PRESS_TAB)
        complete(browser);
    else if (key == PRESS_UP || key == PRESS_DOWN)
        move(browser, key == PRESS_UP ? -1 : 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        move(browser, key == PRESS_PAGE_UP ? -PAGE : PAGE);
    else if (field_press(browser->typed, key))
        list_names(browser);
    return NULL;
}

char *browser_click(Browser *browser, Mouse mouse)
{
    move(browser, mouse_wheel(mouse));
    if (mouse_choice(mouse) < 0)
        return NULL;
    move(browser, mouse_choice(mouse) - browser->selected);
    return choose(browser);
}

static void draw_names(const Browser *browser, Scene *scene, Box box)
{
    int count = (int)browser->names->len;
    int first = scroll_rows(scene, box, &(Scroll){}, browser->selected, count);
    Pen pen = pen_in(scene, box);
    if (count == 0)
        pen_write(&pen, STYLE_FAINT, "Nothing here has such a name.");
    for (int k = first; k < MIN(count, first + box.height); k++, pen_next_line(&pen)) {
        const char *name = browser->names->pdata[k];
        Style style = is_folder(name) ? STYLE_CHOSEN : STYLE_PLAIN;
        pen_write(&pen, k == browser->selected ? STYLE_CURRENT : style, " %s ", name);
        pen_spot(&pen, 0, SPOT_CHOICE, k);
    }
}

void browser_draw(const Browser *browser, Scene *scene, const char *problem)
{
    enum { WIDTH = 80, HEIGHT = 24, ROWS_ABOVE = 2, ROWS_BELOW = 3 };
    Pen pen = scene_dialog(scene, WIDTH, HEIGHT, "Open a file");
    pen_write(&pen, STYLE_STRONG, "Path: ");
    field_draw(&pen, STYLE_PLAIN, browser->typed->str);
    int rows = MAX(pen.box.height - ROWS_ABOVE - ROWS_BELOW, 0);
    draw_names(browser, scene, (Box){pen.box.x, pen.box.y + ROWS_ABOVE, pen.box.width + 1, rows});

    pen = pen_in(scene, (Box){pen.box.x, pen.box.y + pen.box.height - ROWS_BELOW, pen.box.width,
                              ROWS_BELOW});
    if (problem) {
        pen_wrap(&pen, STYLE_TROUBLE, problem);
        return;
    }
    pen.row = ROWS_BELOW - 1;
    pen_button(&pen, PRESS_DOWN, "Up/Down", "choose");
    pen_button(&pen, PRESS_TAB, "Tab", "complete");
    pen_button(&pen, PRESS_ENTER, "Enter", "open");
    pen_button(&pen, PRESS_ESCAPE, "Esc", "close");
}
