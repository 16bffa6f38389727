/* The repsel program, from a shell. */
#include "drawing/image.h"
#include "file.h"
#include "support/support.h"

static const char *string_at(const cJSON *json, const char *path)
{
    return cJSON_GetStringValue(json_at(json, path));
}

static double number_at(const cJSON *json, const char *path)
{
    return cJSON_GetNumberValue(json_at(json, path));
}

static void test_result(void)
{
    Outcome outcome =
        shell("repsel solve - -m nn --json --seed 18446744073709551615 < samples/links.png");
    g_assert_cmpint(outcome.code, ==, 0);
    g_assert_cmpstr(outcome.err, ==, "");
    g_autoptr(cJSON) result = cJSON_ParseWithOpts(outcome.out, NULL, true);
    g_assert_cmpstr(string_at(result, "format"), ==, "repsel-result");
    g_assert_cmpfloat(number_at(result, "version"), ==, 1);
    g_assert_cmpstr(string_at(result, "domain"), ==, "drawing");
    g_assert_cmpstr(string_at(result, "status"), ==, "solved");
    g_assert_cmpstr(string_at(result, "seed"), ==, "18446744073709551615");
    assert_contains(string_at(result, "reading"), "reduced from 256x256");
    g_assert_cmpfloat(number_at(result, "examples"), ==, 1024);
    g_assert_cmpstr(string_at(result, "subset.0.origin"), ==, "selected");
    g_assert_cmpfloat(number_at(result, "subset.0.probability"), <, 0.5);
    g_assert_true(cJSON_IsNull(json_at(result, "representative")));
    g_assert_cmpfloat(number_at(result, "program.width"), ==, 32);
    g_autoptr(RepselDrawing) drawing = repsel_drawing_parse(outcome.out, strlen(outcome.out), NULL);
    g_assert_cmpfloat(number_at(result, "cost"), ==, repsel_drawing_cost(drawing));
    g_assert_cmpfloat_with_epsilon(
        number_at(result, "seconds.select") + number_at(result, "seconds.encode") +
            number_at(result, "seconds.solve") + number_at(result, "seconds.check"),
        number_at(result, "seconds.total"), 1e-5);
}

static void test_exports_agree(void)
{
    Outcome outcome = shell("repsel solve samples/tree.png -m random -o s.json -o s.CSV -o s.png "
                            "-o p.txt --program p.json");
    g_assert_cmpint(outcome.code, ==, 0);
    g_assert_true(g_str_has_suffix(outcome.out, scratch_text("p.txt")));
    g_autoptr(cJSON) result = cJSON_Parse(scratch_text("s.json"));
    g_autoptr(cJSON) program = cJSON_Parse(scratch_text("p.json"));
    g_assert_true(cJSON_Compare(program, json_at(result, "program"), true));

    g_autoptr(RepselTask) task = task_from_sample("tree.png");
    g_autoptr(GBytes) png = file_read(scratch("s.png"), NULL);
    g_autoptr(Image) image = image_decode(png, NULL);
    g_autoptr(GString) csv = g_string_new("x,y,output,origin,probability\n");
    int marked = 0;
    for (int p = 0; p < image->width * image->height; p++)
        marked += image->pixels[p].channel[RED] != 128;
    for (const cJSON *entry = json_at(result, "subset.0"); entry; entry = entry->next) {
        int x = (int)number_at(entry, "input.0"), y = (int)number_at(entry, "input.1");
        bool ink = cJSON_IsTrue(json_at(entry, "output"));
        g_assert_true(ink == task->outputs[y * 32 + x]);
        g_assert_cmpint(image->pixels[8 * y * image->width + 8 * x].channel[RED], ==, 255 * ink);
        g_string_append_printf(csv, "%d,%d,%d,%s,\n", x, y, ink, string_at(entry, "origin"));
        marked -= 8 * 8;
    }
    g_assert_cmpint(marked, ==, 0);
    g_assert_cmpstr(scratch_text("s.CSV"), ==, csv->str);
}

static void test_select(void)
{
    Outcome outcome = shell("repsel select samples/tree.png -o t.json");
    g_assert_cmpint(outcome.code, ==, 0);
    assert_contains(outcome.out, "\n(3,3)\tink\t0.");
    g_autoptr(cJSON) result = cJSON_Parse(scratch_text("t.json"));
    g_assert_cmpstr(string_at(result, "status"), ==, "selected");
    g_assert_true(cJSON_IsNull(json_at(result, "program")));
}

static void test_failures(void)
{
    static const struct {
        const char *command;
        int code;
        const char *message;
    } cases[] = {
        {"repsel solve samples/gallery-grid.png --space paper", 1,
         "gallery-grid.png: no program in this space"},
        {"repsel solve samples/gallery-grid.png --scale 1 --space gallery", 1,
         "no program in this space"},
        {"repsel select samples/tree.png --scale 1 --space paper -m committee", 1,
         "the canvas at most 32x32"},
        {"repsel solve samples/gallery-grid.png --solver z3", 1, "(paper); --space any is wider"},
        {"repsel solve samples/tree.png --space any --solver z3", 2,
         "in the space 'any': unknown solver 'z3'; use search"},
        {"repsel solve samples/gallery-grid.png --space gallery --no-hints --timeout 0.001", 3,
         "time ran out"},
        {"repsel solve absent.png", 2, "absent.png: No such file"},
        {"repsel solve samples", 2, "samples: Is a directory"},
        {": > empty.png; repsel solve empty.png", 2, "empty.png: the file is empty"},
        {"echo hello > text.png; repsel solve text.png", 2, "text.png: not a PNG file"},
        {"head -c 90 samples/tree.png | repsel solve -", 2,
         "standard input: damaged PNG file: it is cut off"},
        {"truncate -s 1T big.png; repsel solve big.png", 2, "big.png: the file is too large"},
        {"repsel solve \"$(printf 'a\\033[2J')\"", 2, "a?[2J: No such file"},
        {"repsel", 2, "usage:"},
        {"repsel slove x", 2, "unknown command 'slove'"},
        {"repsel solve", 2, "solve takes FILE"},
        {"repsel solve x --frobnicate", 2, "unknown option '--frobnicate'"},
        {"repsel solve x --seed", 2, "--seed needs a value"},
        {"repsel solve x --seed -1", 2, "--seed takes a whole number"},
        {"repsel solve x --timeout nan", 2, "--timeout takes"},
        {"repsel solve x --threshold 90", 2, "at most 1, not '90'"},
        {"repsel solve samples/tree.png -m best", 2, "unknown method 'best'; use nn, "},
        {"repsel solve samples/tree.png --space big", 2, "use any, paper, gallery or tiny"},
        {"repsel solve samples/tree.png --solver x", 2, "unknown solver"},
        {"repsel solve samples/tree.png --model samples/tree.png", 2,
         "tree.png: not a safetensors"},
        {"repsel solve samples/tree.png -o x.doc", 2,
         "must end in one of .json .csv .png .smt2 .txt"},
        {"repsel solve samples/tree.png -o no/x.csv", 2, "cannot write no/x.csv: No such file"},
        {"repsel solve samples/tree.png -o x.json --program ./x.json", 2, "named twice"},
        {"repsel select samples/tree.png -o x.txt", 2, "select makes no program"},
        {"repsel select samples/tree.png > /dev/full", 2, "standard output: No space left"},
        {"ln -s /dev/full full.csv; repsel select samples/tree.png -o full.csv", 2,
         "No space left"},
        {"repsel generate sculpture", 2, "unknown domain 'sculpture'"},
        {"repsel generate drawing --count 2", 2, "with --count a folder"},
        {"repsel train drawing -o no/x", 2, "cannot write no/x"},
        {"repsel-tui absent.png", 2, "absent.png: No such file"},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        Outcome outcome = shell("%s", cases[k].command);
        assert_contains(outcome.err, cases[k].message);
        g_assert_cmpint(outcome.code, ==, cases[k].code);
    }
}

static void test_nothing_is_lost(void)
{
    assert_contains(shell("cp samples/tree.png in.png; ln -s in.png alias.png;"
                          "repsel select in.png -o alias.png")
                        .err,
                    "it is the input file");
    g_assert_cmpint(shell("repsel select - -o in.png < in.png").code, ==, 2);
    g_assert_cmpint(shell("cmp in.png samples/tree.png").code, ==, 0);

    shell("echo old > kept.txt; echo old > kept.json");
    g_assert_cmpint(shell("repsel solve samples/gallery-grid.png --space paper -o kept.txt").code,
                    ==, 1);
    g_assert_cmpint(shell("ulimit -f 1; repsel select in.png -o kept.json").code, ==, 2);
    g_assert_cmpstr(shell("cat kept.*").out, ==, "old\nold\n");
}

static void test_links_and_modes_survive(void)
{
    Outcome outcome = shell("echo old > real.csv; chmod 600 real.csv; ln -s real.csv link.csv;"
                            "repsel select samples/tree.png -o link.csv > /dev/null;"
                            "stat -c '%%F %%a' link.csv real.csv; head -c 3 real.csv");
    g_assert_cmpstr(outcome.out, ==, "symbolic link 777\nregular file 600\nx,y");
}

static void test_interrupt(void)
{
    Outcome outcome =
        shell("env --default-signal=INT repsel solve %s --json -o cut.json --record cut.jsonl &"
              "while kill -0 $! && ! grep -qs picked cut.jsonl; do sleep 0.02; done;"
              "kill -INT $!; wait $!",
              endless());
    g_assert_cmpint(outcome.code, ==, 130);
    assert_contains(outcome.out, "\"status\":\"cancelled\"");
    g_assert_null(scratch_text("cut.json"));
}

static void test_generate(void)
{
    g_assert_cmpint(shell("repsel generate drawing --seed 7 --count 2 -o tasks &&"
                          "repsel generate drawing --seed 8 | cmp - tasks/0008.png &&"
                          "! cmp tasks/0007.png tasks/0008.png")
                        .code,
                    ==, 0);
    assert_contains(shell("repsel solve tasks/0007.png --space paper").out, "# solved");
}

static void test_train(void)
{
    Outcome outcome = shell("repsel train drawing --steps 2 --seed 5 -o m && ls m*");
    assert_contains(outcome.out, "step 2/2   loss ");
    g_assert_true(g_str_has_suffix(outcome.out, " s\nm\n"));
    g_assert_cmpint(shell("grep -q 'repsel train drawing --seed 5 --steps 2' m").code, ==, 0);
    /* So raw a network is never confident, which shows that it is the one in use. */
    assert_contains(shell("repsel select samples/tree.png --model m --threshold 1").out,
                    "1024 of 1024");
}

static void test_explorer_without_a_terminal(void)
{
    Outcome outcome = shell("repsel-tui samples/crossroads.png");
    g_assert_cmpint(outcome.code, ==, 0);
    assert_contains(outcome.out, "# solved");
    assert_contains(outcome.out, "\ncanvas(32, 32)\n");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/cli/result", test_result);
    g_test_add_func("/cli/exports agree", test_exports_agree);
    g_test_add_func("/cli/select", test_select);
    g_test_add_func("/cli/failures", test_failures);
    g_test_add_func("/cli/nothing is lost", test_nothing_is_lost);
    g_test_add_func("/cli/links and modes survive", test_links_and_modes_survive);
    g_test_add_func("/cli/interrupt", test_interrupt);
    g_test_add_func("/cli/generate", test_generate);
    g_test_add_func("/cli/train", test_train);
    g_test_add_func("/cli/explorer without a terminal", test_explorer_without_a_terminal);
    return support_run();
}
