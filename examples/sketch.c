/* Fills the holes of a sketch, and names the rows of its table that imply all the others.
 *
 *     cc sketch.c $(pkg-config --cflags --libs repsel) && ./a.out SKETCH.smt2 TABLE.csv */
#include <repsel.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        g_printerr("usage: %s SKETCH TABLE\n", argv[0]);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    RepselOptions options = {.minimize = true};
    g_autoptr(RepselTask) task = repsel_sketch_load(argv[1], argv[2], &options, &error);
    g_autoptr(RepselState) state = task ? repsel_solve(task, &options, &error) : NULL;
    if (!state || state->last->status != REPSEL_SOLVED) {
        g_printerr("%s\n", state ? repsel_status_name(state->last->status) : error->message);
        return 1;
    }
    printf("%s", repsel_state_solution(state)->program_text);
    for (int k = 0; k < state->n_subset; k++) {
        g_autofree char *row = repsel_task_describe(task, state->subset[k].example);
        puts(row);
    }
    return 0;
}
