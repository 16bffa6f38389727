#include "rescue.h"

#include <glib.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "exhaustion.h"

static const int fatal_signals[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGTRAP,
                                    SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

static int terminal_fd;
static struct termios shell_modes;
static char undo[256];
static struct sigaction displaced[G_N_ELEMENTS(fatal_signals)];
static const char *mode_enter, *mode_leave;
static struct sigaction displaced_stop;

static void emit(const char *text)
{
    if (text)
        (void)!write(STDOUT_FILENO, text, strlen(text));
}

static void give_back(void)
{
    emit(mode_leave);
    emit(undo);
    tcsetattr(terminal_fd, TCSANOW, &shell_modes);
}

static void on_fatal_signal(int signal_number)
{
    give_back();
    rescue_disarm();
    (void)raise(signal_number);
}

void rescue_remember(int fd)
{
    terminal_fd = fd;
    tcgetattr(fd, &shell_modes);
}

void rescue_arm(const char *const *farewell, size_t count)
{
    for (size_t k = 0; k < count; k++) {
        g_autofree char *plain = g_strdup(farewell[k] ? farewell[k] : "");
        char *padding = strstr(plain, "$<"); /* a delay for old hardware, not text to send */
        if (padding)
            *padding = '\0';
        g_strlcat(undo, plain, sizeof undo);
    }
    exhaustion_set_rescue(give_back);
    for (size_t k = 0; k < G_N_ELEMENTS(fatal_signals); k++) {
        sigaction(fatal_signals[k], NULL, &displaced[k]);
        if (displaced[k].sa_handler != SIG_IGN)
            sigaction(fatal_signals[k], &(struct sigaction){.sa_handler = on_fatal_signal}, NULL);
    }
}

void rescue_disarm(void)
{
    exhaustion_set_rescue(NULL);
    for (size_t k = 0; k < G_N_ELEMENTS(fatal_signals); k++)
        sigaction(fatal_signals[k], &displaced[k], NULL);
}

/* The displaced handler is that of ncurses, which returns when the program is continued. */
static void on_stop(int signal_number)
{
    emit(mode_leave);
    displaced_stop.sa_handler(signal_number);
    emit(mode_enter);
}

void rescue_enter_mode(const char *enter, const char *leave)
{
    mode_enter = enter;
    mode_leave = leave;
    sigaction(SIGTSTP, NULL, &displaced_stop);
    if (displaced_stop.sa_handler != SIG_IGN && displaced_stop.sa_handler != SIG_DFL)
        sigaction(SIGTSTP, &(struct sigaction){.sa_handler = on_stop}, NULL);
    emit(enter);
}

void rescue_leave_mode(void)
{
    if (!mode_leave)
        return;
    emit(mode_leave);
    sigaction(SIGTSTP, &displaced_stop, NULL);
    mode_enter = mode_leave = NULL;
}
