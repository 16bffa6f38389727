#include "ordering/formats.h"

#include "ordering/document.h"
#include "ordering/scripts.h"

static void append_pair(GString *text, const Ordering *ordering, Form form, int first,
                        const char *between, int second)
{
    syntax_append_name(text, form, ordering->base.names[first]);
    g_string_append(text, between);
    syntax_append_name(text, form, ordering->base.names[second]);
}

void ordering_append_relation(GString *text, const Ordering *ordering, int example)
{
    RepselRelation relation = ordering->base.relations[example];
    append_pair(text, ordering, FORM_SIGNS, relation.left,
                ordering->outputs[example] ? " < " : " >= ", relation.right);
}

static void append_in_style(GString *text, const Ordering *ordering, int example)
{
    Style style = ordering->style;
    Edge edge = ordering_edge(ordering, example);
    if (style.form == FORM_SIGNS)
        ordering_append_relation(text, ordering, example);
    else
        append_pair(text, ordering, style.form, style.reversed ? edge.upper : edge.lower,
                    (char[]){(char)style.form, 0}, style.reversed ? edge.lower : edge.upper);
}

static GBytes *write_text(const RepselState *state)
{
    const Ordering *ordering = state->task->data;
    GString *text = g_string_new(ordering->style.header);
    /* A file of no bytes would be taken for a failed write. */
    if (ordering->style.header || state->n_subset == 0)
        g_string_append_c(text, '\n');
    for (int k = 0; k < state->n_subset; k++) {
        append_in_style(text, ordering, state->subset[k].example);
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(text);
}

static GBytes *write_csv(const RepselState *state)
{
    const Ordering *ordering = state->task->data;
    if (ordering->style.form == FORM_COMMAS || ordering->style.form == FORM_SEMICOLONS)
        return write_text(state);
    GString *text = g_string_new(SIGNED_HEADER "\n");
    for (int k = 0; k < state->n_subset; k++) {
        int example = state->subset[k].example;
        RepselRelation relation = ordering->base.relations[example];
        append_pair(text, ordering, FORM_COMMAS, relation.left,
                    ordering->outputs[example] ? ",<," : ",>=,", relation.right);
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(text);
}

const RepselFormat ordering_formats[] = {
    {REPSEL_EXPORT_RESULT, ".txt", "Subset in the input's form", write_text},
    {REPSEL_EXPORT_RESULT, ".csv", "Subset as CSV", write_csv},
    {REPSEL_EXPORT_RESULT, ".dot", "Subset as a DOT graph", script_write_dot},
    {REPSEL_EXPORT_RESULT, ".smt2", "Subset as SMT-LIB", script_write_smt},
    {},
};
