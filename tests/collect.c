/* `repsel precedence collect`, with the real E, and the files that it writes. */
#include "nn/safetensors.h"
#include "precedence/samples.h"
#include "support/problems.h"

#define COLLECT "repsel precedence collect --limit 20000 --runs 4 "
enum { PROBLEMS = 4, ATTEMPTS = 4 * PROBLEMS };

static const char *sorted(const char *file)
{
    return shell("sort %s", file).out;
}

/* The file that one undisturbed run writes. */
static const char *whole(void)
{
    if (!scratch_text("whole.jsonl"))
        g_assert_cmpint(shell(COLLECT "list -j 1 -o whole.jsonl").code, ==, 0);
    return "whole.jsonl";
}

/* The attempts as the reader gives them, problem by problem, or else its complaint. */
static const char *loaded(const char *file)
{
    g_autoptr(GHashTable) samples = samples_new();
    g_autoptr(GError) error = NULL;
    if (!samples_load(samples, scratch(file), &error))
        return g_intern_string(error->message);
    g_autoptr(GString) text = g_string_new(samples_header);
    for (int k = 0; k < PROBLEMS; k++) {
        g_autofree char *name = g_strdup_printf("group%d.p", k);
        const GArray *own = samples_of(samples, name);
        for (guint run = 0; run < own->len; run++) {
            g_autofree char *line = sample_line(name, &g_array_index(own, Sample, run));
            g_string_append(text, line);
        }
    }
    return g_intern_string(text->str);
}

static void assert_resumes(const char *file)
{
    g_assert_cmpint(shell(COLLECT "list -o %s", file).code, ==, 0);
    g_assert_cmpstr(sorted(file), ==, sorted(whole()));
}

static void test_one_run(void)
{
    g_assert_cmpint(strtol(shell("grep -c '\"precedence\"' %s", whole()).out, NULL, 10), ==,
                    ATTEMPTS);
    g_assert_cmpstr(loaded(whole()), ==, scratch_text(whole()));
    assert_contains(shell(COLLECT "list -o whole.jsonl").err, ": 0 new attempts");
    shell(COLLECT "list -j 2 -o two.jsonl");
    g_assert_cmpstr(sorted("two.jsonl"), ==, sorted(whole()));
}

static void test_true_to_prover(void)
{
    g_autoptr(GHashTable) samples = samples_new();
    g_assert_true(samples_load(samples, scratch(whole()), NULL));
    const GArray *own = samples_of(samples, "group3.p");
    RepselProver prover = {.limit = 20000};
    g_autoptr(RepselProblem) problem = repsel_problem_load(scratch("group3.p"), &prover, NULL);
    g_assert_true(samples_differ(own));
    for (guint k = 0; k < own->len; k++) {
        Sample sample = g_array_index(own, Sample, k);
        RepselAttempt attempt;
        g_assert_true(repsel_attempt(problem, &prover, sample.precedence, &attempt, NULL));
        g_assert_cmpint(sample.effort, ==, attempt.effort);
        g_assert_cmpint(sample.work, ==, attempt.proved ? attempt.work : 0);
    }
}

static void test_kill(void)
{
    /* The prover is E, but its sixth start never ends, so the kill comes in the middle. */
    scratch_print("stalling", "#!/bin/sh\necho >>starts\n"
                              "[ $(wc -l <starts) -lt 6 ] && exec eprover \"$@\"\n"
                              "echo $$ >stalled; exec sleep 20\n");
    Outcome outcome = shell(
        "chmod +x stalling; " COLLECT "list -j 1 -t 5 --prover-path ./stalling -o killed.jsonl &"
        "while [ ! -s stalled ] && kill -0 $!; do sleep 0.02; done;" COLLECT
        "list -o killed.jsonl; kill -KILL $! $(cat stalled); wait; wc -l <killed.jsonl");
    assert_contains(outcome.err, "another collection is using it");
    g_assert_cmpstr(outcome.out, ==, "6\n");
    assert_resumes("killed.jsonl");
}

static void test_damage(void)
{
    static const char *const damages[] = {"head -c -30", "head -c -1", "head -c 20", "sed 3d"};
    for (size_t k = 0; k < G_N_ELEMENTS(damages); k++) {
        shell("%s %s >torn.jsonl", damages[k], whole());
        assert_resumes("torn.jsonl");
    }
}

static void test_full_disk(void)
{
    Outcome outcome = shell("trap '' XFSZ; ulimit -f 2; " COLLECT "list -j 1 -o full.jsonl");
    g_assert_cmpint(outcome.code, ==, 2);
    assert_contains(outcome.err, "cannot write full.jsonl: File too large");
    assert_resumes("full.jsonl");
}

static GBytes *trained_on(const char *data)
{
    Outcome outcome = shell("repsel precedence train list %s --steps 2 -o w.safetensors", data);
    g_assert_cmpint(outcome.code, ==, 0);
    g_autoptr(GBytes) content = repsel_file_read(scratch("w.safetensors"), NULL);
    g_autoptr(Weights) weights = safetensors_read(content, NULL);
    return g_bytes_new(weights->values, weights->count * sizeof(float));
}

static void test_shards(void)
{
    Outcome outcome = shell("PARALLEL_HOME=\"$PWD\" parallel --will-cite -j 2 " COLLECT
                            "list -j 1 --shard {}/5 -o shard{}.jsonl ::: 1 2 3 4 5");
    g_assert_cmpint(outcome.code, ==, 0);
    shell("cat shard[1-5].jsonl >joined.jsonl");
    g_assert_cmpstr(shell("sort -u joined.jsonl").out, ==, sorted(whole()));
    g_assert_cmpstr(shell("grep -c precedence joined.jsonl").out, ==, "16\n");

    /* One shard lacks its last newline, and one was torn, copied, and later finished. */
    shell("(head -c -1 shard4.jsonl; head -c -30 shard2.jsonl; cat shard[1-3].jsonl) >rough.jsonl");
    g_assert_cmpstr(loaded("rough.jsonl"), ==, loaded(whole()));
    g_autoptr(GBytes) expected = trained_on(whole()), joined = trained_on("rough.jsonl");
    g_autoptr(GBytes) apart = trained_on("shard[3-5].jsonl shard[12].jsonl");
    g_assert_true(g_bytes_equal(joined, expected) && g_bytes_equal(apart, expected));
}

static void test_batches(void)
{
    shell("cp %s more.jsonl; echo group3.p >one", whole());
    assert_contains(shell(COLLECT "one --seed 1 -o more.jsonl").err, ": 4 new attempts");
    assert_contains(shell(COLLECT "one --model arity -o more.jsonl").err, ": 4 new attempts");
    assert_contains(loaded("more.jsonl"), "\"batch\":\"arity~0.5/0\",\"run\":3");
    assert_contains(shell(COLLECT "one --spread 2 -o more.jsonl").err, "needs a --model");

    scratch_print("deaf.p", "cnf(a, axiom, p(c)). cnf(b, negated_conjecture, ~ p(c)).");
    assert_contains(shell("echo deaf.p >one; " COLLECT "one --runs 50 -o more.jsonl").err,
                    ": 4 new attempts");
}

static void test_foreign_output(void)
{
    shell("printf '{notes' >notes; echo '{\"a\":1}' >other.json; gzip <%s >packed.gz", whole());
    for (const char *const *file =
             (const char *[]){"list", "group0.p", "notes", "other.json", "packed.gz", NULL};
         *file; file++) {
        Outcome outcome = shell("cp %s before; " COLLECT "list -o %s", *file, *file);
        g_assert_cmpint(outcome.code, ==, 2);
        assert_contains(outcome.err, *file);
        g_assert_cmpint(shell("cmp before %s", *file).code, ==, 0);
    }
    assert_contains(shell("mkfifo pipe; " COLLECT "list -o pipe").err, "not a regular file");
}

static void test_missing_things(void)
{
    Outcome outcome = shell(COLLECT "list --prover-path ./absent -o none.jsonl");
    g_assert_cmpint(outcome.code, ==, 2);
    assert_contains(outcome.err, "absent");
    g_assert_cmpstr(scratch_text("none.jsonl"), ==, samples_header);

    outcome = shell("(printf '# notes\\r\\nabsent.p\\r\\n\\r\\n'; cat list list) >gappy;" COLLECT
                    "gappy -o gappy.jsonl");
    g_assert_cmpint(outcome.code, ==, 2);
    assert_contains(outcome.err, "passing over absent.p: No such file");
    g_assert_cmpstr(sorted("gappy.jsonl"), ==, sorted(whole()));
}

static void test_changed_problem(void)
{
    shell("mkdir new; cp %s new; sed 's/(a/(c/' group0.p >new/group0.p; echo group0.p >new/list",
          whole());
    const char *message = "its symbols are not those that were collected on";
    assert_contains(shell(COLLECT "new/list --seed 1 -o new/whole.jsonl").err, message);
    assert_contains(shell("repsel precedence evaluate new/list whole.jsonl").err, message);
}

static void test_reading(void)
{
    shell("gzip <%s >all.gz; head -c -20 all.gz >cut.gz", whole());
    g_assert_cmpstr(loaded("all.gz"), ==, loaded(whole()));
    assert_contains(loaded("cut.gz"), "cut.gz: the compressed file is damaged");
    shell("sed '1s/:1}/:2}/' %s >newer.jsonl", whole());
    assert_contains(loaded("newer.jsonl"), "line 1: these attempts need a newer version");
    static const char *const edits[] = {"s/..$//", "s/\\[./[9/", "s/\"proved\"/\"x\"/"};
    for (size_t k = 0; k < G_N_ELEMENTS(edits); k++) {
        shell("sed '3%s' %s >edited.jsonl", edits[k], whole());
        assert_contains(loaded("edited.jsonl"), "edited.jsonl: line 3: not an attempt");
    }
}

/* Its digests must still be those of the problems, or collected data would be lost. */
static void test_stored(void)
{
    shell("cp \"$TOP/tests/stored/attempts-v1.jsonl\" stored.jsonl");
    g_assert_cmpstr(loaded("stored.jsonl"), ==, scratch_text("stored.jsonl"));
    assert_contains(shell("repsel precedence evaluate list stored.jsonl --pairs-only").out,
                    "4 problems, 1 with pairs");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    write_group_problems("list", PROBLEMS);
    g_test_add_func("/collect/one run", test_one_run);
    g_test_add_func("/collect/true to the prover", test_true_to_prover);
    g_test_add_func("/collect/a rival and a kill", test_kill);
    g_test_add_func("/collect/torn and missing lines", test_damage);
    g_test_add_func("/collect/full disk", test_full_disk);
    g_test_add_func("/collect/shards", test_shards);
    g_test_add_func("/collect/batches", test_batches);
    g_test_add_func("/collect/foreign output", test_foreign_output);
    g_test_add_func("/collect/missing things", test_missing_things);
    g_test_add_func("/collect/changed problem", test_changed_problem);
    g_test_add_func("/collect/reading", test_reading);
    g_test_add_func("/collect/stored", test_stored);
    return support_run();
}
