#include "precedence/child.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "error.h"

enum { POLL_MILLISECONDS = 10, MOST_OUTPUT = 256 << 20 };

typedef struct {
    const Launch *launch;
    pid_t parent;
} Setup;

/* Runs in the child. Its own group takes in whatever a wrapper script starts, and keeps it from the
 * terminal's Ctrl-C, which would look like a crash. */
static void confine(gpointer data)
{
    const Setup *setup = data;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != setup->parent)
        _exit(1);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    rlim_t seconds = setup->launch->cpu_seconds, bytes = (rlim_t)setup->launch->megabytes << 20;
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* A file with no name, which no kill can leave behind. */
static int file_holding(GBytes *content)
{
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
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
        siginfo_t info = {0};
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
    struct rusage usage = {0};
    while (wait4(pid, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    ending->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending->seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

bool child_run(const Launch *launch, Ending *ending, GError **error)
{
    int input = file_holding(launch->input), output[2];
    if (input < 0 || pipe2(output, O_CLOEXEC) != 0) {
        int cause = errno;
        if (input >= 0)
            close(input);
        return fail(error, REPSEL_ERROR_SOLVER, "cannot run %s: %s", launch->argv[0],
                    g_strerror(cause));
    }
    GPid pid;
    bool started = g_spawn_async_with_fds(
        NULL, (char **)launch->argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, confine,
        &(Setup){launch, getpid()}, &pid, input, output[1], output[1], error);
    close(input);
    close(output[1]);
    if (started) {
        GString *text = g_string_new(NULL);
        ending->stopped =
            !listen_to(output[0], &launch->budget, text) || !await_exit(pid, &launch->budget);
        ending->output = g_string_free(text, FALSE);
        reap(pid, ending);
    }
    close(output[0]);
    return started;
}

void ending_clear(Ending *ending)
{
    g_free(ending->output);
}
