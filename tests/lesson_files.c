/* The lesson format: what it accepts, what it refuses, and its manual. */
#include "lesson/lecture.h"
#include "shelf.h"
#include "support/support.h"

#define HEAD "repsel lesson 1\ntitle: T\nrun a: samples/planets.txt --method count\n"

/* The transcript, or else the error. Good until the program ends. */
static const char *read_out(const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(Lesson) lesson = lesson_parse("my.lesson", content, &error);
    g_autofree char *transcript = lesson ? lesson_transcript(lesson, NULL, &error) : NULL;
    return g_intern_string(transcript ? transcript : error->message);
}

static const char *documented_lesson(void)
{
    return shell("sed -n '/^````/,/^````/p' \"$TOP/docs/lessons.md\" | grep -v '^````'").out;
}

/* Three things have six orders. Any one rule holds in three, and a chain of two in one. */
static void test_documented_lesson(void)
{
    const char *text = read_out(documented_lesson());
    assert_contains(text, "Here are 3 rules, and there are 6 orders");
    assert_contains(text, "We have chosen 2 rules.");
    assert_contains(text, "How many orders would boil < drink remove?\n [1] None\n [2] Half\n");
    assert_contains(text, "[1] Right. It follows from the others.");
    assert_contains(text, "[2] Not quite. It would have at the start, when it left 3.");
}

static void test_untidy_file(void)
{
    g_autoptr(GString) text = g_string_new(documented_lesson());
    const char *const changes[][2] = {
        {"repsel lesson", "\xef\xbb\xbfRepsel  Lesson"},
        {"step: last pick", "\nSTEP :  Last  Pick"},
        {"show: counts", "\tShow:Counts"},
        {"run count:", "Run  Count :"},
        {"{chosen} rules", "{ Count.Chosen }   rules"},
        {"# Some", "#Some"},
        {"- [x]", "-[ X ]"},
        {"\n", " \r\n "},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(changes); k++)
        g_assert_cmpuint(g_string_replace(text, changes[k][0], changes[k][1], 0), >, 0);
    g_assert_cmpstr(read_out(text->str), ==, read_out(documented_lesson()));
}

static void test_mistakes(void)
{
    const char *const cases[][2] = {
        {"title: T\n", "line 1: a lesson starts with"},
        {"repsel lesson 2\n", "line 1: this repsel reads lessons of version 1, not 2"},
        {HEAD, "line 3: a lesson needs"},
        {HEAD "Hello\n", "line 4: text belongs in a page"},
        {HEAD "step: end\n", "line 4: 'step:' belongs in a page"},
        {"repsel lesson 1\ntitle: T\n# P\n", "line 3: the page has no run"},
        {HEAD "# P\nshwo: target\n", "line 5: unknown setting 'shwo'"},
        {HEAD "# P\nshow: tagret\n", "line 5: unknown pane 'tagret'"},
        {HEAD "# P\nstep: pick two\n", "line 5: unknown step 'pick two'"},
        {HEAD "# P\nstep: end\nText\nstep: start\n", "line 7: 'step:' is given twice"},
        {HEAD "# P\n\nA\n{chsoen}\n", "line 7: unknown placeholder {chsoen}"},
        {HEAD "# P\n{chosen\n", "line 5: a '{' has no partner"},
        {HEAD "# P\n{b.chosen}\n", "line 5: no run is called 'b'"},
        {HEAD "# P\nexpect: it works\n", "line 5: write a placeholder"},
        {HEAD "# P\n? Q\n- [ ] A\n- [ ] B\n", "line 4: the page's question needs"},
        {HEAD "# P\n- [x] A\n", "line 5: at most 5 choices follow a question"},
        {HEAD "```a.txt\na < b\n", "line 4: an input is"},
        {HEAD "```a.png\n#.\n#\n```\n", "line 6: a picture is rows"},
        {HEAD "run b: x --seed y\n", "line 4: --seed takes"},
        /* Only the runs can tell of these. */
        {HEAD "# P\nstep: pick 99\n", "line 5: the run 'a' has no pick 99"},
        {HEAD "# P\nstep: start\n\n{wrong}\n", "line 7: the run 'a' has no {wrong}"},
        {HEAD "# P\npoint: Mars < Pluto\n", "line 5: no example is called 'Mars < Pluto'"},
        {HEAD "# P\nstep: start\nplay: end\n", "line 6: 'play:' names where to start"},
        {HEAD "# P\nexpect: {survivors} > 1\n", "line 5: the run belies the page: '1' > '1'"},
        {HEAD "# P\nexpect: {representative} = not representative\n", "line 5: the run belies"},
        {HEAD "# P\nshow: methods\n", "line 5: cannot show 'methods'"},
        {HEAD "# P\nrun b: absent.txt\n", "line 5: "},
    };
    for (size_t k = 0; k < G_N_ELEMENTS(cases); k++) {
        g_autofree char *expected = g_strconcat("my.lesson: ", cases[k][1], NULL);
        assert_contains(read_out(cases[k][0]), expected);
    }
}

static void test_cannot_write(void)
{
    const char *const options[] = {"-o", "--output", "--program", "--record"};
    for (size_t k = 0; k < G_N_ELEMENTS(options); k++) {
        g_autofree char *text = g_strconcat(HEAD "run b: x ", options[k], " y\n# P\n", NULL);
        assert_contains(read_out(text), "line 4: unknown option");
    }
}

static void test_from_the_shell(void)
{
    shell("mkdir class; printf 'a < b\\nb < c\\n' > class/mine.txt; { printf 'repsel lesson 1\\n"
          "title: T\\nrun a: mine.txt\\n# Short\\n{examples} rules\\n# Long\\n'; yes word | head "
          "-400;"
          "} > class/my.lesson");
    Outcome outcome = shell("repsel-tui class/my.lesson");
    g_assert_cmpint(outcome.code, ==, 0);
    assert_contains(outcome.out, "# 1/2 Short\n\n2 rules\n");
    assert_contains(outcome.err, "class/my.lesson: line 6: the page does not fit 80x24");
    g_assert_null(strstr(outcome.err, "line 4"));
}

static void assert_no_figures(const char *path, const Prose *prose)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint k = 0; k < prose->len; k++) {
        const Piece *piece = &g_array_index(prose, Piece, k);
        g_string_append(text, piece->text ? piece->text : "_");
    }
    if (g_regex_match_simple("(?<!Algorithm |Claim |Z|smt)\\d| < ", text->str, 0, 0))
        g_test_fail_printf("%s has a figure or an example in \"%s\"", path, text->str);
}

static void test_no_literal_figures(void)
{
    g_auto(GStrv) paths = shelf_list("lessons");
    g_assert_cmpuint(g_strv_length(paths), >=, 9);
    for (char **path = paths; *path; path++) {
        g_autoptr(GBytes) content = shelf_read(*path);
        g_autoptr(Lesson) lesson = lesson_parse(*path, content, NULL);
        for (int k = 0; k < lesson->n_pages; k++) {
            const Page *page = lesson->pages->pdata[k];
            assert_no_figures(*path, page->text);
            assert_no_figures(*path, page->question);
            for (guint c = 0; c < page->choices->len; c++) {
                assert_no_figures(*path, g_array_index(page->choices, Choice, c).text);
                assert_no_figures(*path, g_array_index(page->choices, Choice, c).feedback);
            }
        }
    }
}

/* The names in the first column of a section's table, sorted. */
static void assert_table(const char *section, GString *names)
{
    const char *documented =
        shell("sed -n '/^## %s/,/^## /p' \"$TOP/docs/lessons.md\" | grep '^| `' "
              "| cut -d '`' -f 2 | tr -d '{}' | sort",
              section)
            .out;
    g_assert_cmpstr(documented, ==, shell("printf '%%s\\n' %s | sort", names->str).out);
    g_string_truncate(names, 0);
}

static void test_manual(void)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const StepKind *kind = step_kinds; kind->name; kind++)
        g_string_append_printf(names, " %s", kind->name);
    assert_table("Steps", names);
    for (const ExhibitKind *kind = exhibit_kinds; kind->name; kind++)
        g_string_append_printf(names, " %s", kind->name);
    assert_table("Panes", names);
    for (const Fact *fact = fact_table; fact->name; fact++)
        g_string_append_printf(names, " %s", fact->name);
    assert_table("Placeholders", names);
    for (const ExhibitKind *kind = problem_exhibit_kinds; kind->name; kind++)
        g_string_append_printf(names, " %s", kind->name);
    for (const Fact *fact = problem_fact_table; fact->name; fact++)
        g_string_append_printf(names, " %s", fact->name);
    assert_table("Problems", names);

    const char *keys = shell("sed -n '/^.Ss Lessons/,/^.El/p' \"$TOP/man/repsel-tui.1\"").out;
    for (const LectureKey *row = lecture_keys; row->label; row++) {
        g_autofree char *entry = g_strdup_printf(".It Ic \"\\&%s\"\n", row->label);
        assert_contains(keys, entry);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/lesson files/the manual's example", test_documented_lesson);
    g_test_add_func("/lesson files/an untidy file reads the same", test_untidy_file);
    g_test_add_func("/lesson files/mistakes name their line", test_mistakes);
    g_test_add_func("/lesson files/no option writes", test_cannot_write);
    g_test_add_func("/lesson files/checked from the shell", test_from_the_shell);
    g_test_add_func("/lesson files/no literal figures", test_no_literal_figures);
    g_test_add_func("/lesson files/the manual's tables", test_manual);
    return support_run();
}
