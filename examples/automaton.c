/* A new domain through repsel.h alone: which elementary cellular automaton drew this picture, and
 * which few of its cells prove it?
 *
 *     cc automaton.c $(pkg-config --cflags --libs repsel) && ./a.out 110 */
#include <repsel.h>
#include <stdio.h>

enum { WIDTH = 63, STEPS = 16, RULES = 256 };

/* A row for each moment, joined at its ends. Example e is the cell `e % WIDTH` of row
 * `e / WIDTH + 1`, which follows from the three above it. */
typedef struct {
    bool alive[STEPS + 1][WIDTH];
} History;

static bool next_cell(int rule, const bool *row, int x)
{
    int above = 4 * row[(x + WIDTH - 1) % WIDTH] + 2 * row[x] + row[(x + 1) % WIDTH];
    return rule >> above & 1;
}

static bool passes(const void *rule, int example, void *data)
{
    const History *history = data;
    int t = example / WIDTH, x = example % WIDTH;
    return next_cell(*(const int *)rule, history->alive[t], x) == history->alive[t + 1][x];
}

/* There are few enough rules to try them all. A larger domain would call its own solver here. */
static void *find(const RepselQuery *query, void *, GError **)
{
    int shuffle = g_rand_int_range(query->random, 0, RULES);
    for (int k = 0; k < RULES; k++) {
        int rule = k ^ shuffle;
        if (repsel_query_accepts(query, &rule))
            return g_memdup2(&rule, sizeof rule);
    }
    return NULL;
}

static char *print(const void *rule, void *)
{
    return g_strdup_printf("rule %d", *(const int *)rule);
}

static const RepselCustom automata = {
    .name = "automaton",
    .example = "cell",
    .program = "rule",
    .find = find,
    .find_witness = find, /* repsel_query_accepts knows both kinds of query */
    .passes = passes,
    .print = print,
};

static History grow(int rule)
{
    History history = {.alive[0][WIDTH / 2] = true};
    for (int t = 0; t < STEPS; t++)
        for (int x = 0; x < WIDTH; x++)
            history.alive[t + 1][x] = next_cell(rule, history.alive[t], x);
    return history;
}

/* The cells of the subset are drawn as 1 and 0. */
static void draw(const History *history, const RepselState *state)
{
    for (int t = 0; t <= STEPS; t++) {
        for (int x = 0; x < WIDTH; x++) {
            bool chosen = t > 0 && state->position[(t - 1) * WIDTH + x] >= 0;
            putchar((chosen ? "01" : ".#")[history->alive[t][x]]);
        }
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    guint64 secret = 30;
    if (argc > 1 && !g_ascii_string_to_unsigned(argv[1], 10, 0, RULES - 1, &secret, &error)) {
        g_printerr("%s\n", error->message);
        return 2;
    }
    History history = grow((int)secret);

    RepselOptions options = {.method = "committee", .minimize = true};
    g_autoptr(RepselTask) task = repsel_task_new(&automata, STEPS * WIDTH, &history, &error);
    g_autoptr(RepselState) state = task ? repsel_solve(task, &options, &error) : NULL;
    if (!state || state->last->status != REPSEL_SOLVED) {
        g_printerr("%s\n", state ? repsel_status_name(state->last->status) : error->message);
        return 1;
    }
    draw(&history, state);
    printf("%sEvery rule that gets these %d cells right gets all %d right.\n",
           repsel_state_solution(state)->program_text, state->n_subset, task->n_examples);
    return 0;
}
