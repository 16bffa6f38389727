#include "table.h"

#include "text.h"

struct Table {
    guint n_columns;
    GPtrArray *cells; /* the headings first */
};

Table *table_new(const char *const *headings)
{
    Table *table = g_new(Table, 1);
    *table = (Table){0, g_ptr_array_new_with_free_func(g_free)};
    while (headings[table->n_columns])
        table_add(table, "%s", headings[table->n_columns++]);
    return table;
}

void table_free(Table *table)
{
    g_ptr_array_unref(table->cells);
    g_free(table);
}

void table_add(Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(table->cells, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

char *table_text(const Table *table)
{
    g_autofree int *widths = g_new0(int, table->n_columns);
    for (guint k = 0; k < table->cells->len; k++)
        widths[k % table->n_columns] =
            MAX(widths[k % table->n_columns], text_width(table->cells->pdata[k]));
    GString *text = g_string_new(NULL);
    for (guint k = 0; k < table->cells->len; k++) {
        guint column = k % table->n_columns;
        const char *cell = table->cells->pdata[k];
        int padding = widths[column] - text_width(cell);
        g_string_append_printf(text, "%*s%s%*s", column ? padding + 2 : 0, "", cell,
                               column ? 0 : padding, "");
        if (column + 1 == table->n_columns)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
