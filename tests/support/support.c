#include "support.h"

#include <dlfcn.h>
#include <locale.h>
#include <sys/wait.h>

static char *folder;

void support_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    g_test_set_nonfatal_assertions();
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    folder = g_dir_make_tmp("repsel-XXXXXX", NULL);

    g_autofree char *tests = g_path_get_dirname((*argv)[0]);
    g_autofree char *absolute = g_canonicalize_filename(tests, NULL);
    g_autofree char *path = g_strdup_printf("%s/..:%s", absolute, g_getenv("PATH"));
    g_autofree char *top = g_get_current_dir();
    g_setenv("PATH", path, TRUE);
    g_setenv("TOP", top, TRUE);
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_unsetenv("NO_COLOR");
    g_unsetenv("TMUX");
    shell("cp -r \"$TOP/samples\" .");
}

int support_run(void)
{
    int status = g_test_run();
    shell("rm -rf \"$PWD\"");
    return status;
}

/* Interned strings need no freeing, which keeps the tests short. */
static const char *keep(char *text)
{
    const char *kept = g_intern_string(text);
    g_free(text);
    return kept;
}

const char *scratch(const char *name)
{
    return keep(g_build_filename(folder, name, NULL));
}

const char *scratch_text(const char *name)
{
    char *text = NULL;
    g_file_get_contents(scratch(name), &text, NULL, NULL);
    return keep(text);
}

const char *scratch_write(const char *name, GBytes *content)
{
    g_assert_true(g_file_set_contents(scratch(name), g_bytes_get_data(content, NULL),
                                      (gssize)g_bytes_get_size(content), NULL));
    return scratch(name);
}

Outcome shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *out = NULL, *err = NULL;
    int status = -1;
    g_assert_true(g_spawn_sync(folder, (char *[]){"/bin/sh", "-c", command, NULL}, NULL,
                               G_SPAWN_DEFAULT, NULL, NULL, &out, &err, &status, NULL));
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, keep(out), keep(err)};
}

bool is_patient(gint64 since)
{
    g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    return !g_test_failed() && g_get_monotonic_time() - since < G_TIME_SPAN_MINUTE;
}

bool eventually(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (gint64 since = g_get_monotonic_time(); shell("%s", command).code != 0;)
        if (!is_patient(since))
            return false;
    return true;
}

char process_state(int pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", pid);
    g_autofree char *text = NULL;
    const char *name_end = g_file_get_contents(path, &text, NULL, NULL) ? strrchr(text, ')') : NULL;
    return (name_end ? name_end : ") Z")[2];
}

void expect_state(int pid, char state)
{
    bool reached;
    gint64 since = g_get_monotonic_time();
    do
        reached = process_state(pid) == state;
    while (!reached && is_patient(since));
    g_assert_true(reached);
}

const char *endless(void)
{
    shell("test -e endless.abbadingo || repsel generate dfa --states 200 -o endless.abbadingo");
    return "endless.abbadingo -m random --patience 2000000000 -t 3600";
}

const char *memory_cap(int megabytes)
{
    bool sanitized = dlsym(RTLD_DEFAULT, "__sanitizer_print_stack_trace");
    return sanitized ? "" : keep(g_strdup_printf("ulimit -v %d;", megabytes * 1024));
}

const cJSON *json_at(const cJSON *json, const char *path)
{
    g_auto(GStrv) names = g_strsplit(path, ".", -1);
    for (char **name = names; *name; name++)
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)g_ascii_strtoll(*name, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, *name);
    return json;
}
