#include "clause_panes.h"

#include <string.h>

/* ---- Clauses ---- */

static bool is_boundary(char character)
{
    return strchr(" (),~", character);
}

/* Its next occurrence in the clause, from `from` on; or NULL. */
static const char *find_name(const char *clause, const char *from, const char *name)
{
    for (const char *at = from; (at = strstr(at, name)); at++)
        if ((at == clause || is_boundary(at[-1])) && is_boundary(at[strlen(name)]))
            return at;
    return NULL;
}

static void write_clause(Pen *pen, const char *clause, const char *name, int skipped)
{
    const char *rest = g_utf8_offset_to_pointer(clause, MIN(skipped, g_utf8_strlen(clause, -1)));
    for (const char *at; name && pen_room(pen) && (at = find_name(clause, rest, name));
         rest = at + strlen(name)) {
        pen_write(pen, STYLE_PLAIN, "%.*s", (int)(at - rest), rest);
        pen_write(pen, STYLE_FOCUS, "%s", name);
    }
    pen_write(pen, STYLE_PLAIN, "%s", rest);
}

void clause_panes_clauses(Scene *scene, Box box, const Docket *docket, int symbol, Scroll *scroll)
{
    const char *name = symbol >= 0 ? docket->problem->symbols[symbol].name : NULL;
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (char **clause = docket->clauses; *clause; clause++)
        if (!name || find_name(*clause, *clause, name))
            g_ptr_array_add(shown, *clause);
    int count = (int)shown->len;
    g_autofree char *title =
        name ? g_strdup_printf("%s with %s", phrase_count(count, "clause").text, name)
             : g_strdup("Clauses");
    Box inside = scene_pane(scene, box, title);
    int first = scroll_rows(scene, inside, scroll, 0, count),
        end = MIN(first + inside.height, count), widest = 0;
    for (int k = first; k < end; k++)
        widest = MAX(widest, (int)g_utf8_strlen(shown->pdata[k], -1));
    int skipped = scroll_first(&scroll->x, 0, widest, inside.width - 2);
    for (Pen pen = pen_in(scene, box_inset(inside, 1, 0)); first + pen.row < end;
         pen_next_line(&pen))
        write_clause(&pen, shown->pdata[first + pen.row], name, skipped);
}

/* ---- Rewriting ---- */

/* Lights the stretch in which it differs from the goal before. */
static void write_goal(Pen *pen, const char *goal, const char *before)
{
    int start = 0, end = (int)strlen(goal);
    while (goal[start] && goal[start] == before[start])
        start++;
    for (int old = (int)strlen(before); MIN(end, old) > start && goal[end - 1] == before[old - 1];
         old--)
        end--;
    pen_write(pen, STYLE_PLAIN, "%.*s", start, goal);
    pen_write(pen, STYLE_FOCUS, "%.*s", end - start, goal + start);
    pen_write(pen, STYLE_PLAIN, "%s", goal + end);
}

void clause_panes_rewriting(Scene *scene, Box box, const Docket *docket, OrderName order)
{
    g_autoptr(RepselDerivation) derivation =
        repsel_problem_rewrite(docket->problem, docket->orders[order]->precedence);
    g_autofree char *chain = docket_chain(docket, order);
    Pen pen = pen_in(scene, box_inset(scene_pane(scene, box, chain), 1, 0));
    for (guint k = 0; k < derivation->rules->len; k++, pen_next_line(&pen)) {
        pen_write(&pen, STYLE_FAINT, "rule  ");
        pen_write(&pen, STYLE_ACCENT, "%s", (const char *)derivation->rules->pdata[k]);
    }
    pen_next_line(&pen);
    char **goals = (char **)derivation->goals->pdata;
    for (guint k = 0; k < derivation->goals->len; k++, pen_next_line(&pen)) {
        pen_write(&pen, STYLE_FAINT, k ? "%4u  " : "goal  ", k);
        write_goal(&pen, goals[k], goals[k ? k - 1 : 0]);
    }
    pen_write(&pen, derivation->refuted ? STYLE_SUCCESS : STYLE_TROUBLE, "      %s",
              derivation->refuted ? "contradiction" : "no contradiction yet");
}

/* ---- The graph ---- */

/* Whether a node at this depth is still to come, under the same parent. */
static bool continues(const GArray *nodes, guint index, int depth)
{
    index++;
    while (index < nodes->len && g_array_index(nodes, RepselNode, index).depth > depth)
        index++;
    return index < nodes->len && g_array_index(nodes, RepselNode, index).depth == depth;
}

void clause_panes_graph(Scene *scene, Box box, const Docket *docket)
{
    g_autoptr(GArray) nodes = repsel_problem_outline(docket->problem);
    Pen pen = pen_in(scene, box_inset(scene_pane(scene, box, "The graph"), 1, 0));
    for (guint k = 0; k < nodes->len; k++, pen_next_line(&pen)) {
        const RepselNode *node = &g_array_index(nodes, RepselNode, k);
        for (int depth = 1; depth < node->depth; depth++)
            pen_write(&pen, STYLE_FAINT, continues(nodes, k, depth) ? "│ " : "  ");
        if (node->depth)
            pen_write(&pen, STYLE_FAINT, continues(nodes, k, node->depth) ? "├ " : "╰ ");
        pen_write(&pen, node->shared ? STYLE_FAINT : STYLE_PLAIN, "%s%s",
                  node->shared ? "the same " : "", node->kind);
        if (node->symbol) {
            pen_write(&pen, STYLE_FAINT, " ─ ");
            pen_write(&pen, STYLE_FOCUS, "%s", node->symbol);
        }
    }
}
