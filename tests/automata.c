/* Finding, checking and counting DFAs, against a listing of every DFA of a few states. */
#include "dfa/merge.h"
#include "dfa/synthesis.h"
#include "random.h"
#include "support/support.h"

enum { MOST_LISTED = 4, TRIALS = 40 };

static const AutomatonSpace small_paper = {.states = 3, .only_last_accepts = true};
static const Budget unlimited = {};

/* A set of examples, or what a DFA answers to them: a bit an example. */
typedef guint32 Bits;

static RepselTask *parse(const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    RepselTask *task =
        repsel_task_parse("t.txt", content, &(RepselOptions){.domain = "dfa"}, &error);
    g_assert_no_error(error);
    return task;
}

/* Each number from 1 up stands for the string of its binary digits after the first. */
static void append_row(GString *text, int number, bool accepted)
{
    g_string_append(text, accepted ? "+" : "-");
    for (int bit = (int)g_bit_storage(number) - 2; bit >= 0; bit--)
        g_string_append_printf(text, " %d", number >> bit & 1);
    g_string_append_c(text, '\n');
}

static RepselTask *random_task(GRand *random, int n_strings, int longest)
{
    g_autofree int *order = random_permutation(random, (2 << longest) - 1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int k = 0; k < n_strings; k++)
        append_row(text, order[k] + 1, g_rand_boolean(random));
    return parse(text->str);
}

static Bits right_answers(const RepselTask *task, const Automaton *automaton)
{
    bool outputs[32];
    task->domain->evaluate(task, automaton, outputs);
    Bits right = 0;
    for (int e = 0; e < task->n_examples; e++)
        right |= (Bits)(outputs[e] == task->outputs[e]) << e;
    return right;
}

static bool fits(const RepselTask *task, const Automaton *automaton)
{
    g_autofree bool *outputs = g_new(bool, task->n_examples);
    task->domain->evaluate(task, automaton, outputs);
    return memcmp(outputs, task->outputs, task->n_examples) == 0;
}

/* For each set of examples, how many DFAs of that size get exactly those right. */
static int *list_dfas(const RepselTask *task, const AutomatonSpace *space, int n_states)
{
    const RepselStrings *strings = task->data;
    int *counts = g_new0(int, 1 << task->n_examples);
    int n_transitions = n_states * strings->n_symbols, n_tables = 1;
    for (int k = 0; k < n_transitions; k++)
        n_tables *= n_states;
    for (int table = 0; table < n_tables; table++) {
        int next[2 * MOST_LISTED] = {};
        for (int k = 0, rest = table; k < n_transitions; k++, rest /= n_states)
            next[k] = rest % n_states;
        Bits ending_in[MOST_LISTED] = {}, rejected = 0;
        for (int e = 0; e < task->n_examples; e++) {
            int state = 0;
            for (int at = strings->start[e]; at < strings->start[e + 1]; at++)
                state = next[state * strings->n_symbols + strings->symbols[at]];
            ending_in[state] |= 1U << e;
            rejected |= (Bits)!task->outputs[e] << e;
        }
        for (int accepting = 0; accepting < 1 << n_states; accepting++) {
            Bits accepted = 0;
            for (int state = 0; state < n_states; state++)
                accepted |= accepting >> state & 1 ? ending_in[state] : 0;
            counts[accepted ^ rejected] +=
                !space->only_last_accepts || accepting == 1 << (n_states - 1);
        }
    }
    return counts;
}

/* How many of the listed DFAs get all of `right` right, and if `wrong` is not empty, one of it
 * wrong. */
static int count_listed(const RepselTask *task, const int *counts, Bits right, Bits wrong)
{
    int total = 0;
    for (Bits bits = 0; bits < 1U << task->n_examples; bits++)
        if ((bits & right) == right && (!wrong || (wrong & ~bits)))
            total += counts[bits];
    return total;
}

static Bits all_of(const RepselTask *task)
{
    return (1U << task->n_examples) - 1;
}

static void assert_in_space(const Automaton *automaton, const AutomatonSpace *space, int most)
{
    g_assert_cmpint(automaton->n_states, <=, most);
    if (!space->only_last_accepts)
        return;
    g_assert_cmpint(automaton->n_states, ==, space->states);
    g_assert_cmpint(automaton->lower_bound, ==, 0);
    for (int state = 0; state < space->states; state++)
        g_assert_true(automaton->accepting[state] == (state == space->states - 1));
}

static Synthesizer *constrained(const RepselTask *task, const void *space, RepselOptions options)
{
    Synthesizer *synthesizer = dfa_synthesizer_new(task, space, &options, NULL);
    for (int e = 0; e < task->n_examples; e++)
        synthesizer->constrain(synthesizer, e);
    return synthesizer;
}

/* NULL if there is none. */
static Automaton *solved(Synthesizer *synthesizer)
{
    void *program = NULL;
    Answer answer = synthesizer->solve(synthesizer, &unlimited, &program, NULL);
    g_assert_cmpint(answer, ==, program ? ANSWER_FOUND : ANSWER_NONE);
    return program;
}

static Automaton *smallest(const RepselTask *task, const void *space, RepselOptions options)
{
    Synthesizer *synthesizer = constrained(task, space, options);
    Automaton *automaton = solved(synthesizer);
    synthesizer->free(synthesizer);
    return automaton;
}

/* The examples arrive one by one, and every answer must be the smallest for those so far. */
static void test_minimal(const void *solver)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int n_past_limit = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        g_autoptr(RepselTask) task = random_task(random, 14, 4);
        g_autoptr(GPtrArray) listings = g_ptr_array_new_with_free_func(g_free);
        for (int n_states = 1; n_states <= MOST_LISTED; n_states++)
            g_ptr_array_add(listings, list_dfas(task, &any_automata, n_states));
        RepselOptions options = {.solver = solver, .states = MOST_LISTED};
        Synthesizer *synthesizer = dfa_synthesizer_new(task, &any_automata, &options, NULL);
        g_autofree int *order = random_permutation(random, task->n_examples);
        Bits given = 0;
        for (int k = 0, fewest = 1; k < task->n_examples && fewest <= MOST_LISTED; k++) {
            given |= 1U << order[k];
            while (fewest <= MOST_LISTED &&
                   !count_listed(task, listings->pdata[fewest - 1], given, 0))
                fewest++;
            synthesizer->constrain(synthesizer, order[k]);
            g_autoptr(Automaton) automaton = solved(synthesizer);
            g_assert_true(!automaton == (fewest > MOST_LISTED));
            n_past_limit += !automaton;
            if (automaton) {
                g_assert_cmpint(automaton->n_states, ==, fewest);
                g_assert_cmpint(automaton->lower_bound, ==, fewest);
                g_assert_cmpuint(right_answers(task, automaton) & given, ==, given);
            }
        }
        synthesizer->free(synthesizer);
    }
    g_assert_true(n_past_limit > 0 && n_past_limit < TRIALS);
}

static void test_only_last_accepts(const void *solver)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int n_found = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        g_autoptr(RepselTask) task = random_task(random, 3 + trial % 6, 3);
        g_autofree int *counts = list_dfas(task, &small_paper, small_paper.states);
        RepselOptions options = {.solver = solver};
        g_autoptr(Automaton) automaton = smallest(task, &small_paper, options);
        g_assert_true(!automaton == !counts[all_of(task)]);
        if (!automaton)
            continue;
        n_found++;
        g_autoptr(Automaton) of_six = smallest(task, &paper_automata, options);
        g_assert_true(fits(task, automaton) && fits(task, of_six));
        assert_in_space(automaton, &small_paper, 3);
        assert_in_space(of_six, &paper_automata, 6);
    }
    g_assert_true(n_found > 0 && n_found < TRIALS);
}

/* Returns whether there is a witness. */
static bool ask(Checker *checker, const RepselTask *task, const AutomatonSpace *space,
                const int *counts, Bits subset, int suspect)
{
    Bits wrong = suspect == ANY_EXAMPLE ? all_of(task) : 1U << suspect;
    g_autoptr(Automaton) witness = NULL;
    Answer answer = checker->find_witness(checker, suspect, &unlimited, (void **)&witness, NULL);
    g_assert_cmpint(answer, ==,
                    count_listed(task, counts, subset, wrong) ? ANSWER_FOUND : ANSWER_NONE);
    if (witness) {
        g_assert_cmpuint(right_answers(task, witness) & subset, ==, subset);
        g_assert_cmpuint(~right_answers(task, witness) & wrong, !=, 0);
        assert_in_space(witness, space, 3);
    }
    return witness;
}

/* Labels from a DFA of the space, so that some subsets are representative without being unfit. */
static RepselTask *task_of_a_dfa(GRand *random)
{
    int next[3][2];
    for (int k = 0; k < 6; k++)
        next[k / 2][k % 2] = random_between(random, 0, 2);
    g_autofree int *order = random_permutation(random, 31);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int k = 0; k < 12; k++) {
        int number = order[k] + 1, state = 0;
        for (int bit = (int)g_bit_storage(number) - 2; bit >= 0; bit--)
            state = next[state][number >> bit & 1];
        append_row(text, number, state == 2);
    }
    return parse(text->str);
}

static void test_checker(const void *solver)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int answers[2] = {};
    for (int trial = 0; trial < TRIALS; trial++) {
        g_autoptr(RepselTask) task =
            trial % 4 < 3 ? task_of_a_dfa(random) : random_task(random, 12, 4);
        const AutomatonSpace *space = trial % 3 ? &any_automata : &small_paper;
        g_autofree int *counts = list_dfas(task, space, 3);
        RepselOptions options = {.solver = solver, .states = 3};
        Checker *checker = dfa_checker_new(task, space, &options, NULL);
        Bits subset = 0;
        for (int step = 0; step < 30; step++) {
            int example = random_between(random, 0, task->n_examples - 1);
            bool chosen = random_between(random, 0, 3);
            subset = (subset & ~(1U << example)) | (Bits)chosen << example;
            checker->set(checker, example, chosen);
            answers[ask(checker, task, space, counts, subset, ANY_EXAMPLE)]++;
            if (!chosen)
                ask(checker, task, space, counts, subset, example);
        }
        checker->free(checker);
    }
    g_assert_true(answers[false] > TRIALS && answers[true] > TRIALS);
}

static void test_scope_is_the_smallest_size(const void *solver)
{
    g_autoptr(RepselTask) task = parse("+\n- 0\n- 0 0\n+ 0 0 0\n- 0 0 0 0\n");
    Checker *checker =
        dfa_checker_new(task, &any_automata, &(RepselOptions){.solver = solver}, NULL);
    for (int e = 0; e < 4; e++)
        checker->set(checker, e, true);
    g_assert_cmpint(checker->find_witness(checker, ANY_EXAMPLE, &unlimited, NULL, NULL), ==,
                    ANSWER_NONE);
    g_assert_cmpstr(checker->scope, ==, "DFAs of at most 3 states");
    checker->free(checker);
}

static void test_empty_alphabet(const void *solver)
{
    g_autoptr(RepselTask) task = parse("1 2\n1 0\n");
    g_autoptr(Automaton) automaton =
        smallest(task, &any_automata, (RepselOptions){.solver = solver});
    g_assert_true(automaton->n_states == 1 && automaton->accepting[0]);
    g_assert_null(smallest(task, &paper_automata, (RepselOptions){.solver = solver}));
}

static void test_stalls_and_stops(const void *solver)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(RepselTask) task = random_task(random, 30, 7);
    g_autoptr(Automaton) expected = smallest(task, &any_automata, (RepselOptions){});
    Synthesizer *synthesizer = constrained(task, &any_automata, (RepselOptions){.solver = solver});
    g_autoptr(Automaton) automaton = NULL;
    int stalls = 0;
    while (synthesizer->solve(synthesizer, &(Budget){.conflicts = 20 + stalls}, (void **)&automaton,
                              NULL) == ANSWER_STALLED)
        stalls++;
    g_assert_cmpint(stalls, >, 0);
    g_assert_true(fits(task, automaton));
    g_assert_cmpint(automaton->n_states, ==, expected->n_states);
    synthesizer->free(synthesizer);

    synthesizer = constrained(task, &any_automata, (RepselOptions){.solver = solver});
    g_assert_cmpint(synthesizer->solve(synthesizer, &(Budget){.deadline = 1}, NULL, NULL), ==,
                    ANSWER_STOPPED);
    synthesizer->free(synthesizer);
}

static void test_count(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int trial = 0; trial < 10; trial++) {
        g_autoptr(RepselTask) task = task_of_a_dfa(random);
        const AutomatonSpace *space = trial % 2 ? &any_automata : &small_paper;
        g_autoptr(Automaton) best = smallest(task, space, (RepselOptions){});
        g_autofree int *counts = list_dfas(task, space, best->n_states);
        Predictor *counter = dfa_counter_new(task, space, &(RepselOptions){}, NULL);
        for (int seen = 0; seen < task->n_examples; counter->observe(counter, seen++)) {
            g_autoptr(GArray) predictions = g_array_new(FALSE, FALSE, sizeof(RepselPrediction));
            counter->update(counter, predictions);
            Bits subset = (1U << seen) - 1;
            g_assert_cmpfloat(counter->programs, ==, count_listed(task, counts, subset, 0));
            for (guint k = 0; k < predictions->len; k++) {
                RepselPrediction made = g_array_index(predictions, RepselPrediction, k);
                double right =
                    count_listed(task, counts, subset | 1U << made.example, 0) / counter->programs;
                g_assert_cmpfloat_with_epsilon(
                    made.p_true, task->outputs[made.example] ? right : 1 - right, 1e-5);
            }
        }
        counter->free(counter);
    }
}

static void test_too_many_to_count(void)
{
    g_autoptr(RepselTask) task = parse("+ 0 1\n- 1\n");
    g_autoptr(GError) error = NULL;
    g_assert_null(dfa_counter_new(task, &any_automata, &(RepselOptions){.states = 9}, &error));
    g_assert_error(error, REPSEL_ERROR, REPSEL_ERROR_LIMIT);
    assert_contains(error->message, "--states");
}

static void test_settle(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(RepselTask) task = random_task(random, 400, 10);
    Synthesizer *synthesizer = constrained(task, &any_automata, (RepselOptions){});
    g_assert_cmpint(synthesizer->solve(synthesizer, &(Budget){.conflicts = 100}, NULL, NULL), ==,
                    ANSWER_STALLED);
    g_autoptr(Automaton) automaton = synthesizer->settle(synthesizer);
    synthesizer->free(synthesizer);
    g_assert_true(fits(task, automaton));
    g_assert_true(automaton->lower_bound > 1 && automaton->lower_bound < automaton->n_states);
    g_assert_null(
        smallest(task, &any_automata, (RepselOptions){.states = automaton->lower_bound - 1}));

    const AutomatonSpace *too_small[] = {&any_automata, &paper_automata};
    for (size_t k = 0; k < G_N_ELEMENTS(too_small); k++) {
        synthesizer = constrained(task, too_small[k], (RepselOptions){.states = 6});
        g_assert_null(synthesizer->settle(synthesizer));
        synthesizer->free(synthesizer);
    }
}

/* The short strings, which the search starts from, all say the same. */
static void test_only_long_strings_tell(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int number = 1; number < 1 << 13; number++)
        append_row(text, number, number >= 1 << 12);
    g_autoptr(RepselTask) task = parse(text->str);
    g_autoptr(Automaton) automaton = smallest(task, &any_automata, (RepselOptions){});
    g_assert_true(fits(task, automaton));
    g_assert_cmpint(automaton->n_states, ==, 13);
}

static void test_very_long_strings(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int extra = 0; extra < 3; extra++) {
        g_string_append(text, extra ? "-" : "+");
        for (int k = 0; k < 300000 + extra; k++)
            g_string_append(text, " a");
        g_string_append_c(text, '\n');
    }
    g_autoptr(RepselTask) task = parse(text->str);
    g_autoptr(Automaton) exact = smallest(task, &any_automata, (RepselOptions){});
    g_autoptr(Automaton) greedy = merge_greedily(task);
    g_assert_true(fits(task, exact) && fits(task, greedy));
    g_assert_cmpint(exact->n_states, ==, 3);
}

static void test_row_order(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autofree char *first = NULL;
    for (int trial = 0; trial < 5; trial++) {
        g_autofree int *order = random_permutation(random, 30);
        g_autoptr(GString) text = g_string_new(NULL);
        for (int k = 0; k < 30; k++)
            append_row(text, 7 * order[k] + 1, order[k] % 5 < 2);
        g_autoptr(RepselTask) task = parse(text->str);
        g_autoptr(Automaton) automaton = smallest(task, &any_automata, (RepselOptions){});
        g_autofree char *printed = task->domain->program_text(task, automaton);
        first = first ? first : g_strdup(printed);
        g_assert_cmpstr(printed, ==, first);
    }
}

static void add_for_each_solver(const char *name, GTestDataFunc test)
{
    static const char *const solvers[] = {"search", "cadical", "z3"};
    for (size_t k = 0; k < G_N_ELEMENTS(solvers); k++) {
        g_autofree char *path = g_strdup_printf("/automata/%s/%s", solvers[k], name);
        g_test_add_data_func(path, solvers[k], test);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    add_for_each_solver("minimal", test_minimal);
    add_for_each_solver("only-last-accepts", test_only_last_accepts);
    add_for_each_solver("checker", test_checker);
    add_for_each_solver("scope-is-the-smallest-size", test_scope_is_the_smallest_size);
    add_for_each_solver("empty-alphabet", test_empty_alphabet);
    add_for_each_solver("stalls-and-stops", test_stalls_and_stops);
    g_test_add_func("/automata/count", test_count);
    g_test_add_func("/automata/too-many-to-count", test_too_many_to_count);
    g_test_add_func("/automata/settle", test_settle);
    g_test_add_func("/automata/only-long-strings-tell", test_only_long_strings_tell);
    g_test_add_func("/automata/very-long-strings", test_very_long_strings);
    g_test_add_func("/automata/row-order", test_row_order);
    return support_run();
}
