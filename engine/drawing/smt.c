#include "drawing/smt.h"

static void declare(GString *script, const char *name, int index, int low, int high)
{
    g_autofree char *full = index < 0 ? g_strdup(name) : g_strdup_printf("%s%d", name, index);
    g_string_append_printf(script, "(declare-const %s Int) (assert (<= ", full);
    g_string_append_printf(script, low < 0 ? "(- %d)" : "%d", ABS(low));
    g_string_append_printf(script, " %s %d))\n", full, high);
}

static void declare_holes(GString *script, const Space *space)
{
    const char *const steps[] = {"i_step_x", "i_step_y", "j_step_x", "j_step_y"};
    const char *const ends[] = {"from_x", "from_y", "to_x", "to_y"};
    declare(script, "origin_x", -1, 0, space->max_origin);
    declare(script, "origin_y", -1, 0, space->max_origin);
    declare(script, "i_count", -1, 1, space->max_count);
    declare(script, "j_count", -1, 1, space->max_count);
    for (size_t k = 0; k < G_N_ELEMENTS(steps); k++)
        declare(script, steps[k], -1, 0, space->max_step);
    declare(script, "squares", -1, 0, space->squares);
    declare(script, "elbows", -1, 0, space->elbows);
    for (int s = 0; s < space->squares; s++) {
        declare(script, "center_x", s, -space->max_offset, space->max_offset);
        declare(script, "center_y", s, -space->max_offset, space->max_offset);
    }
    for (int s = 0; s < space->elbows; s++) {
        for (size_t k = 0; k < G_N_ELEMENTS(ends); k++)
            declare(script, ends[k], s, -space->max_offset, space->max_offset);
        declare(script, "first_i", s, 0, 1);
        declare(script, "first_j", s, 0, 1);
    }
}

/* In a template, # stands for a number. */
static void append_numbered(GString *script, const char *template, int number)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    g_autoptr(GString) text = g_string_new(template);
    g_string_replace(text, "#", digits, 0);
    g_string_append(script, text->str);
}

static void define_ink(GString *script, const Space *space)
{
    append_numbered(
        script,
        "(define-fun near ((v Int) (c Int)) Bool (<= (- c #) v (+ c #)))\n"
        "(define-fun between ((v Int) (a Int) (b Int)) Bool (or (<= a v b) (<= b v a)))\n"
        "(define-fun shapes ((i Int) (j Int) (x Int) (y Int)) Bool\n"
        "  (and (< i i_count) (< j j_count) (or false",
        space->radius);
    for (int s = 0; s < space->squares; s++)
        append_numbered(script, "\n    (and (< # squares) (near x center_x#) (near y center_y#))",
                        s);
    for (int s = 0; s < space->elbows; s++)
        append_numbered(script,
                        "\n    (and (< # elbows) (<= first_i# i) (<= first_j# j)\n"
                        "         (or (and (= y from_y#) (between x from_x# to_x#))\n"
                        "             (and (= x to_x#) (between y from_y# to_y#))))",
                        s);
    g_string_append(script, ")))\n(define-fun ink ((x Int) (y Int)) Bool (or false");
    for (int i = 0; i < space->max_count; i++)
        for (int j = 0; j < space->max_count; j++)
            g_string_append_printf(
                script,
                "\n  (shapes %d %d (- x origin_x (* %d i_step_x) (* %d j_step_x))"
                " (- y origin_y (* %d i_step_y) (* %d j_step_y)))",
                i, j, i, j, i, j);
    g_string_append(script, "))\n");
}

GBytes *drawing_smt(const RepselState *state, const Space *space)
{
    const RepselPicture *picture = state->task->data;
    GString *script = g_string_new("(set-option :produce-models true)\n");
    if (space) {
        g_string_append(script, "(set-logic QF_LIA)\n");
        declare_holes(script, space);
        define_ink(script, space);
    } else {
        g_string_append(
            script,
            "(set-logic QF_UFLIA)\n"
            "; The space 'any' can draw every picture, so only the chosen pixels constrain ink.\n"
            "(declare-fun ink (Int Int) Bool)\n");
    }
    for (int k = 0; k < state->n_subset; k++) {
        int pixel = state->subset[k].example;
        g_string_append_printf(
            script, picture->ink[pixel] ? "(assert (ink %d %d))\n" : "(assert (not (ink %d %d)))\n",
            pixel % picture->width, pixel / picture->width);
    }
    g_string_append(script, "(check-sat)\n(get-model)\n");
    return g_string_free_to_bytes(script);
}
