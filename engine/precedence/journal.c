#include "precedence/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "error.h"

struct Journal {
    char *path;
    int fd;
};

static bool cannot_write(const Journal *journal, const char *cause, GError **error)
{
    return fail(error, REPSEL_ERROR_OUTPUT, "cannot write %s: %s", journal->path, cause);
}

bool journal_add(Journal *journal, const char *line, GError **error)
{
    for (size_t left = strlen(line); left > 0;) {
        ssize_t written = write(journal->fd, line, left);
        if (written < 0 && errno != EINTR)
            return cannot_write(journal, g_strerror(errno), error);
        line += MAX(written, 0);
        left -= MAX(written, 0);
    }
    return true;
}

/* The file has been read as ours, so whatever follows its last } is a line that was cut short. */
static bool mend_end(Journal *journal, GError **error)
{
    off_t size = lseek(journal->fd, 0, SEEK_END), end = size;
    char last = '\0';
    while (end > 0 && pread(journal->fd, &last, 1, end - 1) == 1 && last != '\n' && last != '}')
        end--;
    if (end < size && ftruncate(journal->fd, end) != 0)
        return cannot_write(journal, g_strerror(errno), error);
    return journal_add(journal, end == 0 ? samples_header : last == '}' ? "\n" : "", error);
}

static bool take_over(Journal *journal, Samples *samples, GError **error)
{
    char first = '{';
    if (journal->fd < 0 || pread(journal->fd, &first, 1, 0) < 0)
        return cannot_write(journal, g_strerror(errno), error);
    if (flock(journal->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return cannot_write(journal, "another collection is using it; give each shard its own",
                            error);
    if (first != '{')
        return cannot_write(journal, "it holds something other than plain collected attempts",
                            error);
    return samples_load(samples, journal->path, error) && mend_end(journal, error);
}

Journal *journal_open(const char *path, Samples *samples, GError **error)
{
    g_autoptr(Journal) journal = g_new(Journal, 1);
    journal->path = g_strdup(path);
    journal->fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    return take_over(journal, samples, error) ? g_steal_pointer(&journal) : NULL;
}

void journal_close(Journal *journal)
{
    if (journal->fd >= 0) {
        fsync(journal->fd);
        close(journal->fd);
    }
    g_free(journal->path);
    g_free(journal);
}
