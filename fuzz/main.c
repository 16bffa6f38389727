/* libFuzzer on one reader: `fuzz READER [its own arguments]`. With none, it lists the readers. */
#include <locale.h>
#include <stdint.h>
#include <stdio.h>

#include "../tests/support/readers.h"

/* NOLINTBEGIN(misc-use-internal-linkage): libFuzzer calls them */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
/* NOLINTEND(misc-use-internal-linkage) */

static const Reader *chosen;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    for (const Reader *reader = readers; reader->name; reader++)
        if (*argc == 1)
            puts(reader->name);
        else if (g_str_equal(reader->name, (*argv)[1]))
            chosen = reader;
    if (!chosen)
        exit(*argc > 1);
    g_auto(GStrv) samples = reader_samples(chosen);
    g_autofree char *seeds = g_strjoinv(",", samples);
    (*argv)[1] = g_strconcat("-seed_inputs=", seeds, NULL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) content = g_bytes_new(data, size);
    if (size > 0) /* no reader is given an empty file */
        chosen->accepts(content);
    return 0;
}
