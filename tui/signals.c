#include "signals.h"

#include <glib.h>
#include <signal.h>
#include <termios.h>

static sigset_t usual_mask;
static struct sigaction usual_stop;
static atomic_bool stop_asked;

static void on_stop(int)
{
    atomic_store(&stop_asked, true);
}

void signals_hold(void)
{
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP};
    sigset_t held;
    sigemptyset(&held);
    for (size_t k = 0; k < G_N_ELEMENTS(signals); k++)
        sigaddset(&held, signals[k]);
    pthread_sigmask(SIG_BLOCK, &held, &usual_mask);
    /* Unless ncurses finds a handler here, it discards every Ctrl-Z that comes during a redraw. */
    sigaction(SIGTSTP, NULL, &usual_stop);
    if (usual_stop.sa_handler != SIG_IGN)
        sigaction(SIGTSTP, &(struct sigaction){.sa_handler = on_stop}, NULL);
}

void signals_release(void)
{
    sigaction(SIGTSTP, &usual_stop, NULL);
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

bool signals_poll(struct pollfd *sources, nfds_t count, const struct timespec *timeout)
{
    ppoll(sources, count, timeout, &usual_mask);
    /* ppoll lets none in if a source is ready, as one always is during a run of quick steps. */
    sigset_t held;
    pthread_sigmask(SIG_SETMASK, &usual_mask, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
    return atomic_exchange(&stop_asked, false);
}

void signals_stop(int fd, const atomic_bool *interrupted)
{
    (void)raise(SIGTSTP); /* still held, so that it and a second Ctrl-Z make one stop */
    signals_release();
    if (!atomic_load(interrupted))
        tcdrain(fd); /* in the background, any call of its kind stops the program again */
    signals_hold();
}
