/* Every reader on damaged copies of its samples. `make fuzz` does the same for longer. */
#include "random.h"
#include "support/readers.h"
#include "support/support.h"

static void mutate(GString *text, GRand *random)
{
    static const char *const troubles[] = {"\n",   "\r",   "\t", " ", ",", ";",
                                           "\"",   "'",    "(",  ")", "{", "<",
                                           "\033", "\xff", "é",  "-", "0", "9999999999"};
    int at = random_between(random, 0, (int)text->len - 1);
    int length = random_between(random, 1, MIN((int)text->len - at, 24));
    g_autofree char *piece = g_memdup2(text->str + at, length);
    int kind = random_between(random, 0, 9);
    if (kind == 0)
        g_string_truncate(text, at + 1);
    else if (kind < 3 && length < (int)text->len)
        g_string_erase(text, at, length);
    else if (kind < 5)
        g_string_insert_len(text, random_between(random, 0, (int)text->len), piece, length);
    else if (kind < 7)
        text->str[at] = (char)(text->str[at] ^ 1 << random_between(random, 0, 6));
    else
        g_string_insert(text, at, troubles[g_rand_int_range(random, 0, G_N_ELEMENTS(troubles))]);
}

static void test_reader(gconstpointer data)
{
    enum { ROUNDS = 60 };
    const Reader *reader = data;
    g_auto(GStrv) samples = reader_samples(reader);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int count = (int)g_strv_length(samples), refused = 0;
    for (int round = 0; round < count + ROUNDS; round++) {
        g_autoptr(GBytes) sample = repsel_file_read(samples[round % count], NULL);
        g_autoptr(GString) text =
            g_string_new_len(g_bytes_get_data(sample, NULL), (gssize)g_bytes_get_size(sample));
        for (int k = round < count ? 0 : random_between(random, 1, 3); k > 0; k--)
            mutate(text, random);
        g_autoptr(GBytes) content = g_bytes_new(text->str, text->len);
        bool accepted = reader->accepts(content);
        g_assert_true(accepted || round >= count);
        refused += !accepted;
    }
    g_assert_cmpint(refused, >, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    for (const Reader *reader = readers; reader->name; reader++) {
        g_autofree char *path = g_strconcat("/mutants/", reader->name, NULL);
        g_test_add_data_func(path, reader, test_reader);
    }
    return support_run();
}
