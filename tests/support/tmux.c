#include "tmux.h"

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

const char *tmux_expect(const char *text)
{
    for (gint64 since = g_get_monotonic_time(); !strstr(tmux_screen(), text) && is_patient(since);)
        continue;
    /* The text may have come before the rest of its frame. */
    const char *screen = tmux_screen();
    for (int tries = 0; tries < 3; tries++) {
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
        const char *later = tmux_screen();
        if (later == screen || !strstr(later, text))
            break;
        screen = later;
    }
    if (!strstr(screen, text)) {
        g_printerr("%s: \"%s\" is not on this screen:\n%s", g_test_get_path(), text, screen);
        g_test_fail();
    }
    return screen;
}

int tmux_child(void)
{
    g_autofree char *pid = g_strstrip(g_strdup(tmux("display-message -p '#{pane_pid}'").out));
    return (int)g_ascii_strtoll(shell("cat /proc/%s/task/%s/children", pid, pid).out, NULL, 10);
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
