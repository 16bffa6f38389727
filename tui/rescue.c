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

static void give_back(void)
{
    (void)!write(STDOUT_FILENO, undo, strlen(undo));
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
