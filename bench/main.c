/* `make bench`: times each feature at its usual size and at ten times that, and prints Markdown.
 * It fills the current folder with inputs, and finds both programs on the PATH. An argument
 * keeps it to the commands that hold that text. */
#include <stdio.h>

#include "inputs.h"
#include "keyboard.h"
#include "median.h"

enum { USUAL, TENFOLD, SIZES, SEEDS = 5 };

/* In a command, N stands for the size and SEED for the seed. A size of 0 is passed over. */
typedef struct {
    const char *command;
    int sizes[SIZES];
} Job;

#define ONE_SIZE {1, 0}
#define BOTH_SIZES {1, 10}

static const Job preparations[] = {
    {"repsel generate drawing --space paper --seed SEED -o paper.png", ONE_SIZE},
    {"repsel generate drawing --space gallery --seed SEED -o gallery.png", ONE_SIZE},
    {"repsel generate drawing --space any --size N --seed SEED -o picture.png", {162, 512}},
    {"repsel generate dfa --size N --seed SEED -o strings.abbadingo", {1000, 10000}},
    {"repsel generate ordering --size N --seed SEED -o order.txt", {140, 443}},
    {"repsel solve picture.png -m nn --record run.jsonl", BOTH_SIZES},
    {"repsel select strings.abbadingo -o few.abbadingo", BOTH_SIZES},
    {"repsel select order.txt -m hasse -o few.txt", BOTH_SIZES},
    {"repsel solve tariff.smt2 tariff.csv --certify -o few.csv", BOTH_SIZES},
};
static const int table_rows[SIZES] = {20000, 200000}, clauses[SIZES] = {200, 2000};

static const Job commands[] = {
    {"repsel --version", ONE_SIZE},
    {"repsel solve paper.png --space paper -m nn", ONE_SIZE},
    {"repsel solve paper.png --space paper -m nn --solver z3", ONE_SIZE},
    {"repsel solve gallery.png --space gallery", ONE_SIZE},
    {"repsel solve picture.png", BOTH_SIZES},
    {"repsel solve strings.abbadingo", BOTH_SIZES},
    {"repsel solve order.txt", BOTH_SIZES},
    {"repsel solve tariff.smt2 tariff.csv", BOTH_SIZES},
    {"repsel select paper.png --space paper --certify", ONE_SIZE},
    {"repsel select picture.png", BOTH_SIZES},
    {"repsel select strings.abbadingo", BOTH_SIZES},
    {"repsel select order.txt", BOTH_SIZES},
    {"repsel select tariff.smt2 tariff.csv", BOTH_SIZES},
    {"repsel check strings.abbadingo few.abbadingo", BOTH_SIZES},
    {"repsel check order.txt few.txt", BOTH_SIZES},
    {"repsel check tariff.smt2 tariff.csv few.csv", BOTH_SIZES},
    {"repsel render run.jsonl -o step.png", BOTH_SIZES},
    {"repsel render run.jsonl --figure strip -o strip.svg", BOTH_SIZES},
    {"repsel render run.jsonl --step all -o replay.txt", BOTH_SIZES},
    {"repsel train ordering --steps N", {100, 1000}},
    {"repsel precedence recommend problem.p", BOTH_SIZES},
};

static const Job explorations[] = {
    {"repsel-tui paper.png --space paper", ONE_SIZE},
    {"repsel-tui picture.png", BOTH_SIZES},
    {"repsel-tui run.jsonl", BOTH_SIZES},
    {"repsel-tui strings.abbadingo", BOTH_SIZES},
    {"repsel-tui order.txt", BOTH_SIZES},
    {"repsel-tui tariff.smt2 tariff.csv", BOTH_SIZES},
};

static char *folder_of(int size, int seed)
{
    return g_strdup_printf("%s-%d", size == USUAL ? "usual" : "tenfold", seed);
}

static char *line_of(const Job *job, int size, int seed)
{
    g_autofree char *number = g_strdup_printf("%d", job->sizes[size]);
    g_autofree char *seed_number = g_strdup_printf("%d", seed + 1);
    GString *line = g_string_new(job->command);
    g_string_replace(line, "SEED", seed_number, 0);
    g_string_replace(line, "N", number, 0);
    return g_string_free(line, FALSE);
}

/* Takes over the text. */
static void save(const char *folder, const char *name, char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GError *error = NULL;
    if (!g_file_set_contents(path, text, -1, &error))
        g_error("%s", error->message);
    g_free(text);
}

static void prepare(int size, int seed)
{
    g_autofree char *folder = folder_of(size, seed);
    g_mkdir_with_parents(folder, 0777);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    save(folder, "tariff.smt2", g_strdup(tariff_sketch));
    save(folder, "tariff.csv", inputs_tariff_table(table_rows[size], random));
    save(folder, "problem.p", inputs_problem(clauses[size], random));
    for (const Job *job = preparations; job < preparations + G_N_ELEMENTS(preparations); job++) {
        g_autofree char *line = line_of(job, size, seed);
        if (job->sizes[size])
            command_measure(folder, line);
    }
}

static Cost median_cost(const Job *job, int size)
{
    double milliseconds[SEEDS], megabytes[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autofree char *folder = folder_of(size, seed), *line = line_of(job, size, seed);
        Cost cost = command_measure(folder, line);
        milliseconds[seed] = cost.milliseconds;
        megabytes[seed] = cost.megabytes;
    }
    return (Cost){median(milliseconds, SEEDS), median(megabytes, SEEDS)};
}

static void report_command(const Job *job)
{
    Cost usual = median_cost(job, USUAL);
    printf("| `%s` | %.0f | %.0f |", job->command, usual.milliseconds, usual.megabytes);
    if (job->sizes[TENFOLD]) {
        Cost tenfold = median_cost(job, TENFOLD);
        printf(" %.0f | %.0f | %.1f |\n", tenfold.milliseconds, tenfold.megabytes,
               tenfold.milliseconds / usual.milliseconds);
    } else {
        puts(" | | |");
    }
}

static void report_exploration(const Job *job, int size)
{
    enum { FIGURES = 5 };
    double figures[FIGURES][SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autofree char *folder = folder_of(size, seed);
        Responses got = keyboard_measure(folder, job->command);
        const double row[] = {got.first_frame, got.usual_key, got.slowest_key, got.idle,
                              got.megabytes};
        for (int k = 0; k < FIGURES; k++)
            figures[k][seed] = row[k];
    }
    printf("| `%s`%s |", job->command, size == TENFOLD ? ", tenfold" : "");
    for (int k = 0; k < FIGURES; k++)
        printf(" %.0f |", median(figures[k], SEEDS));
    putchar('\n');
}

int main(int argc, char **argv)
{
    const char *only = argc > 1 ? argv[1] : "";
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    g_setenv("TERM", "xterm-256color", TRUE);
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    for (int k = 0; k < SIZES * SEEDS; k++)
        prepare(k / SEEDS, k % SEEDS);

    puts("| Command | CPU ms | MB | Tenfold: ms | MB | Growth |\n|---|---|---|---|---|---|");
    for (size_t k = 0; k < G_N_ELEMENTS(commands); k++)
        if (strstr(commands[k].command, only))
            report_command(&commands[k]);
    puts("\n| Explorer | First frame, ms | Usual key | Slowest key | CPU ms a second, paused | MB "
         "|\n"
         "|---|---|---|---|---|---|");
    for (size_t k = 0; k < G_N_ELEMENTS(explorations); k++)
        for (int size = 0; size < SIZES && explorations[k].sizes[size]; size++)
            if (strstr(explorations[k].command, only))
                report_exploration(&explorations[k], size);
    return 0;
}
