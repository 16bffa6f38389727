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

/* Leaves the file, which has been read as ours, ending in a whole line. */
static bool mend_end(Journal *journal, const char *text, size_t size, GError **error)
{
    size_t whole = size;
    while (whole > 0 && text[whole - 1] != '\n')
        whole--;
    g_autofree char *rest = g_strndup(text + whole, size - whole);
    if (!sample_line_is_torn(rest))
        return journal_add(journal, "\n", error);
    if (whole < size && ftruncate(journal->fd, (off_t)whole) != 0)
        return cannot_write(journal, g_strerror(errno), error);
    return whole > 0 || journal_add(journal, samples_header, error);
}

static bool take_over(Journal *journal, Samples *samples, GError **error)
{
    if (journal->fd < 0)
        return cannot_write(journal, g_strerror(errno), error);
    if (!g_file_test(journal->path, G_FILE_TEST_IS_REGULAR))
        return cannot_write(journal, "it is not a regular file", error);
    if (flock(journal->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return cannot_write(journal, "another collection is using it; give each shard its own",
                            error);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(journal->fd, FALSE, &cause);
    if (!file)
        return cannot_write(journal, cause->message, error);
    size_t size = g_mapped_file_get_length(file);
    const char *text = size ? g_mapped_file_get_contents(file) : "";
    if (size && text[0] != '{')
        return cannot_write(journal, "it holds something other than uncompressed attempts", error);
    return samples_load(samples, journal->path, error) && mend_end(journal, text, size, error);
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
