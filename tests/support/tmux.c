#include "tmux.h"

static int shell_pid;

Outcome tmux(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return shell("tmux -u -f /dev/null -S \"$(cat socket-name)\" %s", command);
}

void tmux_start(int width, int height, const char *command)
{
    static int servers;
    shell("echo socket%d > socket-name", servers++); /* the last server may still be dying */
    tmux("new-session -d -x %d -y %d env TERM=tmux-256color PS1='ready> ' ENV= sh -i", width,
         height);
    tmux("set-option -g status off \\; resize-window -x %d -y %d", width, height);
    shell_pid = (int)g_ascii_strtoll(tmux("display-message -p '#{pane_pid}'").out, NULL, 10);
    tmux_expect("ready>");
    g_autofree char *line =
        g_strdup_printf("stty -g > before; finish() { e=$?; stty -g > after; echo \"exit\"=$e; }; "
                        "trap : INT; tput clear; %s; finish",
                        command);
    g_autofree char *quoted = g_shell_quote(line);
    tmux("send-keys %s Enter", quoted);
}

void tmux_stop(void)
{
    tmux("kill-server");
}

void tmux_press(const char *keys)
{
    tmux("send-keys %s", keys);
}

const char *tmux_screen(void)
{
    return tmux("capture-pane -p").out;
}

const char *tmux_screen_in_colour(void)
{
    return tmux("capture-pane -p -e").out;
}

/* The processes that the shell is running. */
static GStrv children(void)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/children", shell_pid, shell_pid);
    g_autofree char *text = NULL;
    return g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? g_strstrip(text) : "", " ",
                      -1);
}

static bool is_busy(void)
{
    g_auto(GStrv) pids = children();
    bool busy = false;
    for (char **pid = pids; *pid; pid++) {
        char state = process_state((int)g_ascii_strtoll(*pid, NULL, 10));
        busy |= state == 'R' || state == 'D';
    }
    return busy;
}

/* The text may have come before the rest of its frame, which is all sent once the program rests. */
static const char *whole_frame(const char *screen, const char *text)
{
    for (gint64 since = g_get_monotonic_time(); is_busy() && is_patient(since);)
        continue;
    for (int tries = 0; tries < 3; tries++) {
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
        const char *later = tmux_screen();
        if (later == screen || !strstr(later, text))
            break;
        screen = later;
    }
    return screen;
}

const char *tmux_expect(const char *text)
{
    const char *screen;
    gint64 since = g_get_monotonic_time();
    do {
        screen = tmux_screen();
        if (strstr(screen, text))
            return whole_frame(screen, text);
    } while (is_patient(since));
    g_printerr("%s: \"%s\" is not on this screen:\n%s", g_test_get_path(), text, screen);
    g_test_fail();
    return screen;
}

int tmux_child(void)
{
    g_auto(GStrv) pids = children();
    if (!pids[0])
        g_error("the shell runs nothing"); /* a signal to process 0 would hit the tests */
    return (int)g_ascii_strtoll(pids[0], NULL, 10);
}

void tmux_expect_exit(int code)
{
    g_autofree char *expected = g_strdup_printf("exit=%d\n", code);
    tmux_expect(expected);
    g_assert_cmpstr(scratch_text("after"), ==, scratch_text("before"));
    g_assert_cmpstr(tmux("display-message -p '#{alternate_on} #{cursor_flag}'").out, ==, "0 1\n");
}

const char *tmux_answer(const char *keys, const char *text)
{
    tmux_press(keys);
    return tmux_expect(text);
}

void tmux_finish(const char *keys, int code)
{
    tmux_press(keys);
    tmux_expect_exit(code);
    tmux_stop();
}
