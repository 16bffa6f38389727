/* The library as its user meets it: built, installed, and found through pkg-config. */
#include "support/support.h"

#define STRICT "-Wall -Wextra -Wpedantic -Werror"
#define BUILD "\"$BUILT\""
#define UNINSTALLED "export PKG_CONFIG_PATH=" BUILD ":\"$PKG_CONFIG_PATH\"; "
#define INSTALLED "export PKG_CONFIG_PATH=\"$PWD/prefix/lib/pkgconfig:$PKG_CONFIG_PATH\"; "

static const char *output_of(const char *command)
{
    Outcome outcome = shell("%s", command);
    g_assert_cmpstr(outcome.err, ==, "");
    g_assert_cmpint(outcome.code, ==, 0);
    return outcome.out;
}

static void make(const char *arguments)
{
    Outcome outcome = shell("MAKEFLAGS= make -s -C \"$TOP\" BUILD=" BUILD " %s", arguments);
    g_assert_cmpstr(outcome.err, ==, "");
}

static const char *declared_functions(void)
{
    const char *names =
        output_of("grep -o '^[A-Za-z].*[ *]repsel_[a-z_]*(' \"$TOP/engine/repsel.h\""
                  " | grep -o 'repsel_[a-z_]*' | sort");
    assert_contains(names, "repsel_run_step\n");
    return names;
}

static void test_exports(void)
{
    g_assert_cmpstr(output_of("nm -j --defined-only -D " BUILD "/librepsel.so | sort"), ==,
                    declared_functions());
    g_assert_cmpstr(output_of("nm -j --defined-only -g " BUILD "/librepsel.a | sort"), ==,
                    declared_functions());
    const char *dynamic = output_of("readelf -d " BUILD "/librepsel.so");
    assert_contains(dynamic, "soname: [librepsel.so.");
    g_assert_null(strstr(dynamic, "cairo"));
    g_assert_null(strstr(dynamic, "curses"));
}

static void test_manual(void)
{
    g_assert_cmpstr(output_of("sed -n 's/^\\.It Fn \\(repsel_[a-z_]*\\).*/\\1/p' "
                              "\"$TOP/man/librepsel.3\" | sort"),
                    ==, declared_functions());
}

/* The program has functions of its own by names that the engine uses. */
static void test_header(void)
{
    output_of("cat >user.c <<END\n"
              "#include <repsel.h>\n"
              "G_BEGIN_DECLS\n"
              "void solver_new(void) {}\n"
              "void file_read(void) { g_abort(); }\n"
              "G_END_DECLS\n"
              "int main(void) {\n"
              "    g_bytes_unref(repsel_file_read(\"user.c\", NULL));\n"
              "    g_print(\"%s\", repsel_version());\n"
              "}\n"
              "END");
    g_assert_cmpstr(output_of(UNINSTALLED
                              "${CC:-cc} -std=c11 " STRICT " user.c -o user -l:librepsel.a "
                              "$(pkg-config --static --cflags --libs repsel) && ./user"),
                    ==, REPSEL_VERSION);
    g_assert_cmpstr(output_of(UNINSTALLED "${CC:-cc} -x c++ -std=c++11 " STRICT " user.c -o user "
                                          "$(pkg-config --cflags --libs repsel) && ./user"),
                    ==, REPSEL_VERSION);
}

/* A rule is a table of eight neighbourhoods, so a cell implies just those under the same one. The
 * marked cells must hold each neighbourhood of the picture once. */
static void assert_automaton(const char *output, int secret)
{
    g_auto(GStrv) rows = g_strsplit(output, "\n", -1);
    int width = (int)strlen(rows[0]), marked[8] = {}, t = 1, seen = 0;
    for (; !g_str_has_prefix(rows[t], "rule "); t++)
        for (int x = 0; x < width; x++) {
            int above = 0;
            for (int dx = -1; dx <= 1; dx++)
                above = 2 * above + (strchr("#1", rows[t - 1][(x + dx + width) % width]) != NULL);
            g_assert_cmpint(strchr("#1", rows[t][x]) != NULL, ==, secret >> above & 1);
            seen |= 1 << above;
            marked[above] += g_ascii_isdigit(rows[t][x]);
        }
    g_assert_cmpint(t, >, 10);
    g_assert_cmpint(strtol(rows[t] + strlen("rule "), NULL, 10) & seen, ==, secret & seen);
    for (int above = 0; above < 8; above++)
        g_assert_cmpint(marked[above], ==, seen >> above & 1);
}

/* Only the rows on each side of the limit bound it. */
static void assert_sketch(void)
{
    output_of("echo '(declare-const limit Int) (declare-const age Int) (declare-const adult Bool)"
              "(assert (= adult (>= age limit)))' >adult.smt2;"
              "printf 'age,adult\\n3,false\\n18,true\\n40,true\\n17,false\\n' >adult.csv");
    g_assert_cmpstr(output_of("./sketch adult.smt2 adult.csv | sort"), ==,
                    "limit = 18\nline 3\nline 5\n");
    assert_contains(shell("./sketch adult.smt2 absent.csv").err, "absent.csv");
}

static void assert_examples(const char *flags, bool shared)
{
    Outcome built = shell(INSTALLED "for name in automaton sketch; do ${CC:-cc} -std=c23 " STRICT
                                    " \"$TOP/examples/$name.c\" -o $name %s || exit; done",
                          flags);
    g_assert_cmpstr(built.err, ==, "");
    g_assert_cmpint(shell("readelf -d automaton | grep librepsel").code == 0, ==, shared);
    assert_automaton(output_of("./automaton"), 30);
    assert_automaton(output_of("./automaton 90"), 90);
    assert_sketch();
}

static void test_examples(void)
{
    g_autofree char *install = g_strdup_printf("install PREFIX='%s'", scratch("prefix"));
    make(install);
    assert_examples("$(pkg-config --cflags --libs repsel) -Wl,-rpath,\"$PWD/prefix/lib\"", true);
    assert_examples("-l:librepsel.a -Wl,--as-needed $(pkg-config --static --cflags --libs repsel)",
                    false);
}

static void test_staging(void)
{
    g_autofree char *install = g_strdup_printf("install PREFIX=/usr DESTDIR='%s/a b'", scratch(""));
    g_autofree char *uninstall = g_strconcat("un", install, NULL);
    make(install);
    assert_contains(output_of("'a b/usr/bin/repsel' --version"), REPSEL_VERSION);
    assert_contains(scratch_text("a b/usr/lib/pkgconfig/repsel.pc"), "prefix=/usr\n");
    assert_contains(scratch_text("a b/usr/share/man/man3/librepsel.3"), ".Dt LIBREPSEL 3");
    make(uninstall);
    g_assert_cmpstr(output_of("find 'a b' ! -type d"), ==, "");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_autofree char *above = g_build_filename(argv[0], "..", "..", NULL);
    g_autofree char *built = g_canonicalize_filename(above, NULL);
    g_setenv("BUILT", built, TRUE);
    g_test_add_func("/library/exports", test_exports);
    g_test_add_func("/library/manual", test_manual);
    g_test_add_func("/library/header", test_header);
    g_test_add_func("/library/examples", test_examples);
    g_test_add_func("/library/staging", test_staging);
    return support_run();
}
