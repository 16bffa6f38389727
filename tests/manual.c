/* The man pages against the tables that drive the programs. */
#include "challenge/challenge_keys.h"
#include "keys.h"
#include "options.h"
#include "paint/paint_keys.h"
#include "precedence/sorter.h"
#include "support/support.h"
#include "whatif/inspector.h"

static const char *page(const char *name)
{
    return shell("sed 's/\\\\-/-/g' \"$TOP/man/%s.1\"", name).out;
}

static bool is_option(const char *name)
{
    const Option *option = option_table;
    while (option->name && !g_str_equal(option->name, name))
        option++;
    return option->name;
}

static void test_options(void)
{
    for (const Option *option = option_table; option->name; option++) {
        g_autofree char *entry =
            g_strdup_printf(" Fl -%s%s", option->name, option->value ? " Ar " : "\n");
        assert_contains(page("repsel"), entry);
    }
    g_auto(GStrv) mentioned = g_strsplit(
        shell("cat \"$TOP\"/man/* | grep -o 'Fl -[a-z-]*' | cut -c 5- | sort -u").out, "\n", -1);
    g_assert_cmpuint(g_strv_length(mentioned), >, 10);
    for (char **name = mentioned; **name; name++)
        if (!is_option(*name))
            g_assert_cmpstr(*name, ==, "an option");
}

static void assert_listed(const Binding *table, const char *heading)
{
    const char *section = strstr(page("repsel-tui"), heading);
    for (const Binding *binding = table; binding->label; binding++) {
        g_autofree char *entry = g_strdup_printf(".It Ic \"\\&%s\"\n", binding->label);
        assert_contains(section, entry);
    }
}

static void test_keys(void)
{
    assert_listed(key_table, ".Ss Keys");
    assert_listed(inspector_key_table, ".Ss What if");
}

static void test_paint_keys(void)
{
    const char *section = strstr(page("repsel-tui"), ".Ss Painting");
    for (const PaintBinding *binding = paint_key_table; binding->label; binding++) {
        g_autofree char *entry = g_strdup_printf(".It Ic \"\\&%s\"\n", binding->label);
        assert_contains(section, entry);
    }
}

static void test_challenge_keys(void)
{
    const char *section = strstr(page("repsel-tui"), ".Ss The challenge");
    for (const ChallengeBinding *binding = challenge_key_table; binding->label; binding++) {
        g_autofree char *entry = g_strdup_printf(".It Ic \"\\&%s\"\n", binding->label);
        assert_contains(section, entry);
    }
}

static void test_sorter_keys(void)
{
    const char *section = strstr(page("repsel-tui"), ".Ss Symbol precedences");
    for (const SorterKey *row = sorter_keys; row->label; row++) {
        g_autofree char *entry = g_strdup_printf(".It Ic \"\\&%s\"\n", row->label);
        assert_contains(section, entry);
    }
}

static void test_help_fits(void)
{
    Outcome outcome =
        shell("commands() { repsel $1 --help | sed -n '3,/^$/s/^  \\([a-z]*\\).*/\\1/p'; };"
              "(repsel --help; repsel-tui --help; for c in $(commands); do repsel $c --help; done;"
              "for c in $(commands precedence); do repsel precedence $c --help; done)"
              "| awk 'length > 80 || /^usage: repsel.* train/'");
    g_assert_cmpstr(outcome.out, ==,
                    "usage: repsel train DOMAIN [OPTION]...\n"
                    "usage: repsel precedence train LIST DATA... [OPTION]...\n");
}

static void test_precedence_help(void)
{
    Outcome asked = shell("repsel precedence --help"), bare = shell("repsel precedence");
    g_assert_cmpint(asked.code, ==, 0);
    g_assert_cmpint(bare.code, ==, 2);
    g_assert_cmpstr(bare.err, ==, asked.out);
    assert_contains(asked.out, "  collect LIST ");
    g_assert_null(strstr(asked.out, "PNG"));
    assert_contains(shell("repsel precedence collect --help").out, "LIST is a file");
    assert_contains(shell("repsel precedence solve").err, "unknown command 'precedence solve'");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/manual/options", test_options);
    g_test_add_func("/manual/keys", test_keys);
    g_test_add_func("/manual/paint keys", test_paint_keys);
    g_test_add_func("/manual/challenge keys", test_challenge_keys);
    g_test_add_func("/manual/precedence keys", test_sorter_keys);
    g_test_add_func("/manual/help fits 80 columns", test_help_fits);
    g_test_add_func("/manual/precedence help", test_precedence_help);
    return support_run();
}
