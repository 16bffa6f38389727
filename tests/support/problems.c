#include "problems.h"

const char *scratch_print(const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GBytes) content = g_bytes_new_take(text, strlen(text));
    return scratch_write(name, content);
}

RepselProblem *problem_try(const char *text, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    return repsel_problem_parse(scratch("problem.p"), content, &(RepselProver){}, error);
}

RepselProblem *problem_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    RepselProblem *problem = problem_try(text, &error);
    if (!problem)
        g_error("%s", error->message);
    return problem;
}

void write_group_problems(const char *list, int count)
{
    static const char *const goals[] = {
        "m(a,e) != a",         "m(a,i(a)) != e",
        "i(i(a)) != a",        "i(m(a,b)) != m(i(b),i(a))",
        "m(a,m(i(a),b)) != b", "i(m(i(a),b)) != m(i(b),a)",
    };
    g_assert_cmpint(count, <=, G_N_ELEMENTS(goals));
    g_autoptr(GString) names = g_string_new(NULL);
    for (int k = 0; k < count; k++) {
        g_autofree char *name = g_strdup_printf("group%d.p", k);
        scratch_print(name,
                      "cnf(unit, axiom, m(e,X) = X).\n"
                      "cnf(inverse, axiom, m(i(X),X) = e).\n"
                      "cnf(associative, axiom, m(m(X,Y),Z) = m(X,m(Y,Z))).\n"
                      "cnf(goal, negated_conjecture, %s).\n",
                      goals[k]);
        g_string_append_printf(names, "%s\n", name);
    }
    scratch_print(list, "%s", names->str);
}
