#include "terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "cells.h"
#include "repsel.h"
#include "rescue.h"
#include "signals.h"

enum { ESCAPE_MILLISECONDS = 25 };

/* ncurses asks for clicks alone, but reads reports of dragging (mode 1002) if they come. */
static constexpr char dragging[] = "\033[?1002h";
static constexpr char no_mouse[] = "\033[?1002l\033[?1000l\033[?1006l";

struct Terminal {
    FILE *keyboard; /* not standard input, which may be the task */
    SCREEN *screen;
    Display display;
    const atomic_bool *interrupted;
    Scene *shown;   /* or NULL */
    GArray *unread; /* of Mouse actions, the earliest last */
    Mouse mouse;
    bool on_button; /* the mouse went down on one, so its drag and release mean nothing */
    bool keys_left; /* ncurses may hold input that no poll can see */
};

bool terminal_is_present(void)
{
    int fd = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (fd >= 0)
        close(fd);
    const char *name = g_getenv("TERM");
    return fd >= 0 && isatty(STDOUT_FILENO) && name && *name && !g_str_equal(name, "dumb");
}

static int start_colours(void)
{
    const char *no_colour = g_getenv("NO_COLOR");
    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8)
        return 0;
    /* With more than 256, numbers are RGB values and not palette entries. */
    return COLORS == 256 ? 256 : 8;
}

/* Multiplexers and emulators often send these keys in another form than TERM promises. */
static void name_other_keys(void)
{
    static const struct {
        const char *sequence;
        int code;
    } keys[] = {
        {"\033[1~", KEY_HOME}, {"\033[H", KEY_HOME}, {"\033OH", KEY_HOME},   {"\033[4~", KEY_END},
        {"\033[F", KEY_END},   {"\033OF", KEY_END},  {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(keys); k++)
        define_key(keys[k].sequence, keys[k].code);
}

static void use_mouse(void)
{
    mouseinterval(0);
    mmask_t wanted = BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                     BUTTON4_PRESSED | BUTTON5_PRESSED | REPORT_MOUSE_POSITION;
    mousemask(wanted, NULL);
}

static void set_mouse_mode(const char *mode)
{
    if (has_mouse())
        (void)!write(STDOUT_FILENO, mode, strlen(mode));
}

static void take_screen(void)
{
    refresh(); /* its own request for the mouse must go first, since the later one counts */
    set_mouse_mode(dragging);
}

/* After Ctrl-Z the shell may be back first, as under make. That must not stop this halfway. */
static void leave_screen(void)
{
    sighandler_t usual = signal(SIGTTOU, SIG_IGN);
    set_mouse_mode(no_mouse);
    endwin();
    (void)signal(SIGTTOU, usual);
}

static Terminal *cannot_open(const char *cause, const char *detail, GError **error)
{
    g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_OUTPUT, "%s: %s", cause, detail);
    return NULL;
}

Terminal *terminal_open(const atomic_bool *interrupted, GError **error)
{
    FILE *keyboard = fopen("/dev/tty", "re");
    if (!keyboard)
        return cannot_open("cannot open the terminal", g_strerror(errno), error);
    rescue_remember(fileno(keyboard));
    signals_hold();
    SCREEN *screen = newterm(NULL, stdout, keyboard);
    if (!screen) {
        signals_release();
        (void)fclose(keyboard);
        return cannot_open("TERM names an unknown kind of terminal", g_getenv("TERM"), error);
    }
    use_mouse();
    const char *farewell[] = {has_mouse() ? no_mouse : NULL, tigetstr("sgr0"), tigetstr("cnorm"),
                              tigetstr("rmkx"), tigetstr("rmcup")};
    rescue_arm(farewell, G_N_ELEMENTS(farewell));

    Terminal *terminal = g_new(Terminal, 1);
    *terminal =
        (Terminal){keyboard, screen, .display = {start_colours(), g_get_charset(NULL)},
                   .interrupted = interrupted, .unread = g_array_new(FALSE, FALSE, sizeof(Mouse))};
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    typeahead(-1);
    curs_set(0);
    name_other_keys();
    take_screen();
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    if (!isendwin()) {
        /* A terminal with no second screen would put the prompt on top of the last frame. */
        erase();
        refresh();
        leave_screen();
    }
    rescue_disarm();
    delscreen(terminal->screen);
    (void)fclose(terminal->keyboard);
    signals_release();
    g_array_unref(terminal->unread);
    g_clear_pointer(&terminal->shown, scene_free);
    g_free(terminal);
}

Scene *terminal_new_scene(const Terminal *)
{
    return scene_new(getmaxx(stdscr), getmaxy(stdscr));
}

static void show_cell(int x, int y, Cell cell)
{
    bool coloured = cell.foreground != NO_COLOUR || cell.background != NO_COLOUR;
    int pair = coloured ? MAX(alloc_pair(cell.foreground, cell.background), 0) : 0;
    attr_t attributes = (cell.bold ? A_BOLD : 0) | (cell.reverse ? A_REVERSE : 0);
    cchar_t shown;
    setcchar(&shown, (const wchar_t[]){(wchar_t)cell.character, 0}, attributes, 0, &pair);
    mvadd_wch(y, x, &shown);
}

void terminal_show(Terminal *terminal, Scene *scene)
{
    g_clear_pointer(&terminal->shown, scene_free);
    terminal->shown = scene;
    g_autoptr(Cells) cells = cells_render(scene, terminal->display);
    erase();
    for (int k = 0; k < cells->width * cells->height; k++)
        if (cells->cells[k].character != CELL_CONTINUED)
            show_cell(k % cells->width, k / cells->width, cells->cells[k]);
    if (!isendwin())
        refresh();
}

void terminal_repaint(Terminal *)
{
    clearok(curscr, TRUE);
}

/* Interrupted meanwhile, as by `kill %1`, the program leaves the screen to the shell for good. */
static void suspend(const Terminal *terminal)
{
    leave_screen();
    signals_stop(fileno(terminal->keyboard), terminal->interrupted);
    if (!atomic_load(terminal->interrupted))
        take_screen();
}

bool terminal_wait(Terminal *terminal, int fd, gint64 until)
{
    struct pollfd sources[] = {{fileno(terminal->keyboard), POLLIN, 0}, {fd, POLLIN, 0}};
    if (terminal->keys_left || atomic_load(terminal->interrupted))
        until = g_get_monotonic_time();
    gint64 wait = MAX(until - g_get_monotonic_time(), 0);
    struct timespec timeout = {wait / G_USEC_PER_SEC, wait % G_USEC_PER_SEC * 1000};
    if (signals_poll(sources, G_N_ELEMENTS(sources), until ? &timeout : NULL))
        suspend(terminal);
    return !(sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) &&
           !atomic_load(terminal->interrupted);
}

Mouse terminal_mouse(const Terminal *terminal)
{
    return terminal->mouse;
}

/* One KEY_MOUSE may stand for several actions, which ncurses gives out from the latest back. */
static void collect_mouse(Terminal *terminal)
{
    static const mmask_t masks[] = {
        [MOUSE_LEFT] = BUTTON1_PRESSED,       [MOUSE_RIGHT] = BUTTON3_PRESSED,
        [MOUSE_DRAG] = REPORT_MOUSE_POSITION, [MOUSE_RELEASE] = BUTTON1_RELEASED | BUTTON3_RELEASED,
        [MOUSE_WHEEL_UP] = BUTTON4_PRESSED,   [MOUSE_WHEEL_DOWN] = BUTTON5_PRESSED,
    };
    for (MEVENT event; getmouse(&event) == OK;)
        for (MouseAction action = G_N_ELEMENTS(masks); action-- > 0;)
            if (event.bstate & masks[action])
                g_array_append_vals(terminal->unread,
                                    &(Mouse){action, event.x, event.y,
                                             scene_spot_at(terminal->shown, event.x, event.y)},
                                    1);
}

static Key take_mouse(Terminal *terminal)
{
    for (GArray *unread = terminal->unread; unread->len > 0;) {
        Mouse mouse = terminal->mouse = g_array_index(unread, Mouse, unread->len - 1);
        g_array_set_size(unread, unread->len - 1);
        if (mouse.action != MOUSE_DRAG && mouse.action != MOUSE_RELEASE) {
            terminal->on_button = mouse.action == MOUSE_LEFT && mouse.spot.kind == SPOT_KEY;
            return terminal->on_button ? mouse.spot.value : PRESS_MOUSE;
        }
        if (!terminal->on_button)
            return PRESS_MOUSE;
    }
    return PRESS_NONE;
}

static Key special_key(wint_t code)
{
    static const struct {
        wint_t code;
        Key key;
    } keys[] = {
        {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},         {KEY_UP, PRESS_UP},
        {KEY_DOWN, PRESS_DOWN},     {KEY_HOME, PRESS_HOME},           {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},     {KEY_BTAB, PRESS_BACK_TAB},
        {KEY_ENTER, PRESS_ENTER},   {KEY_BACKSPACE, PRESS_BACKSPACE},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(keys); k++)
        if (keys[k].code == code)
            return keys[k].key;
    return PRESS_NONE;
}

/* A sequence that the terminal's description lacks arrives as Esc and more. Read as single keys it
 * would act as several commands, so it is dropped. */
static bool drop_unknown_sequence(void)
{
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR)
            ungetch(next);
        return false;
    }
    while ((next = getch()) != ERR && (next < '@' || next == '['))
        continue;
    return true;
}

static Key next_key(Terminal *terminal)
{
    Key key = take_mouse(terminal);
    wint_t code;
    for (int kind; key == PRESS_NONE && (kind = get_wch(&code)) != ERR;) {
        if (kind == KEY_CODE_YES && code == KEY_MOUSE) {
            collect_mouse(terminal);
            key = take_mouse(terminal);
        } else if (kind == KEY_CODE_YES) {
            key = special_key(code);
        } else if (code != PRESS_ESCAPE || !drop_unknown_sequence()) {
            key = code == PRESS_CONTROL('h') ? PRESS_BACKSPACE : (Key)code;
        }
    }
    return key;
}

Key terminal_read_key(Terminal *terminal)
{
    Key key = next_key(terminal);
    terminal->keys_left = key != PRESS_NONE;
    return key;
}
