#include "sketch/table/names.h"

#include "error.h"

enum { LEAST_FOR_SLIP = 4 }; /* shorter names are too often a letter away from others */

static Span unbarred(Span name)
{
    bool barred = name.length > 2 && name.at[0] == '|' && name.at[name.length - 1] == '|';
    return barred ? (Span){name.at + 1, name.length - 2} : name;
}

char *name_key(Span name)
{
    g_autofree char *plain = span_plain(unbarred(name));
    /* Some programs write the header as a comment. */
    char *key = g_utf8_casefold(plain + (g_str_has_prefix(plain, "# ") ? 2 : 0), -1), *to = key;
    for (const char *at = key; *at; at++)
        if (!strchr(" _-", *at))
            *to++ = *at;
    *to = '\0';
    return key;
}

static char *exact_name(Span name)
{
    name = unbarred(name);
    return g_strndup(name.at, name.length);
}

typedef struct {
    const Script *script;
    const Span *names;
    int count;
    int *constant; /* by name */
    bool *paired;  /* by constant */
} Pairing;

static bool refuse_twins(const Pairing *pairing, int k, int first, int second, GError **error)
{
    const RepselConstant *constant = &pairing->script->constants[k];
    g_autofree char *name = span_quote(span_of(constant->name));
    return fail(error, REPSEL_ERROR_INPUT,
                "columns %d and %d both name %s (line %d of the sketch); rename one", first + 1,
                second + 1, name, constant->line);
}

static bool refuse_rivals(const Pairing *pairing, int c, int k, GError **error)
{
    const RepselConstant *constants = pairing->script->constants;
    g_autofree char *name = span_quote(pairing->names[c]);
    g_autofree char *one = span_quote(span_of(constants[pairing->constant[c]].name));
    g_autofree char *other = span_quote(span_of(constants[k].name));
    return fail(error, REPSEL_ERROR_INPUT, "column %s may mean %s or %s; spell it as in the sketch",
                name, one, other);
}

/* Pairs those of the names and constants still free that are spelled alike. */
static bool pair_by(Pairing *pairing, char *(*spell)(Span), GError **error)
{
    g_auto(GStrv) spellings = g_new0(char *, pairing->count + 1);
    for (int c = 0; c < pairing->count; c++)
        spellings[c] = pairing->constant[c] < 0 ? spell(pairing->names[c]) : g_strdup("");
    for (int k = 0; k < pairing->script->n_constants; k++) {
        if (pairing->paired[k])
            continue;
        g_autofree char *wanted = spell(span_of(pairing->script->constants[k].name));
        for (int c = 0, found = -1; *wanted && c < pairing->count; c++) {
            if (!g_str_equal(spellings[c], wanted))
                continue;
            if (found >= 0)
                return refuse_twins(pairing, k, found, c, error);
            if (pairing->constant[c] >= 0)
                return refuse_rivals(pairing, c, k, error);
            pairing->constant[found = c] = k;
            pairing->paired[k] = true;
        }
    }
    return true;
}

bool names_match(const Script *script, const Span *names, int count, int *constant, GError **error)
{
    g_autofree bool *paired = g_new0(bool, script->n_constants);
    for (int c = 0; c < count; c++)
        constant[c] = -1;
    Pairing pairing = {script, names, count, constant, paired};
    return pair_by(&pairing, exact_name, error) && pair_by(&pairing, name_key, error);
}

/* One letter is missing, wrong, or swapped with the next. A different first letter makes another
 * word (date, rate), and a different digit another member of a family (fee, fee1). */
static bool is_slip(const char *longer, const char *shorter)
{
    size_t length = strlen(longer), same = 0;
    while (same < length && longer[same] == shorter[same])
        same++;
    const char *a = longer + same, *b = shorter + same;
    if (length < LEAST_FOR_SLIP || !g_ascii_isalpha(*a))
        return false;
    if (length > strlen(shorter))
        return same && g_str_equal(a + 1, b);
    if (a[0] == b[1] && a[1] == b[0])
        return g_str_equal(a + 2, b + 2);
    return same && length > LEAST_FOR_SLIP && g_ascii_isalpha(*b) && g_str_equal(a + 1, b + 1);
}

bool name_is_near(Span name, const char *constant)
{
    g_autofree char *key = name_key(name), *wanted = name_key(span_of(constant));
    if (*wanted && g_str_has_prefix(key, wanted) && key[strlen(wanted)] &&
        strchr("([/:?*", key[strlen(wanted)]))
        return true;
    return strlen(key) > strlen(wanted) ? is_slip(key, wanted) : is_slip(wanted, key);
}
