/* Input past each stated limit is refused, in little time and memory. */
#include "support/support.h"

#define REPEAT(text, count) "perl -e 'print \"" text "\" x " #count "'"
#define SKETCH "echo '(declare-const x Int) (declare-const h Int)'; "
#define SOLVE_SKETCH " >s.smt2; echo 'x\n1' >t.csv; repsel solve s.smt2 t.csv"
#define SOLVE_TABLE \
    " >t.csv; (" SKETCH "echo '(assert (= x h))') >s.smt2; repsel solve s.smt2 t.csv"

typedef struct {
    const char *name, *command, *message;
} Excess;

static const Excess excesses[] = {
    {"size of a file", "truncate -s 257M big; repsel solve big", "the limit is 256 MiB"},
    {"size of a stream", "repsel solve /dev/zero", "the limit is 256 MiB"},
    {"lines", REPEAT("1 0\\n", 5000001) " | repsel solve -", "the limit is 5000000"},
    {"side of a picture",
     "perl -MCompress::Zlib -e 'sub chunk { pack(\"N\", length($_[0]) - 4) . $_[0] . pack(\"N\", "
     "crc32($_[0])) }"
     "print \"\\x89PNG\\r\\n\\x1a\\n\", chunk(\"IHDR\" . pack(\"NNC5\", 60000, 60000, 8)), "
     "chunk(\"IDAT\")'"
     " | repsel solve -",
     "the limit is 8192"},
    {"alphabet", "seq 1001 | sed 's/.*/+ s& s1/' | repsel solve - --domain dfa",
     "the limit is 1000"},
    {"items", "seq 50001 | sed 's/.*/a < b&/' | repsel solve -", "the limit is 50000"},
    {"size of a sketch", "(" SKETCH REPEAT("; remark\\n", 500000) ")" SOLVE_SKETCH, "4 MiB"},
    {"parentheses", "(" SKETCH "echo '(assert '; " REPEAT("(not ", 100000) ")" SOLVE_SKETCH,
     "1000"},
    {"bits", "echo '(declare-const x (_ BitVec 99999999))'" SOLVE_SKETCH, "4096"},
    {"digits", "(" SKETCH "echo '(assert (= x '; " REPEAT("9", 5001) "; echo '))')" SOLVE_SKETCH,
     "5000"},
    {"definitions that double",
     "(" SKETCH "echo '(define-fun f0 ((a Int)) Int (+ a h))'; seq 60 | awk '{ p = \"(f\" $1 - 1;"
     "print \"(define-fun f\" $1 \" ((a Int)) Int \" p p \" a)))\" }'; echo '(assert (= x (f60 "
     "x)))')" SOLVE_SKETCH,
     "line"},
    {"columns", "(" REPEAT("c,", 5000) "; echo 'x\n1')" SOLVE_TABLE, "4096"},
    {"length of a number", "(echo x; " REPEAT("9", 2001) ")" SOLVE_TABLE, "2000 characters"},
    {"exponent", "echo 'x\n1e999999999'" SOLVE_TABLE, "the limit is 1000"},
    {"depth of includes", "echo \"include('loop.p').\" >loop.p; repsel precedence recommend loop.p",
     "include"},
    {"includes that double",
     "for k in $(seq 30); do printf \"include('i$((k + 1)).p').\\n%.0s\" 1 2 >i$k.p; done;"
     "echo 'cnf(a, axiom, p).' >i31.p; repsel precedence recommend i1.p",
     "10000 includes"},
    {"depth of JSON",
     "(echo '{\"a\":'; " REPEAT("[", 1000000) ") >deep.json; repsel render deep.json -o x.png",
     "JSON"},
};

static void test_refusal(gconstpointer data)
{
    const Excess *excess = data;
    Outcome outcome = shell("ulimit -t 20; %s %s", memory_cap(1000), excess->command);
    assert_contains(outcome.err, excess->message);
    g_assert_cmpint(outcome.code, ==, 2);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (size_t k = 0; k < G_N_ELEMENTS(excesses); k++) {
        g_autofree char *path = g_strconcat("/limits/", excesses[k].name, NULL);
        g_test_add_data_func(path, &excesses[k], test_refusal);
    }
    return support_run();
}
