#include "precedence/samples.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

#include "error.h"
#include "file.h"
#include "json.h"

#define FORMAT "repsel-attempts"
#define HEADER_START "{\"format\":\"" FORMAT "\""
#define SAMPLE_START "{\"problem\":\""
enum { VERSION = 1, LONGEST_LINE = 16 << 20 };

const char samples_header[] = HEADER_START ",\"version\":1}\n";

static void clear_sample(gpointer sample)
{
    g_free(((Sample *)sample)->precedence);
}

Samples *samples_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
}

GArray *samples_of(Samples *samples, const char *problem)
{
    GArray *array = g_hash_table_lookup(samples, problem);
    if (!array) {
        array = g_array_new(FALSE, FALSE, sizeof(Sample));
        g_array_set_clear_func(array, clear_sample);
        g_hash_table_insert(samples, g_strdup(problem), array);
    }
    return array;
}

char *sample_line(const char *problem, const Sample *sample)
{
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "problem", problem);
    cJSON_AddStringToObject(json, "digest", sample->digest);
    cJSON_AddStringToObject(json, "setting", sample->setting);
    cJSON_AddStringToObject(json, "batch", sample->batch);
    cJSON_AddNumberToObject(json, "run", sample->run);
    cJSON_AddStringToObject(json, "status", sample->status);
    cJSON_AddBoolToObject(json, "proved", sample->proved);
    if (sample->effort >= 0)
        cJSON_AddNumberToObject(json, "effort", sample->effort);
    if (sample->proved && sample->work)
        cJSON_AddNumberToObject(json, "work", sample->work);
    cJSON_AddItemToObject(json, "precedence",
                          cJSON_CreateIntArray(sample->precedence, sample->n_symbols));
    g_autofree char *text = json_print(json);
    return g_strconcat(text, "\n", NULL);
}

static const char *word_in(const cJSON *json, const char *name)
{
    return g_intern_string(cJSON_GetStringValue(cJSON_GetObjectItem(json, name)));
}

/* NULL unless the list has each number below its length once. */
static int *read_permutation(const cJSON *list, int count)
{
    g_autofree int *numbers = g_new(int, count + 1);
    g_autofree bool *seen = g_new0(bool, count + 1);
    int k = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        if (!json_is_whole(item, 0, count - 1) || seen[item->valueint])
            return NULL;
        seen[numbers[k++] = item->valueint] = true;
    }
    return g_steal_pointer(&numbers);
}

static int compare_keys(const Sample *a, const Sample *b)
{
    int order = strcmp(a->digest, b->digest);
    order = order ? order : strcmp(a->setting, b->setting);
    order = order ? order : strcmp(a->batch, b->batch);
    return order ? order : a->run - b->run;
}

/* Files are nearly in order, so the place is sought from the end. */
void samples_insert(GArray *array, Sample sample)
{
    guint place = array->len;
    while (place > 0 && compare_keys(&g_array_index(array, Sample, place - 1), &sample) > 0)
        place--;
    if (place > 0 && compare_keys(&g_array_index(array, Sample, place - 1), &sample) == 0)
        clear_sample(&sample);
    else
        g_array_insert_val(array, place, sample);
}

static bool read_sample(Samples *samples, const cJSON *json)
{
    const cJSON *run = cJSON_GetObjectItem(json, "run");
    const cJSON *proved = cJSON_GetObjectItem(json, "proved");
    const cJSON *effort = cJSON_GetObjectItem(json, "effort");
    const cJSON *work = cJSON_GetObjectItem(json, "work");
    const cJSON *list = cJSON_GetObjectItem(json, "precedence");
    const char *problem = cJSON_GetStringValue(cJSON_GetObjectItem(json, "problem"));
    Sample sample = {word_in(json, "digest"),        word_in(json, "setting"),
                     word_in(json, "batch"),         .status = word_in(json, "status"),
                     .proved = cJSON_IsTrue(proved), .n_symbols = cJSON_GetArraySize(list)};
    if (!problem || !sample.digest || !sample.setting || !sample.batch || !sample.status ||
        !cJSON_IsBool(proved) || !json_is_whole(run, 0, G_MAXINT) ||
        ((sample.proved || effort) && !json_is_whole(effort, 0, G_MAXINT)) ||
        (work && !json_is_whole(work, 0, G_MAXINT)) || !cJSON_IsArray(list) ||
        !(sample.precedence = read_permutation(list, sample.n_symbols)))
        return false;
    sample.run = run->valueint;
    sample.effort = effort ? effort->valueint : -1;
    sample.work = work ? work->valueint : 0;
    samples_insert(samples_of(samples, problem), sample);
    return true;
}

static bool read_line(Samples *samples, char *line, int number, GError **error)
{
    if (!*g_strstrip(line))
        return true;
    g_autoptr(cJSON) json = cJSON_ParseWithOpts(line, NULL, true);
    if (g_strcmp0(word_in(json, "format"), FORMAT) == 0)
        return json_is_whole(cJSON_GetObjectItem(json, "version"), 1, VERSION) ||
               fail(error, REPSEL_ERROR_INPUT,
                    "line %d: these attempts need a newer version of repsel", number);
    return read_sample(samples, json) ||
           fail(error, REPSEL_ERROR_INPUT, "line %d: not an attempt as 'collect' writes it",
                number);
}

static bool begins_like(const char *line, const char *start)
{
    return strncmp(line, start, MIN(strlen(line), strlen(start))) == 0;
}

bool sample_line_is_torn(const char *line)
{
    g_autoptr(cJSON) json = cJSON_Parse(line);
    return !json && (begins_like(line, HEADER_START) || begins_like(line, SAMPLE_START));
}

/* Where files were concatenated, one's last line may have no end, and run into the next header. */
static bool read_joined(Samples *samples, char *line, int number, GError **error)
{
    for (char *seam; *line && (seam = strstr(line + 1, HEADER_START)); line = seam) {
        g_autofree char *last = g_strndup(line, seam - line);
        if (!sample_line_is_torn(last) && !read_line(samples, last, number, error))
            return false;
    }
    return (!strchr(line, '\n') && sample_line_is_torn(line)) ||
           read_line(samples, line, number, error);
}

bool samples_load(Samples *samples, const char *path, GError **error)
{
    gzFile file = gzopen(path, "rbe");
    bool sound = file || fail(error, REPSEL_ERROR_INPUT, "%s", g_strerror(errno));
    g_autofree char *line = g_malloc(LONGEST_LINE);
    for (int number = 1; sound && gzgets(file, line, LONGEST_LINE); number++)
        sound = read_joined(samples, line, number, error);
    int code = Z_OK;
    if (sound && gzerror(file, &code) && code != Z_OK)
        sound = fail(error, REPSEL_ERROR_INPUT, "%s",
                     code == Z_ERRNO ? g_strerror(errno) : "the compressed file is damaged");
    gzclose(file);
    if (!sound)
        file_blame(path, error);
    return sound;
}

const char *digest_symbols(const RepselProblem *problem)
{
    enum { DIGITS = 8 };
    g_autoptr(GString) symbols = g_string_new(NULL);
    for (const RepselSymbol *symbol = problem->symbols;
         symbol < problem->symbols + problem->n_symbols; symbol++)
        g_string_append_printf(symbols, "%s/%d/%d\n", symbol->name, symbol->arity,
                               symbol->frequency);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, symbols->str, -1);
    digest[DIGITS] = '\0';
    return g_intern_string(digest);
}

bool samples_check(const GArray *samples, const RepselProblem *problem, GError **error)
{
    const char *digest = digest_symbols(problem);
    for (guint k = 0; k < samples->len; k++) {
        const Sample *sample = &g_array_index(samples, Sample, k);
        if (sample->digest != digest || sample->n_symbols != problem->n_symbols)
            return fail(error, REPSEL_ERROR_INPUT,
                        "%s: its symbols are not those that were collected on; the problem or the "
                        "prover that clausifies it has changed",
                        problem->path);
    }
    return true;
}

int sample_compare(const Sample *a, const Sample *b)
{
    if (a->proved != b->proved)
        return a->proved ? -1 : 1;
    return a->proved ? (a->effort > b->effort) - (a->effort < b->effort) : 0;
}

bool samples_differ(const GArray *samples)
{
    for (guint k = 1; k < samples->len; k++) {
        const Sample *sample = &g_array_index(samples, Sample, k), *before = sample - 1;
        if (sample->setting == before->setting && sample_compare(sample, before))
            return true;
    }
    return false;
}
