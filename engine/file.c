#include "file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "error.h"

static const size_t max_bytes = (size_t)FILE_MAX_MIB << 20;

void file_blame(const char *path, GError **error)
{
    g_prefix_error(error, "%s: ", g_str_equal(path, "-") ? "standard input" : path);
}

static GBytes *read_stream(FILE *stream, GError **error)
{
    struct stat status;
    bool too_large = fstat(fileno(stream), &status) == 0 && (size_t)status.st_size > max_bytes;
    g_autoptr(GByteArray) content = g_byte_array_new();
    guint8 block[1 << 16];
    while (!too_large && !feof(stream) && !ferror(stream)) {
        g_byte_array_append(content, block, fread(block, 1, sizeof block, stream));
        too_large = content->len > max_bytes;
    }
    if (too_large)
        return fail_null(error, REPSEL_ERROR_INPUT, "the file is too large: the limit is %d MiB",
                         FILE_MAX_MIB);
    if (ferror(stream))
        return fail_null(error, REPSEL_ERROR_INPUT, "%s", g_strerror(errno));
    if (content->len == 0)
        return fail_null(error, REPSEL_ERROR_INPUT, "the file is empty");
    return g_byte_array_free_to_bytes(g_steal_pointer(&content));
}

GBytes *file_read(const char *path, GError **error)
{
    if (g_str_equal(path, "-"))
        return read_stream(stdin, error);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return fail_null(error, REPSEL_ERROR_INPUT, "%s", g_strerror(errno));
    GBytes *content = read_stream(stream, error);
    (void)fclose(stream);
    return content;
}

GBytes *repsel_file_read(const char *path, GError **error)
{
    GBytes *content = file_read(path, error);
    if (!content)
        file_blame(path, error);
    return content;
}

static bool cannot_write(const char *path, const char *cause, GError **error)
{
    return fail(error, REPSEL_ERROR_OUTPUT, "cannot write %s: %s", path, cause);
}

/* Where a write to `path` lands. A link may point to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    enum { MAX_LINKS = 40 };
    char *at = g_strdup(path);
    for (int hops = 0; hops < MAX_LINKS; hops++) {
        g_autofree char *target = g_file_read_link(at, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(at);
        g_free(at);
        at = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return at;
}

static bool is_input(const struct stat *output, const char *input)
{
    struct stat status;
    int failed = g_str_equal(input, "-") ? fstat(STDIN_FILENO, &status) : stat(input, &status);
    return !failed && status.st_dev == output->st_dev && status.st_ino == output->st_ino;
}

bool repsel_file_check(const char *path, const char *input, GError **error)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode))
            return cannot_write(path, g_strerror(EISDIR), error);
        if (access(path, W_OK) != 0)
            return cannot_write(path, g_strerror(errno), error);
        if (!S_ISREG(status.st_mode))
            return true;
        if (input && is_input(&status, input))
            return cannot_write(path, "it is the input file", error);
    } else if (errno != ENOENT) {
        return cannot_write(path, g_strerror(errno), error);
    }
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    return access(folder, W_OK | X_OK) == 0 || cannot_write(path, g_strerror(errno), error);
}

static bool write_in_place(const char *path, const char *bytes, size_t size, GError **error)
{
    FILE *stream = fopen(path, "wb");
    bool written = stream && fwrite(bytes, 1, size, stream) == size;
    written = stream && fclose(stream) == 0 && written;
    return written || cannot_write(path, g_strerror(errno), error);
}

bool repsel_file_write(const char *path, GBytes *content, GError **error)
{
    if (!repsel_file_check(path, NULL, error))
        return false;
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return write_in_place(path, bytes, size, error);

    g_autofree char *target = follow_links(path);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(target, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                    exists ? (int)(status.st_mode & 0777) : 0666, &cause) ||
           cannot_write(path, cause->message, error);
}
