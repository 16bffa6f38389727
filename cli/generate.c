#include <errno.h>
#include <unistd.h>

#include "commands.h"

/* Each file is named for its seed, so that one task can be made again alone. */
static ExitCode generate_folder(RepselOptions options, const char *folder, int count)
{
    for (int k = 0; k < count; k++, options.seed++) {
        g_autoptr(GError) error = NULL;
        const char *extension;
        g_autoptr(GBytes) content = repsel_generate(&options, &extension, &error);
        if (!content)
            return console_fail(error);
        if (k == 0 && g_mkdir_with_parents(folder, 0777) != 0) {
            console_say("cannot make the folder %s: %s", folder, g_strerror(errno));
            return EXIT_BAD_INPUT;
        }
        g_autofree char *path =
            g_strdup_printf("%s/%04" G_GUINT64_FORMAT "%s", folder, options.seed, extension);
        if (!repsel_file_write(path, content, &error))
            return console_fail(error);
    }
    return EXIT_DONE;
}

static ExitCode generate_file(RepselOptions options, const char *path)
{
    g_autoptr(GError) error = NULL;
    const char *extension;
    g_autoptr(GBytes) content = repsel_generate(&options, &extension, &error);
    if (!content)
        return console_fail(error);
    if (path && !g_str_equal(path, "-"))
        return repsel_file_write(path, content, &error) ? EXIT_DONE : console_fail(error);
    if (isatty(STDOUT_FILENO) && !g_utf8_validate(g_bytes_get_data(content, NULL),
                                                  (gssize)g_bytes_get_size(content), NULL)) {
        console_say("the task is not text; name a file, as in '-o task%s'", extension);
        return EXIT_BAD_INPUT;
    }
    console_write(content);
    return EXIT_DONE;
}

ExitCode command_generate(const Arguments *arguments)
{
    const char *domain = arguments->operands->pdata[0];
    RepselOptions options = arguments->engine;
    options.domain = domain;
    const GPtrArray *outputs = arguments->outputs;
    if (outputs->len > 1 || (arguments->count && outputs->len == 0)) {
        console_say("generate takes one -o: a file, or with --count a folder");
        return EXIT_BAD_INPUT;
    }
    const char *path = outputs->len ? outputs->pdata[0] : NULL;
    return arguments->count ? generate_folder(options, path, arguments->count)
                            : generate_file(options, path);
}
