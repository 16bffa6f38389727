/* DFAs: lists of the strings, and each candidate as a graph. */
#include "dfa_view.h"

#include "dfa_view_automaton.h"
#include "dfa_view_spelling.h"
#include "dfa_view_strings.h"
#include "dfa_view_words.h"

enum { ROOMY = 20, FEW_NEIGHBOURS = 2, MANY_NEIGHBOURS = 5 };

static void write_by_prefix(Pen *pen, const Spelling *spelling, int example, int shared)
{
    spelling_write(pen, STYLE_CURRENT, spelling, example, 0, shared);
    spelling_write(pen, STYLE_PLAIN, spelling, example, shared, spelling_length(spelling, example));
}

/* Against the right edge, so that the ends line up. A long string loses its beginning. */
static void write_by_suffix(Pen *pen, const Spelling *spelling, int example, int shared)
{
    int length = spelling_length(spelling, example), first = length, spare = pen_room(pen);
    /* An ellipsis needs a column, unless the very first symbol is shown. */
    while (first > 0 && spelling_width_at(spelling, example, first - 1) + (first > 1) <= spare)
        spare -= spelling_width_at(spelling, example, --first);
    pen->column += MAX(spare - (first > 0), 0);
    if (first > 0)
        pen_write(pen, STYLE_FAINT, "…");
    spelling_write(pen, STYLE_PLAIN, spelling, example, first, length - shared);
    spelling_write(pen, STYLE_CURRENT, spelling, example, MAX(first, length - shared), length);
}

typedef void (*WriteShared)(Pen *pen, const Spelling *spelling, int example, int shared);

static void write_string(Pen *pen, const Spelling *spelling, int example, int shared,
                         WriteShared write)
{
    if (spelling_length(spelling, example) > 0)
        write(pen, spelling, example, shared);
    else
        spelling_write_from(pen, STYLE_PLAIN, spelling, example, 0);
}

/* The string in question, and under it as many neighbours as the box has rows for. */
static void draw_group(Scene *scene, Box box, const RepselTask *task, int example,
                       const RepselNeighbours *neighbours, WriteShared write)
{
    Spelling spelling = spelling_of(task);
    Pen pen = pen_in(scene, box);
    pen_write(&pen, STYLE_FOCUS, "?");
    write_string(&pen, &spelling, example, 0, write);
    for (int k = 0; k < neighbours->count; k++) {
        pen_next_line(&pen);
        spelling_write_label(&pen, task->outputs[neighbours->examples[k]]);
        write_string(&pen, &spelling, neighbours->examples[k], neighbours->shared[k], write);
    }
}

static void draw_neighbours(Scene *scene, Box box, const RepselState *state, int example,
                            int n_known)
{
    RepselNeighbours by_prefix, by_suffix;
    repsel_strings_neighbours(state->task, state->subset, n_known, example, &by_prefix, &by_suffix);
    Box upper = {box.x, box.y, box.width, box.height / 2};
    Box lower = {box.x, box.y + upper.height, box.width, box.height - upper.height};
    draw_group(scene, upper, state->task, example, &by_prefix, write_by_prefix);
    draw_group(scene, lower, state->task, example, &by_suffix, write_by_suffix);
}

static int neighbours_height(const RepselState *, int width)
{
    return 2 * (1 + (width >= ROOMY ? MANY_NEIGHBOURS : FEW_NEIGHBOURS));
}

/* By prefix and by suffix in turn, each string once. */
static GArray *list_neighbours(const RepselState *state, int example, int n_known)
{
    RepselNeighbours groups[2];
    repsel_strings_neighbours(state->task, state->subset, n_known, example, &groups[0], &groups[1]);
    GArray *examples = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) listed = g_hash_table_new(g_int_hash, g_int_equal);
    for (int rank = 0; rank < REPSEL_NEIGHBOURS; rank++)
        for (RepselNeighbours *group = groups; group < groups + 2; group++)
            if (rank < group->count && g_hash_table_add(listed, &group->examples[rank]))
                g_array_append_val(examples, group->examples[rank]);
    return examples;
}

const View dfa_view = {
    .domain = "dfa",
    .titles = {[LAYER_TARGET] = "Strings and chosen",
               [LAYER_PREDICTION] = "Fitting DFAs accept",
               [LAYER_SURPRISE] = "Most surprising"},
    .layers = {[LAYER_TARGET] = strings_draw_target,
               [LAYER_PREDICTION] = strings_draw_prediction,
               [LAYER_SURPRISE] = strings_draw_surprise,
               [LAYER_CANDIDATE] = automaton_draw},
    .neighbours = draw_neighbours,
    .neighbours_height = neighbours_height,
    .consulted = list_neighbours,
    .program_in_words = automaton_in_words,
};
