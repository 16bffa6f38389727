/* Reading sketches: what is refused, and what never reaches Z3. */
#include "sketch/script.h"
#include "support/support.h"

#define PRELUDE "(declare-const weight Int)\n(declare-const b (_ BitVec 8))\n"

static Script *read_text(const char *text, GError **error)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    return script_read(content, error);
}

static void assert_refused(const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(text, &error));
    assert_contains(error->message, message);
    g_assert_null(strchr(error->message, '\n'));
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"", "asserts nothing"},
        {"(assert\n(> wieght 1))", "line 4: unknown constant wieght; did you mean weight?"},
        {"(assert (> weight 1)\n(assert true)", "line 3: syntax error: this ( is never closed"},
        {"(assert true))", "line 3: syntax error: this ) closes nothing"},
        {"(echo \"a)", "line 3: syntax error: this string"},
        {"(assert (> weight 1e3))", "line 3: syntax error"},
        {"\n(assert (= weight b))", "line 4: sorts Int and (_ BitVec 8) are incompatible"},
        {"(assert weight)", "line 3: "},
        {"(declare-const b Int)", "line 3: b is already declared, on line 2"},
        {"(declare-const s String)", "line 3: unsupported sort String"},
        {"(declare-fun f (Int) Int)", "line 3: unsupported"},
        {"(assert (= (div weight) 1))", "line 3: syntax error: div has too few"},
        {"(define-fun f ((x Int)) Bool true)(assert (f b))", "line 3: f does not take"},
        {"(push 1)", "line 3: unsupported command push"},
        {"(include \"other.smt2\")", "line 3: unsupported command include"},
        {"(assert (forall ((x Int)) true))", "line 3: unsupported quantifier"},
        {"(assert (= (^ weight 2) 4))", "line 3: unknown or unsupported operator ^"},
        {"(declare-const |a\\| Int)", "line 3: syntax error"},
        {"(declare-const w (_ BitVec 99999999999))", "line 3: a number of bits"},
        {"(assert (= ((_ repeat 999) b) ((_ repeat 999) b)))", "line 3: a bit-vector may have"},
    };
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++) {
        g_autofree char *text = g_strconcat(PRELUDE, cases[c][0], NULL);
        assert_refused(text, cases[c][1]);
    }
}

static void test_limits(void)
{
    g_autofree char *deep = g_strnfill(100000, '(');
    assert_refused(deep, "line 1: parentheses nest");
    g_autoptr(GString) calls = g_string_new("(define-fun f0 ((x Int)) Int (+ x 1))");
    g_autoptr(GString) squares = g_string_new("(declare-const s0 Int)");
    for (int i = 1; i <= 60; i++) {
        g_string_append_printf(calls, "(define-fun f%d ((x Int)) Int (f%d (f%d x)))", i, i - 1,
                               i - 1);
        g_string_append_printf(squares, "(define-const s%d Int (* s%d s%d))", i, i - 1, i - 1);
    }
    assert_refused(calls->str, "written out in full");
    assert_refused(g_string_append(squares, "(assert (> s60 0))")->str, "factors");
}

static void test_commands_do_nothing(void)
{
    g_autofree char *text = g_strdup_printf(
        "\xef\xbb\xbf(set-option :regular-output-channel \"%s\")(set-option :timeout 1)\r\n"
        "(echo \"\\\")#| (assert false) |#(declare-fun |a) (exit| () Bool) ; “quoted”\r\n"
        "(assert\xc2\xa0(! |a) (exit| :named größe))(check-sat)(get-model)(exit)",
        scratch("written"));
    g_autoptr(Script) script = read_text(text, NULL);
    g_assert_cmpstr(script->text, ==,
                    "\n(declare-fun |a) (exit| () Bool)\n(assert (! |a) (exit| :named |größe|))\n");
    g_assert_null(scratch_text("written"));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/script/errors", test_errors);
    g_test_add_func("/script/limits", test_limits);
    g_test_add_func("/script/commands-do-nothing", test_commands_do_nothing);
    return support_run();
}
