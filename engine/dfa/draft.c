#include "dfa/draft.h"

#include <limits.h>
#include <string.h>

#include "dfa/automaton.h"

typedef struct {
    guint64 key; /* orders it among the others, as far as 64 bits can */
    int start, length;
    int line;
    bool accepted;
} Entry;

/* Until the draft is finished, symbols are numbered from 1 as they turn up. */
struct Draft {
    GArray *entries;
    GArray *symbols;
    GPtrArray *names;
    GHashTable *numbers;        /* by name */
    int by_byte[UCHAR_MAX + 1]; /* a short cut for the usual names */
};

Draft *draft_new(void)
{
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){.entries = g_array_new(FALSE, FALSE, sizeof(Entry)),
                     .symbols = g_array_sized_new(FALSE, FALSE, sizeof(int), 1),
                     .names = g_ptr_array_new(),
                     .numbers = g_hash_table_new(g_str_hash, g_str_equal)};
    return draft;
}

void draft_begin_string(Draft *draft, bool accepted, int line)
{
    Entry entry = {.start = (int)draft->symbols->len, .line = line, .accepted = accepted};
    g_array_append_val(draft->entries, entry);
}

static int number_of(Draft *draft, const char *text, size_t size)
{
    g_autofree char *name = g_strndup(text, size);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(draft->numbers, name));
    if (number)
        return number;
    g_ptr_array_add(draft->names, name);
    number = (int)draft->names->len;
    g_hash_table_insert(draft->numbers, g_steal_pointer(&name), GINT_TO_POINTER(number));
    if (size == 1)
        draft->by_byte[(guchar)*text] = number;
    return number;
}

void draft_add_symbol(Draft *draft, const char *name, size_t size)
{
    int known = size == 1 ? draft->by_byte[(guchar)*name] : 0;
    int number = known ? known : number_of(draft, name, size);
    g_array_append_val(draft->symbols, number);
    g_array_index(draft->entries, Entry, draft->entries->len - 1).length++;
}

static void sort_alphabet(Draft *draft, RepselStrings *strings)
{
    g_ptr_array_sort(draft->names, symbol_compare);
    strings->n_symbols = (int)draft->names->len;
    g_ptr_array_add(draft->names, NULL);
    strings->alphabet = (char **)g_ptr_array_free(draft->names, FALSE);

    g_autofree int *rank = g_new0(int, strings->n_symbols + 1);
    for (int s = 0; s < strings->n_symbols; s++)
        rank[GPOINTER_TO_INT(g_hash_table_lookup(draft->numbers, strings->alphabet[s]))] = s;
    int *symbols = (int *)draft->symbols->data;
    for (guint k = 0; k < draft->symbols->len; k++)
        symbols[k] = rank[symbols[k]];
}

static String string_of(const Draft *draft, const Entry *entry)
{
    return (String){&g_array_index(draft->symbols, int, entry->start), entry->length};
}

static guint64 key_of(String string, int bits)
{
    enum { LENGTH_BITS = 28 }; /* no file is longer */
    int room = 64 - LENGTH_BITS;
    guint64 key = (guint64)string.length << room;
    for (int k = 0; k < string.length && room >= bits; k++)
        key |= (guint64)string.symbols[k] << (room -= bits);
    return key;
}

static int compare_entries(gconstpointer first, gconstpointer second, gpointer draft)
{
    const Entry *a = first, *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : string_compare(string_of(draft, a), string_of(draft, b));
}

static void note_contradiction(Corpus *corpus, int example, const Entry *rival)
{
    enum { MOST_SHOWN = 40 };
    g_autofree char *whole = strings_describe(&corpus->strings, example);
    g_autofree char *shown = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), MOST_SHOWN));
    corpus->contradiction = g_strdup_printf(
        "line %d %s %s%s and line %d %s it", corpus->line[example],
        rival->accepted ? "rejects" : "accepts", shown, g_str_equal(shown, whole) ? "" : "...",
        rival->line, rival->accepted ? "accepts" : "rejects");
}

static void add_unless_repeated(Corpus *corpus, String string, const Entry *entry)
{
    RepselStrings *strings = &corpus->strings;
    int e = strings->n_strings;
    if (e > 0 && string_compare(string_at(strings, e - 1), string) == 0) {
        if (entry->accepted != corpus->accepted[e - 1] && !corpus->contradiction)
            note_contradiction(corpus, e - 1, entry);
        return;
    }
    memcpy(strings->symbols + strings->start[e], string.symbols, string.length * sizeof(int));
    strings->start[e + 1] = strings->start[e] + string.length;
    strings->n_strings++;
    corpus->accepted[e] = entry->accepted;
    corpus->line[e] = entry->line;
}

Corpus *draft_finish(Draft *draft)
{
    guint n_entries = draft->entries->len;
    Corpus *corpus = g_new(Corpus, 1);
    *corpus = (Corpus){.strings = {.start = g_new0(int, n_entries + 1),
                                   .symbols = g_new(int, draft->symbols->len + 1)},
                       .accepted = g_new(bool, n_entries),
                       .line = g_new(int, n_entries)};
    sort_alphabet(draft, &corpus->strings);
    for (guint k = 0; k < n_entries; k++) {
        Entry *entry = &g_array_index(draft->entries, Entry, k);
        entry->key = key_of(string_of(draft, entry), strings_symbol_bits(&corpus->strings));
    }
    /* The sort is stable, so the first line of a repeated string is the one kept. */
    g_array_sort_with_data(draft->entries, compare_entries, draft);
    for (guint k = 0; k < n_entries; k++) {
        const Entry *entry = &g_array_index(draft->entries, Entry, k);
        add_unless_repeated(corpus, string_of(draft, entry), entry);
    }
    g_array_unref(draft->entries);
    g_array_unref(draft->symbols);
    g_hash_table_unref(draft->numbers);
    g_free(draft);
    return corpus;
}
