#include "precedence/list.h"

#include <string.h>

#include "error.h"
#include "file.h"
#include "lines.h"

ProblemList *list_load(const char *path, GError **error)
{
    g_autoptr(GBytes) content = file_read(path, error);
    g_autoptr(GArray) lines = content ? lines_split(content, error) : NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint k = 0; lines && k < lines->len; k++) {
        char *name = g_strstrip(g_array_index(lines, Line, k).text);
        if (!strchr("#%", name[0]) && g_hash_table_add(seen, name))
            g_ptr_array_add(names, g_strdup(name));
    }
    if (lines && names->len == 0)
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT, "the list names no problem");
    if (names->len == 0) {
        file_blame(path, error);
        return NULL;
    }
    ProblemList *list = g_new(ProblemList, 1);
    *list = (ProblemList){g_steal_pointer(&names), g_path_get_dirname(path)};
    return list;
}

void list_free(ProblemList *list)
{
    g_ptr_array_unref(list->names);
    g_free(list->folder);
    g_free(list);
}

RepselProblem *list_open(const ProblemList *list, int index, const RepselProver *prover,
                         GError **error)
{
    const char *name = list->names->pdata[index];
    const char *folders[] = {list->folder, ".", g_getenv("TPTP")};
    for (size_t k = 0; k < G_N_ELEMENTS(folders) && folders[k] && !g_path_is_absolute(name); k++) {
        g_autofree char *path = g_build_filename(folders[k], name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return repsel_problem_load(path, prover, error);
    }
    return repsel_problem_load(name, prover, error);
}
