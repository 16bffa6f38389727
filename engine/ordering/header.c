#include "ordering/header.h"

#include <string.h>

/* Each word has a space on either side. */
static const char lower_words[] =
    " lower low lo less lesser smaller small before earlier below predecessor pred prerequisite ";
static const char upper_words[] =
    " upper higher high hi greater larger large bigger after later above successor succ ";
static const char other_words[] =
    " left right lhs rhs first second from to source target src dst dest destination parent child "
    "item name node task column col depends dependency dependent winner loser next previous ";

static bool mentions(const char *cell, const char *vocabulary)
{
    g_autofree char *lower = g_ascii_strdown(cell, -1);
    g_auto(GStrv) words = g_strsplit(g_strcanon(lower, G_CSET_a_2_z, ' '), " ", -1);
    for (char **word = words; *word; word++) {
        g_autofree char *spaced = g_strconcat(" ", *word, " ", NULL);
        if (strstr(vocabulary, spaced))
            return true;
    }
    return false;
}

static bool is_column_name(const char *cell)
{
    return mentions(cell, lower_words) || mentions(cell, upper_words) ||
           mentions(cell, other_words);
}

static bool has_column_names(const Statement *row)
{
    return is_column_name(row->left) && is_column_name(row->right);
}

static bool is_number(const char *cell)
{
    return !cell[strspn(cell, G_CSET_DIGITS "+-.")];
}

/* A header differs in kind from the rows: `item1,item2` is none above `item3,item4`. */
bool header_recognize(const Statement *cells, const Statements *table, bool *reversed)
{
    enum { MOST_COMPARED = 50 };
    guint n_rows = 0, n_named = 0, n_numeric = 0;
    for (guint k = table->list->len; k-- > 0 && n_rows < MOST_COMPARED;) {
        const Statement *row = &g_array_index(table->list, Statement, k);
        if (g_str_equal(row->left, cells->left))
            continue;
        n_rows++;
        n_named += has_column_names(row);
        n_numeric += is_number(row->left) && is_number(row->right);
    }
    bool lower_first = mentions(cells->left, lower_words) && mentions(cells->right, upper_words);
    bool upper_first = mentions(cells->left, upper_words) && mentions(cells->right, lower_words);
    bool above_numbers =
        n_rows > 1 && n_numeric == n_rows && !is_number(cells->left) && !is_number(cells->right);
    *reversed = upper_first && !lower_first;
    return lower_first || upper_first || above_numbers ||
           (has_column_names(cells) && 2 * n_named < n_rows);
}
