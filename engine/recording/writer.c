#include "recording/event_line.h"
#include "recording/header.h"

/* Takes over the JSON. */
static GString *append_line(GString *text, cJSON *json)
{
    g_autofree char *line = json_print(json);
    cJSON_Delete(json);
    return g_string_append_c(g_string_append(text, line), '\n');
}

GBytes *repsel_record_header(const RepselTask *task, const RepselOptions *options)
{
    return g_string_free_to_bytes(append_line(g_string_new(NULL), header_write(task, options)));
}

GBytes *repsel_record_event(const RepselEvent *event)
{
    return g_string_free_to_bytes(append_line(g_string_new(NULL), event_line_write(event)));
}

GBytes *repsel_record(const RepselTask *task, const RepselOptions *options, const GPtrArray *log)
{
    GString *text = append_line(g_string_new(NULL), header_write(task, options));
    for (guint k = 0; k < log->len; k++)
        append_line(text, event_line_write(log->pdata[k]));
    return g_string_free_to_bytes(text);
}
