#include "menu.h"

#include "browser.h"
#include "catalog.h"
#include "footer.h"

typedef struct {
    char **command_line;
    GArray *entries;
    int selected;
    Browser *browser; /* or NULL */
    char *problem;    /* with the last choice, until the next key */
    Session *session; /* of the selected entry, or of the file chosen; or NULL */
} Menu;

static MenuEntry *entry_at(const Menu *menu, int index)
{
    return &g_array_index(menu->entries, MenuEntry, index);
}

static void select_entry(Menu *menu, int index)
{
    menu->selected = CLAMP(index, 0, (int)menu->entries->len - 1);
    g_clear_pointer(&menu->session, session_free);
}

static int count_before(const Menu *menu, MenuSection section)
{
    int count = 0;
    while (entry_at(menu, count)->section < section)
        count++;
    return count;
}

/* To the same place in the other column. */
static void change_column(Menu *menu)
{
    int second = count_before(menu, SECTION_SAMPLES);
    select_entry(menu, menu->selected < second ? menu->selected + second
                                               : MIN(menu->selected - second, second - 1));
}

static void load(Menu *menu, const char *const *words)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)menu->command_line);
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) command_line = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&menu->session, session_free);
    Request *request = request_parse(command_line, &error);
    menu->session = request ? session_new(request, &error) : NULL;
    g_free(menu->problem);
    menu->problem = error ? g_strdup(error->message) : NULL;
}

static void load_entry(Menu *menu)
{
    g_auto(GStrv) words = g_strsplit(entry_at(menu, menu->selected)->command, " ", -1);
    load(menu, (const char *const *)words);
}

static Leave visit(Menu *menu, Terminal *terminal)
{
    if (!menu->session)
        return LEAVE_NOT;
    g_clear_pointer(&menu->browser, browser_free);
    Leave leave = session_run(menu->session, terminal, "menu");
    if (leave != LEAVE_BACK)
        return leave;
    MenuEntry *entry = entry_at(menu, menu->selected);
    bool finished_lesson = menu->session->completed && entry->section == SECTION_LESSONS;
    entry->done |= finished_lesson;
    select_entry(menu, menu->selected + finished_lesson);
    return LEAVE_NOT;
}

static Leave open_entry(Menu *menu, int index, Terminal *terminal)
{
    select_entry(menu, index);
    if (entry_at(menu, menu->selected)->command)
        load_entry(menu);
    else
        menu->browser = browser_new();
    return visit(menu, terminal);
}

static Leave browse(Menu *menu, Key key, Terminal *terminal)
{
    g_autofree char *path = key == PRESS_MOUSE
                                ? browser_click(menu->browser, terminal_mouse(terminal))
                                : browser_press(menu->browser, key);
    if (key == PRESS_ESCAPE)
        g_clear_pointer(&menu->browser, browser_free);
    if (!path)
        return LEAVE_NOT;
    load(menu, (const char *[]){"--", g_str_equal(path, "-") ? "./-" : path, NULL});
    return visit(menu, terminal);
}

static Leave click(Menu *menu, Mouse mouse, Terminal *terminal)
{
    if (mouse_choice(mouse) >= 0)
        return open_entry(menu, mouse_choice(mouse), terminal);
    select_entry(menu, menu->selected + mouse_wheel(mouse));
    return LEAVE_NOT;
}

static int index_of_browser(const Menu *menu)
{
    int index = 0;
    while (entry_at(menu, index)->command)
        index++;
    return index;
}

static Leave press(void *self, Key key, Terminal *terminal)
{
    Menu *menu = self;
    if (key == PRESS_MOUSE && terminal_mouse(terminal).action == MOUSE_RELEASE)
        return LEAVE_NOT;
    g_clear_pointer(&menu->problem, g_free);
    if (menu->browser)
        return browse(menu, key, terminal);
    switch (key) {
    case PRESS_MOUSE:
        return click(menu, terminal_mouse(terminal), terminal);
    case PRESS_ENTER:
    case ' ':
        return open_entry(menu, menu->selected, terminal);
    case 'o':
        return open_entry(menu, index_of_browser(menu), terminal);
    case 'q':
        return LEAVE_QUIT;
    case PRESS_DOWN:
    case 'j':
        select_entry(menu, menu->selected + 1);
        break;
    case PRESS_UP:
    case 'k':
        select_entry(menu, menu->selected - 1);
        break;
    case PRESS_HOME:
    case PRESS_END:
        select_entry(menu, key == PRESS_HOME ? 0 : G_MAXINT);
        break;
    case PRESS_LEFT:
    case PRESS_RIGHT:
    case PRESS_TAB:
    case 'h':
    case 'l':
        change_column(menu);
        break;
    default:
        /* As on the keyboard, 0 comes after 9. */
        if (key >= '0' && key <= '9')
            return open_entry(menu, key == '0' ? 9 : key - '1', terminal);
    }
    return LEAVE_NOT;
}

/* The examples of the selected entry, with none chosen. */
static RepselState *preview(Menu *menu)
{
    if (entry_at(menu, menu->selected)->section != SECTION_SAMPLES)
        return NULL;
    if (!menu->session)
        load_entry(menu);
    if (!menu->session || !menu->session->job)
        return NULL;
    const Job *job = menu->session->job;
    RepselOptions options = {.method = "cegis"};
    g_autoptr(RepselRun) run = repsel_run_new(job->task, &options, NULL);
    g_autoptr(RepselEvent) start = repsel_run_step(run);
    RepselState *state = repsel_state_new(job->task);
    repsel_state_apply(state, start);
    return state;
}

static void draw(void *self, Scene *scene)
{
    Menu *menu = self;
    if (menu->browser) {
        browser_draw(menu->browser, scene, menu->problem);
        return;
    }
    g_autoptr(RepselState) state = menu_view_previews(scene->width) ? preview(menu) : NULL;
    GBytes *source = menu->session && menu->session->lab ? menu->session->arguments->content : NULL;
    menu_view_draw(scene,
                   &(MenuFrame){menu->entries, menu->selected, state, menu->problem, source});
    Footer footer = {};
    footer_add(&footer, PRESS_DOWN, "◄▲▼►", "choose");
    footer_add(&footer, PRESS_ENTER, "Enter", "open");
    footer_add(&footer, '1', "1-9,0", "lesson");
    footer_add(&footer, 'o', "o", "open a file");
    footer_add(&footer, 'q', "q", "quit");
    Pen pen = pen_in(scene, layout_for(scene->width, scene->height).footer);
    footer_draw(footer, &pen);
}

Leave menu_run(char **command_line, Terminal *terminal, Session **session)
{
    g_autoptr(GArray) entries = catalog_new();
    Menu menu = {.command_line = command_line, .entries = entries};
    Leave leave = screen_run(&(Screen){draw, press, NULL}, &menu, terminal);
    *session = menu.session;
    g_clear_pointer(&menu.browser, browser_free);
    g_free(menu.problem);
    return leave;
}
