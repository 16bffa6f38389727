/* What a front end needs to know a problem when it sees one, and to show it to a person. */
#include "precedence/problem.h"

bool repsel_is_problem(const char *path, GBytes *content)
{
    if (g_regex_match_simple("\\.(p|ax|tptp)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return true;
    gsize size;
    const char *text = g_bytes_get_data(content, &size);
    Lexer lexer = lexer_on(text ? text : "", size);
    if (lexer_take(&lexer, "include"))
        return lexer_take(&lexer, "(") && lexer.token.kind == TOKEN_WORD &&
               *lexer.token.text == '\'';
    if (!(lexer_take(&lexer, "cnf") || lexer_take(&lexer, "fof")) || !lexer_take(&lexer, "("))
        return false;
    lexer_next(&lexer);
    return lexer_take(&lexer, ",");
}

static char *spell_formula(const Statement *statement)
{
    GString *text = g_string_new(NULL);
    for (Lexer lexer = statement->formula; lexer.token.text < statement->formula_end;
         lexer_next(&lexer)) {
        Token token = lexer.token;
        const char *gap =
            token_is(token, "|") || token_is(token, "=") || token_is(token, "!=") ? " " : "";
        g_string_append_printf(text, "%s%.*s%s", gap, token.length, token.text, gap);
    }
    /* No literal starts with a bracket, so these are around the whole clause. */
    while (text->str[0] == '(' && text->str[text->len - 1] == ')')
        g_string_erase(g_string_truncate(text, text->len - 1), 0, 1);
    return g_string_free(text, FALSE);
}

char **repsel_problem_clauses(const RepselProblem *problem)
{
    g_autoptr(Source) source = source_read(problem->path, problem->text, NULL);
    char **clauses = g_new0(char *, source->statements->len + 1);
    for (guint k = 0; k < source->statements->len; k++)
        clauses[k] = spell_formula(&g_array_index(source->statements, Statement, k));
    return clauses;
}

/* ---- The graph ---- */

enum { LARGEST_OUTLINE = 200 }; /* in terms */

typedef struct {
    const RepselProblem *problem;
    GArray *nodes;
    bool *listed; /* by term */
} Outliner;

static void list_node(const Outliner *outliner, RepselNode node)
{
    g_array_append_val(outliner->nodes, node);
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than LARGEST_OUTLINE. */
static void list_term(const Outliner *outliner, int depth, int index, const char *sign)
{
    const Cnf *cnf = problem_cnf(outliner->problem);
    const Term *term = cnf_term(cnf, index);
    const RepselSymbol *symbol = term->head >= 0 ? &outliner->problem->symbols[term->head] : NULL;
    const char *kind = term->head == HEAD_VARIABLE ? "variable"
                       : !symbol                   ? "equality"
                       : symbol->is_predicate      ? "atom"
                                                   : "term";
    g_autofree char *full = g_strconcat(sign, kind, NULL);
    bool shared = outliner->listed[index];
    list_node(outliner,
              (RepselNode){depth, g_intern_string(full), symbol ? symbol->name : NULL, shared});
    outliner->listed[index] = true;
    for (int k = 0; !shared && k < term->arity; k++)
        list_term(outliner, depth + 1, cnf_argument(cnf, term, k), "");
}

GArray *repsel_problem_outline(const RepselProblem *problem)
{
    const Cnf *cnf = problem_cnf(problem);
    if (cnf->terms->len > LARGEST_OUTLINE)
        return NULL;
    bool listed[LARGEST_OUTLINE] = {};
    Outliner outliner = {problem, g_array_new(FALSE, FALSE, sizeof(RepselNode)), listed};
    list_node(&outliner, (RepselNode){.kind = "problem"});
    for (guint c = 0; c < cnf->clauses->len; c++) {
        const Clause *clause = &g_array_index(cnf->clauses, Clause, c);
        list_node(&outliner, (RepselNode){1, .kind = clause->role == ROLE_CONJECTURE ? "goal clause"
                                                                                     : "clause"});
        for (int k = 0; k < clause->n_literals; k++) {
            Literal literal = cnf_literal(cnf, clause, k);
            list_term(&outliner, 2, literal.atom, literal.positive ? "" : "negated ");
        }
    }
    return outliner.nodes;
}
