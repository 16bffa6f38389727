#include "precedence/problem.h"

#include <string.h>

#include "error.h"
#include "file.h"
#include "precedence/prover.h"

/* The prover saw a statement a line, so its line is a statement's number. */
static void blame_statement(const Source *source, const char *path, GError **error)
{
    char *rest = NULL;
    bool has_line = error && g_str_has_prefix((*error)->message, "line ");
    guint64 number =
        has_line ? g_ascii_strtoull((*error)->message + strlen("line "), &rest, 10) : 0;
    if (number >= 1 && number <= source->statements->len) {
        const Statement *statement = &g_array_index(source->statements, Statement, number - 1);
        char *message = g_strdup_printf("line %d%s", statement->role.line, rest);
        g_free((*error)->message);
        (*error)->message = message;
        path = statement->path;
    }
    file_blame(path, error);
}

static Source *clausify(const Source *formulas, const char *path, const RepselProver *prover,
                        double *seconds, GError **error)
{
    RepselProver options = *prover;
    const ProverKind *kind = prover_kind(&options, error);
    g_autoptr(GBytes) text = source_text(formulas);
    g_autoptr(GBytes) clauses = kind ? prover_clausify(kind, text, &options, seconds, error) : NULL;
    if (!clauses) {
        blame_statement(formulas, path, error);
        return NULL;
    }
    g_autofree char *name = g_strdup_printf("%s, once clausified", path);
    return source_read(name, clauses, error);
}

static void mark_introduced(RepselProblem *problem, const Source *formulas)
{
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint k = 0; k < formulas->statements->len; k++) {
        const Statement *statement = &g_array_index(formulas->statements, Statement, k);
        problem->has_conjecture |= token_is(statement->role, "conjecture");
        for (Lexer lexer = statement->formula; lexer.token.text < statement->formula_end;
             lexer_next(&lexer)) {
            Token plain = token_plain(lexer.token);
            if (plain.kind == TOKEN_WORD || plain.kind == TOKEN_OBJECT)
                g_hash_table_add(words, g_strndup(plain.text, plain.length));
        }
    }
    for (int s = 0; s < problem->n_symbols; s++)
        problem->symbols[s].introduced = !g_hash_table_contains(words, problem->symbols[s].name);
}

RepselProblem *repsel_problem_parse(const char *path, GBytes *content, const RepselProver *prover,
                                    GError **error)
{
    g_autoptr(Source) source = source_read(path, content, error);
    if (!source)
        return NULL;
    if (source->statements->len == 0) {
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT, "the file holds no formula");
        file_blame(path, error);
        return NULL;
    }
    double seconds = 0;
    g_autoptr(Source) clausified =
        source->has_fof ? clausify(source, path, prover, &seconds, error) : NULL;
    const Source *clauses = source->has_fof ? clausified : source;
    Cnf *cnf = clauses ? cnf_parse(clauses, error) : NULL;
    if (!cnf)
        return NULL;
    count_symbols(cnf);
    RepselProblem *problem = g_new(RepselProblem, 1);
    *problem = (RepselProblem){.path = g_strdup(path),
                               .n_symbols = (int)cnf->symbols->len,
                               .symbols = (RepselSymbol *)cnf->symbols->data,
                               .n_clauses = (int)cnf->clauses->len,
                               .clausified = source->has_fof,
                               .clausify_seconds = seconds,
                               .text = source_text(clauses),
                               .data = cnf};
    if (source->has_fof)
        mark_introduced(problem, source);
    return problem;
}

RepselProblem *repsel_problem_load(const char *path, const RepselProver *prover, GError **error)
{
    g_autoptr(GBytes) content = repsel_file_read(path, error);
    return content ? repsel_problem_parse(path, content, prover, error) : NULL;
}

void repsel_problem_free(RepselProblem *problem)
{
    cnf_free(problem->data);
    g_bytes_unref(problem->text);
    g_free(problem->path);
    g_free(problem);
}
