#include "precedence/child.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "error.h"

enum { POLL_MILLISECONDS = 10, MOST_OUTPUT = 256 << 20, SPARE_SECONDS = 2 };

/* The child's descriptors, by their numbers there, and then our ends of the two pipes. */
enum {
    INPUT,
    OUTPUT,
    ERRORS,
    FIRST_FILE,
    LIFELINE = FIRST_FILE + MOST_FILES,
    OUR_OUTPUT,
    OUR_LIFELINE,
    DESCRIPTORS
};

typedef struct {
    const Launch *launch;
    pid_t parent;
} Setup;

/* Only we hold the pipe's other end, so however we die, the kernel then kills the whole group. */
static void tie_group_to(int lifeline)
{
    fcntl(lifeline, F_SETOWN, -getpid());
    fcntl(lifeline, F_SETSIG, SIGKILL);
    fcntl(lifeline, F_SETFL, O_ASYNC);
}

/* The timer is exact. The coarser limit also binds what a wrapper script starts. */
static void limit_time(double seconds)
{
    gint64 micro = MAX((gint64)(seconds * G_USEC_PER_SEC), 1);
    (void)signal(SIGPROF, SIG_DFL);
    setitimer(ITIMER_PROF,
              &(struct itimerval){.it_value = {micro / G_USEC_PER_SEC, micro % G_USEC_PER_SEC}},
              NULL);
    rlim_t most = (rlim_t)ceil(seconds) + SPARE_SECONDS;
    setrlimit(RLIMIT_CPU, &(struct rlimit){most, most});
}

/* Runs in the child. Its own group takes in whatever a wrapper script starts, and keeps it from the
 * terminal's Ctrl-C, which would look like a crash. */
static void confine(gpointer data)
{
    const Setup *setup = data;
    setpgid(0, 0);
    tie_group_to(LIFELINE);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != setup->parent)
        _exit(1);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    limit_time(setup->launch->seconds);
    rlim_t bytes = (rlim_t)setup->launch->megabytes << 20;
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* A file with no name, which no kill can leave behind. */
static int file_holding(const char *bytes, size_t size)
{
    int fd = memfd_create("problem", MFD_CLOEXEC);
    if (fd >= 0 && pwrite(fd, bytes, size, 0) != (ssize_t)size) {
        close(fd);
        return -1;
    }
    return fd;
}

/* False if the child must be stopped. */
static bool listen_to(int fd, const Budget *budget, GString *output)
{
    char block[1 << 16];
    while (!budget_must_stop(budget) && output->len < MOST_OUTPUT) {
        if (poll(&(struct pollfd){fd, POLLIN, 0}, 1, POLL_MILLISECONDS) <= 0)
            continue;
        ssize_t size = read(fd, block, sizeof block);
        if (size == 0)
            return true;
        g_string_append_len(output, block, MAX(size, 0));
    }
    return false;
}

/* A child may close its output and go on. It is left unreaped, so that its number stays its own. */
static bool await_exit(pid_t pid, const Budget *budget)
{
    for (int pause = 50; !budget_must_stop(budget);
         pause = MIN(2 * pause, 1000 * POLL_MILLISECONDS)) {
        siginfo_t info = {};
        if (waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid)
            return true;
        g_usleep(pause);
    }
    return false;
}

static void reap(pid_t pid, Ending *ending)
{
    kill(-pid, SIGKILL);
    int status = 0;
    struct rusage usage = {};
    while (wait4(pid, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    ending->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending->stopped |= ending->signal == SIGPROF || ending->signal == SIGXCPU;
    ending->seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static bool open_pipe(int *reading, int *writing)
{
    int ends[2] = {-1, -1};
    bool opened = pipe2(ends, O_CLOEXEC) == 0;
    *reading = ends[0];
    *writing = ends[1];
    return opened;
}

static bool open_descriptors(const Launch *launch, int *fds, GError **error)
{
    gsize size;
    const char *input = g_bytes_get_data(launch->input, &size);
    bool opened = (fds[INPUT] = file_holding(input, size)) >= 0;
    for (int k = 0; opened && k < MOST_FILES; k++) {
        const char *text = launch->files[k] ? launch->files[k] : "";
        opened = (fds[FIRST_FILE + k] = file_holding(text, strlen(text))) >= 0;
    }
    return (opened && open_pipe(&fds[OUR_OUTPUT], &fds[OUTPUT]) &&
            open_pipe(&fds[LIFELINE], &fds[OUR_LIFELINE])) ||
           fail(error, REPSEL_ERROR_SOLVER, "cannot run %s: %s", launch->argv[0],
                g_strerror(errno));
}

static bool spawn(const Launch *launch, const int *fds, GPid *pid, GError **error)
{
    const int numbers[] = {FIRST_FILE, FIRST_FILE + 1, LIFELINE};
    return g_spawn_async_with_pipes_and_fds(
        NULL, launch->argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, confine,
        &(Setup){launch, getpid()}, fds[INPUT], fds[OUTPUT], fds[OUTPUT], fds + FIRST_FILE, numbers,
        G_N_ELEMENTS(numbers), pid, NULL, NULL, NULL, error);
}

static void close_all(const int *fds, int count)
{
    for (int k = 0; k < count; k++)
        if (fds[k] >= 0)
            close(fds[k]);
}

bool child_run(const Launch *launch, Ending *ending, GError **error)
{
    int fds[DESCRIPTORS];
    memset(fds, -1, sizeof fds);
    GPid pid;
    bool started = open_descriptors(launch, fds, error) && spawn(launch, fds, &pid, error);
    close_all(fds, OUR_OUTPUT);
    if (started) {
        GString *text = g_string_new(NULL);
        bool ended =
            listen_to(fds[OUR_OUTPUT], &launch->budget, text) && await_exit(pid, &launch->budget);
        ending->flooded = text->len >= MOST_OUTPUT;
        ending->stopped = !ended && !ending->flooded;
        ending->output = g_string_free(text, FALSE);
        reap(pid, ending);
    }
    close_all(fds + OUR_OUTPUT, DESCRIPTORS - OUR_OUTPUT);
    return started;
}

void ending_clear(Ending *ending)
{
    g_free(ending->output);
}
