/* The explorer under signals and a shell's job control. */
#include <signal.h>

#include "support/tmux.h"

/* Returns the process, which is in the middle of a solve. */
static int start(const char *prelude)
{
    g_autofree char *command = g_strdup_printf("%s repsel-tui %s", prelude, endless());
    tmux_start(80, 24, command);
    tmux_expect("step 0/");
    return tmux_child();
}

static void suspend(int pid)
{
    tmux_press("C-z");
    tmux_expect_exit(128 + SIGTSTP);
    expect_state(pid, 'T');
}

static void test_suspend(void)
{
    int pid = start("");
    g_assert_null(strstr(tmux_answer("Right", "step 1/"), "Most surprising")); /* no room */
    suspend(pid);
    tmux("resize-window -x 200 -y 50");
    g_assert_true(eventually("stty size <$(readlink /proc/%d/fd/1) | grep -x '50 200'", pid));
    tmux_answer("'tput clear; fg; finish' Enter", "step 1/");
    tmux_expect("Most surprising");
    tmux_answer("Left", "step 0/");
    tmux_finish("q", 0);
}

/* Ctrl-S holds up a frame, so that a key and the signal are both waiting when it is done. */
static void test_suspend_while_drawing(void)
{
    int pid = start("");
    tmux_press("C-s Right");
    g_usleep(G_TIME_SPAN_SECOND / 4);
    tmux_press("Left");
    shell("kill -TSTP %d", pid);
    tmux_press("C-q");
    tmux_expect_exit(128 + SIGTSTP);
    tmux_stop();
}

static void test_background_waits_for_the_screen(void)
{
    int pid = start("");
    suspend(pid);
    tmux_answer("'tput clear; bg; wait %1; finish' Enter", "exit=150");
    tmux_expect_exit(128 + SIGTTOU);
    tmux_answer("'tput clear; fg; finish' Enter", "step 0/");
    tmux_finish("q", 0);
}

static void test_kill_while_suspended(void)
{
    int pid = start("");
    suspend(pid);
    shell("kill -TERM %d; kill -CONT %d", pid, pid);
    expect_state(pid, 'Z');
    tmux_finish("'wait %1; finish' Enter", 130);
}

static void test_terminal_is_restored(void)
{
    const int cases[][2] = {{SIGINT, 130}, {SIGTERM, 130}, {SIGQUIT, 131}, {SIGABRT, 134}};
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        shell("kill -%d %d", cases[k][0], start("ulimit -c 0;"));
        tmux_expect_exit(cases[k][1]);
        tmux_stop();
    }
}

/* With SIGHUP ignored, only the terminal itself says that it has gone. */
static void test_closed_terminal(void)
{
    int pid = start("trap '' HUP;");
    expect_state(pid, 'S');
    tmux_stop();
    expect_state(pid, 'Z');
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/signals/suspend", test_suspend);
    g_test_add_func("/signals/suspend while drawing", test_suspend_while_drawing);
    g_test_add_func("/signals/the background waits for the screen",
                    test_background_waits_for_the_screen);
    g_test_add_func("/signals/a kill while suspended", test_kill_while_suspended);
    g_test_add_func("/signals/the terminal is restored", test_terminal_is_restored);
    g_test_add_func("/signals/a closed terminal", test_closed_terminal);
    return support_run();
}
