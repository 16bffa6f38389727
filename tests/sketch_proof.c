/* Solving and certifying sketches, against brute force. */
#include "sketch/problem.h"
#include "sketch/search.h"

enum { SIDE = 16, PROGRAMS = SIDE * SIDE, ROWS = 120, TRIALS = 4 };

/* out = f(a, b, x, y), where the holes a and b and the columns x and y are below SIDE. */
typedef struct {
    const char *name, *sort, *assertions;
    int (*f)(int a, int b, int x, int y);
} Kind;

static int steps(int a, int b, int x, int y)
{
    return (x <= a) + 2 * (x + y <= b);
}

static int product(int a, int b, int x, int y)
{
    return a * x > b * y;
}

static int checksum(int a, int b, int x, int y)
{
    return ((a ^ x) & 8 ? 3 : 0) ^ ((a ^ x) << 1 & 15) ^ y ^ b;
}

static int masked(int a, int b, int x, int y)
{
    return ((a & x & y) + (b & 12)) & 15;
}

#define BOUNDS "(assert (<= 0 a 15)) (assert (<= 0 b 15))"
#define STEPS BOUNDS "(assert (= out (+ (ite (<= x a) 1 0) (ite (<= (+ x y) b) 2 0))))"

static const Kind kinds[] = {
    {"steps", "Int", STEPS, steps},
    {"real-steps", "Real", STEPS, steps}, /* a hole acts as its whole part does */
    {"product", "Int", BOUNDS "(assert (= out (ite (> (* a x) (* b y)) 1 0)))", product},
    {"checksum", "(_ BitVec 4)",
     "(assert (= out (bvxor (ite (bvuge (bvxor a x) #x8) #x3 #x0) (bvshl (bvxor a x) #x1) y b)))",
     checksum},
    {"masked", "(_ BitVec 4)", "(assert (= out (bvadd (bvand a x y) (bvand b #xc))))", masked},
};

static RepselTask *read_task(const char *sketch, const char *table)
{
    g_autoptr(GBytes) first = g_bytes_new(sketch, strlen(sketch));
    g_autoptr(GBytes) second = g_bytes_new(table, strlen(table));
    g_autoptr(GError) error = NULL;
    RepselTask *task = repsel_task_read((RepselFile[]){{"s.smt2", first}, {"t.csv", second}}, 2,
                                        &(RepselOptions){}, &error);
    g_assert_no_error(error);
    return task;
}

static RepselRun *run_to_end(const RepselTask *task, RepselOptions options)
{
    g_autoptr(GError) error = NULL;
    RepselRun *run = repsel_run_new(task, &options, &error);
    g_assert_no_error(error);
    for (RepselEvent *event; (event = repsel_run_step(run));)
        repsel_event_unref(event);
    return run;
}

typedef struct {
    RepselTask *task;
    bool fits[PROGRAMS][ROWS];
} World;

static void world_free(World *world)
{
    repsel_task_free(world->task);
    g_free(world);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

/* One value of x is in no row, and the last `n_bad` rows have a wrong output. */
static World *world_new(const Kind *kind, GRand *random, int n_bad)
{
    World *world = g_new(World, 1);
    int truth = g_rand_int_range(random, 0, PROGRAMS);
    bool taken[SIDE][SIDE] = {};
    g_autoptr(GString) table = g_string_new("x,y,out\n");
    for (int row = 0; row < ROWS;) {
        int x = g_rand_int_range(random, 0, SIDE), y = g_rand_int_range(random, 0, SIDE);
        if (taken[x][y] || x == truth / SIDE)
            continue;
        taken[x][y] = true;
        int out = kind->f(truth / SIDE, truth % SIDE, x, y) ^ (row >= ROWS - n_bad);
        g_string_append_printf(table, "%d,%d,%d\n", x, y, out);
        for (int p = 0; p < PROGRAMS; p++)
            world->fits[p][row] = kind->f(p / SIDE, p % SIDE, x, y) == out;
        row++;
    }
    g_autoptr(GString) sketch = g_string_new(NULL);
    for (const char *const *name = (const char *[]){"a", "x", "b", "y", "out", NULL}; *name; name++)
        g_string_append_printf(sketch, "(declare-const %s %s)\n", *name, kind->sort);
    world->task = read_task(g_string_append(sketch, kind->assertions)->str, table->str);
    return world;
}

static int count_mistakes(const World *world, int program)
{
    int count = 0;
    for (int row = 0; row < ROWS; row++)
        count += !world->fits[program][row];
    return count;
}

/* The programs that fit all the rows but the one at index `except`. */
static int count_survivors(const World *world, const int *rows, int count, int except)
{
    int survivors = 0;
    for (int p = 0; p < PROGRAMS; p++) {
        bool fits = true;
        for (int k = 0; k < count; k++)
            fits &= k == except || world->fits[p][rows[k]];
        survivors += fits;
    }
    return survivors;
}

static int count_solutions(const World *world)
{
    int count = 0;
    for (int p = 0; p < PROGRAMS; p++)
        count += count_mistakes(world, p) == 0;
    return count;
}

static bool is_representative(const World *world, const RepselState *state, int except)
{
    int rows[ROWS];
    for (int k = 0; k < state->n_subset; k++)
        rows[k] = state->subset[k].example;
    return count_survivors(world, rows, state->n_subset, except) == count_solutions(world);
}

static void assert_open_holes(const World *world, const RepselEvent *end)
{
    bool open[2] = {}, said[2] = {};
    for (int p = 0, first = -1; p < PROGRAMS; p++)
        if (count_mistakes(world, p) == 0) {
            first = first < 0 ? p : first;
            open[0] |= p / SIDE != first / SIDE;
            open[1] |= p % SIDE != first % SIDE;
        }
    for (int k = 0; k < end->n_open_holes; k++) {
        said[end->open_holes[k].name[0] - 'a'] = true;
        g_assert_cmpstr(end->open_holes[k].values[0], !=, end->open_holes[k].values[1]);
    }
    g_assert_cmpmem(said, sizeof said, open, sizeof open);
    g_assert_cmpint(end->determined, ==, open[0] || open[1] ? REPSEL_NO : REPSEL_YES);
}

static void test_check(const void *kind)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 2 * TRIALS; trial++) {
        g_autoptr(World) world = world_new(kind, random, 0);
        g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(int));
        for (int row = 0; row < (1 << trial) - 1 && row < ROWS - 10; row++)
            g_array_append_val(given, row);
        g_autoptr(RepselRun) run = run_to_end(
            world->task, (RepselOptions){.given = given, .select_only = true, .check = true});
        const RepselState *state = repsel_run_state(run);
        g_assert_cmpint(state->last->representative, ==,
                        is_representative(world, state, -1) ? REPSEL_YES : REPSEL_NO);
    }
}

static void test_minimize(const void *data)
{
    const Kind *kind = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int trial = 0; trial < TRIALS; trial++) {
        g_autoptr(World) world = world_new(kind, random, 0);
        g_autoptr(RepselRun) run =
            run_to_end(world->task, (RepselOptions){.method = "cegis", .minimize = true});
        const RepselState *state = repsel_run_state(run);
        g_assert_cmpint(state->last->status, ==, REPSEL_SOLVED);
        g_assert_true(is_representative(world, state, -1));
        for (int k = 0; k < state->n_subset; k++)
            g_assert_false(is_representative(world, state, k));
        if (!g_str_equal(kind->sort, "Real"))
            assert_open_holes(world, state->last);
    }
}

static void assert_explained(const World *world, const RepselEvent *end)
{
    g_assert_cmpint(count_survivors(world, end->conflict, end->n_conflicting, -1), ==, 0);
    for (int k = 0; k < end->n_conflicting; k++)
        g_assert_cmpint(count_survivors(world, end->conflict, end->n_conflicting, k), >, 0);
    bool is_suspect[ROWS] = {};
    for (int k = 0; k < end->n_suspects; k++)
        is_suspect[end->suspects[k]] = true;
    int rest[ROWS], count = 0;
    for (int row = 0; row < ROWS; row++)
        if (!is_suspect[row])
            rest[count++] = row;
    g_assert_cmpint(count_survivors(world, rest, count, -1), >, 0);
}

static void test_conflict(const void *kind)
{
    static const RepselOptions ways[] = {{.method = "cegis"},
                                         {.method = "full"},
                                         {.method = "cegis", .select_only = true, .certify = true}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int way = 0; way < (int)G_N_ELEMENTS(ways); way++) {
        g_autoptr(World) world = world_new(kind, random, 1 + way);
        g_autoptr(RepselRun) run = run_to_end(world->task, ways[way]);
        const RepselEvent *end = repsel_run_state(run)->last;
        g_assert_cmpint(end->status == REPSEL_UNSATISFIABLE, ==, count_solutions(world) == 0);
        if (end->status == REPSEL_UNSATISFIABLE)
            assert_explained(world, end);
    }
}

static void test_sampler(const void *kind)
{
    enum { DRAWS = 16 };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(World) world = world_new(kind, random, 0);
    const RepselTask *task = world->task;
    Sampler *sampler = sketch_sampler_new(task, NULL, &(RepselOptions){}, NULL);
    sampler->constrain(sampler, 0);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int k = 0; k < DRAWS; k++) {
        void *program;
        g_assert_cmpint(sampler->draw(sampler, random, &(Budget){}, &program, NULL), ==,
                        ANSWER_FOUND);
        bool outputs[ROWS];
        task->domain->evaluate(task, program, outputs);
        g_assert_true(outputs[0]);
        g_hash_table_add(seen, task->domain->program_text(task, program));
        filling_free(program);
    }
    g_assert_cmpint(g_hash_table_size(seen), >=,
                    MIN(DRAWS, count_survivors(world, &(int){}, 1, -1)) / 3);
    sampler->free(sampler);
}

#define THRESHOLD                                                           \
    "(declare-const x Real) (declare-const on Bool) (declare-const t Real)" \
    "(assert (= on (> x t)))"

static void test_sorted_table(void)
{
    g_autoptr(GString) table = g_string_new("x,on\n");
    for (int x = 0; x < 50000; x++)
        g_string_append_printf(table, "%d.5,%d\n", x, x >= 31234);
    g_autoptr(RepselTask) task = read_task(THRESHOLD, table->str);
    g_autoptr(RepselRun) run = run_to_end(task, (RepselOptions){.method = "auto", .certify = true});
    const RepselState *state = repsel_run_state(run);
    g_assert_cmpint(state->last->representative, ==, REPSEL_YES);
    g_assert_cmpint(state->n_subset, <=, 40);
    g_assert_cmpint(state->position[31233], >=, 0);
    g_assert_cmpint(state->position[31234], >=, 0);
    g_assert_cmpint(state->last->n_open_holes, ==, 1);
}

static void test_contradictory_sketch(void)
{
    g_autoptr(RepselTask) task = read_task(THRESHOLD "(assert (< 1 t 0))", "x,on\n1,true\n");
    g_autoptr(RepselRun) run = run_to_end(task, (RepselOptions){.method = "auto"});
    const RepselEvent *end = repsel_run_state(run)->last;
    g_assert_cmpint(end->status, ==, REPSEL_UNSATISFIABLE);
    g_assert_cmpint(end->n_conflicting, ==, 0);
    g_assert_nonnull(strstr(end->reason, "contradict each other"));
}

static void test_unknown_is_not_unsatisfiable(void)
{
    g_autoptr(RepselTask) task =
        read_task("(declare-const n Int) (declare-const a Int) (declare-const b Int)"
                  "(declare-const c Int) (assert (= n (+ (* a a a) (* b b b) (* c c c))))",
                  "n\n33\n");
    g_autoptr(RepselRun) run = run_to_end(task, (RepselOptions){.method = "auto", .timeout = 0.3});
    RepselStatus status = repsel_run_state(run)->last->status;
    g_assert_true(status == REPSEL_TIMEOUT || status == REPSEL_UNKNOWN);
}

/* The JSON result of a run, by way of its recording. */
static char *replayed_result(const char *table)
{
    g_autoptr(RepselTask) task = read_task(THRESHOLD, table);
    RepselOptions options = {.method = "auto", .certify = true};
    g_autoptr(GPtrArray) log = repsel_run_log(task, &options, NULL);
    g_autoptr(GBytes) record = repsel_record(task, &options, log);
    g_autoptr(GError) error = NULL;
    g_autoptr(RepselRecording) recording = repsel_recording_parse("run", record, &error);
    g_assert_no_error(error);
    g_autoptr(RepselState) state = repsel_state_new(recording->task);
    repsel_state_seek(state, (RepselEvent **)recording->log->pdata, (int)recording->log->len);
    g_autoptr(GBytes) json = repsel_export(state, repsel_format_at(task, 0), NULL);
    return g_strndup(g_bytes_get_data(json, NULL), g_bytes_get_size(json));
}

static void test_findings_are_exported(void)
{
    g_autofree char *open = replayed_result("x,on\n1,false\n2,true\n");
    g_assert_nonnull(strstr(open, "\"undetermined\":[\"t\"],\"alternatives\":{\"t\":[\""));
    g_autofree char *bad = replayed_result("x,on\n1,false\n2,false\n3,false\n4,true\n0,true\n");
    g_assert_nonnull(strstr(bad, "without line 6, a program fits the other 4 rows"));
    g_assert_nonnull(strstr(bad, "\"suspects\":[{\"line\":6,"));
    g_assert_nonnull(strstr(bad, "\"undetermined\":null"));
}

static void add_for_kinds(const char *name, GTestDataFunc test)
{
    for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++) {
        g_autofree char *path = g_strdup_printf("/sketch-proof/%s/%s", name, kind->name);
        g_test_add_data_func(path, kind, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_kinds("check", test_check);
    add_for_kinds("minimize", test_minimize);
    add_for_kinds("conflict", test_conflict);
    add_for_kinds("sampler", test_sampler);
    g_test_add_func("/sketch-proof/sorted-table", test_sorted_table);
    g_test_add_func("/sketch-proof/contradictory-sketch", test_contradictory_sketch);
    g_test_add_func("/sketch-proof/unknown", test_unknown_is_not_unsatisfiable);
    g_test_add_func("/sketch-proof/findings", test_findings_are_exported);
    return g_test_run();
}
