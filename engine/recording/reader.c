/* lines.h is of no use here: it tidies the text, and the input must come back byte for byte. */
#include <string.h>

#include "error.h"
#include "file.h"
#include "recording/event_line.h"
#include "recording/header.h"
#include "recording/sequence.h"

typedef struct {
    const char *at, *end;
    int line; /* that `at` is on */
} Cursor;

static void skip_space(Cursor *cursor)
{
    for (; cursor->at < cursor->end && g_ascii_isspace(*cursor->at); cursor->at++)
        cursor->line += *cursor->at == '\n';
}

static Cursor cursor_on(GBytes *content)
{
    static const char byte_order_mark[] = {'\xef', '\xbb', '\xbf'};
    gsize size;
    const char *bytes = g_bytes_get_data(content, &size);
    Cursor cursor = {bytes, bytes + size, 1};
    if (size >= sizeof byte_order_mark && !memcmp(bytes, byte_order_mark, sizeof byte_order_mark))
        cursor.at += sizeof byte_order_mark;
    skip_space(&cursor);
    return cursor;
}

/* Tools reorder members, and a file may break off even before it has said what it is. */
bool repsel_is_recording(GBytes *content)
{
    static const char mark[] = "\"" RECORDING_FORMAT "\"";
    static const char opening[] = "{\"format\":\"" RECORDING_FORMAT;
    Cursor cursor = cursor_on(content);
    size_t size = cursor.end - cursor.at;
    if (size == 0 || (*cursor.at != '{' && *cursor.at != '['))
        return false;
    return memmem(cursor.at, size, mark, strlen(mark)) ||
           (size <= strlen(opening) && memcmp(cursor.at, opening, size) == 0);
}

/* The JSON on the cursor's line. At the end it is NULL with no error, as it is for a last line that
 * breaks off. */
static cJSON *read_line(Cursor *cursor, GError **error)
{
    skip_space(cursor);
    const char *start = cursor->at, *parsed = NULL;
    while (cursor->at < cursor->end && *cursor->at != '\n' && *cursor->at != '\r')
        cursor->at++;
    size_t length = cursor->at - start;
    g_autoptr(cJSON) json = cJSON_ParseWithLengthOpts(start, length, &parsed, false);
    Cursor rest = json ? (Cursor){parsed, cursor->at, 0} : *cursor;
    skip_space(&rest);
    if (rest.at < rest.end)
        return fail_null(error, REPSEL_ERROR_INPUT, "not one JSON object");
    if (json && !g_utf8_validate_len(start, length, NULL))
        return fail_null(error, REPSEL_ERROR_INPUT, "not UTF-8 text");
    return g_steal_pointer(&json);
}

static bool read_header(Cursor *cursor, RepselRecording *recording, GError **error)
{
    g_autoptr(cJSON) header = read_line(cursor, error);
    if (!header && !*error)
        return fail(error, REPSEL_ERROR_INPUT, "the recording breaks off inside its header");
    return header && header_read(header, recording, error);
}

static bool read_events(Cursor *cursor, RepselRecording *recording, GError **error)
{
    g_autoptr(RepselState) state = repsel_state_new(recording->task);
    for (cJSON *line; (line = read_line(cursor, error));) {
        g_autoptr(RepselEvent) event = event_line_read(line, recording->task, error);
        cJSON_Delete(line);
        if (!event || !sequence_follow(state, event, error))
            return false;
        g_ptr_array_add(recording->log, g_steal_pointer(&event));
    }
    if (!*error && recording->log->len == 0)
        return fail(error, REPSEL_ERROR_INPUT, "the recording breaks off before its first step");
    return !*error;
}

RepselRecording *repsel_recording_parse(const char *name, GBytes *content, GError **error)
{
    g_autoptr(RepselRecording) recording = g_new0(RepselRecording, 1);
    recording->log = g_ptr_array_new_with_free_func((GDestroyNotify)repsel_event_unref);
    Cursor cursor = cursor_on(content);
    GError *cause = NULL;
    if (read_header(&cursor, recording, &cause) && read_events(&cursor, recording, &cause))
        return g_steal_pointer(&recording);
    g_propagate_prefixed_error(error, cause, "line %d: ", cursor.line);
    file_blame(name, error);
    return NULL;
}

void repsel_recording_free(RepselRecording *recording)
{
    g_clear_pointer(&recording->log, g_ptr_array_unref);
    g_clear_pointer(&recording->task, repsel_task_free);
    if (recording->options.given)
        g_array_unref((GArray *)recording->options.given);
    g_free(recording);
}
