#include "ordering/ordering.h"

#include "ordering/counter.h"
#include "ordering/course.h"
#include "ordering/document.h"
#include "ordering/encoding.h"
#include "ordering/formats.h"
#include "ordering/predictor.h"
#include "ordering/reader.h"
#include "ordering/sample.h"
#include "ordering/sampler.h"
#include "ordering/search.h"

static GBytes *ordering_model(void)
{
    static const guint8 weights[] = {
#embed "ordering.safetensors"
    };
    return g_bytes_new_static(weights, sizeof weights);
}

enum { PAPER_ITEMS = 10, MOST_GENERATED = 200000 };

static const Approach approach = {
    .fastest_method = "hasse",
    .threshold = 1, /* in a sparse task, relations that are needed can be over 99.99% likely */
    .built_in_model = ordering_model,
    .solvers = (const char *const[]){"search", "cadical", "z3", NULL},
};
/* The paper's space is every total order too. */
static const NamedSpace spaces[] = {
    {"any", .approach = &approach}, {"paper", .approach = &approach}, {}};
static const char scope[] = "total orders of the items";

static double resembles(const char *, GBytes *content)
{
    return document_likelihood(content);
}

static void free_ordering(void *ordering)
{
    ordering_free(ordering);
}

static char *describe(const RepselTask *task, int example)
{
    const RepselOrdering *ordering = task->data;
    RepselRelation relation = ordering->relations[example];
    return g_strdup_printf("%s < %s", ordering->names[relation.left],
                           ordering->names[relation.right]);
}

static void append_input(GString *json, const RepselTask *task, int example)
{
    const RepselOrdering *ordering = task->data;
    RepselRelation relation = ordering->relations[example];
    json_append_string(g_string_append_c(json, '['), ordering->names[relation.left]);
    json_append_string(g_string_append_c(json, ','), ordering->names[relation.right]);
    g_string_append_c(json, ']');
}

static Predictor *predictor_new(const RepselTask *task, const Weights *weights, GError **error)
{
    return order_predictor_new(task->data, weights, error);
}

static Predictor *counter_new(const RepselTask *task, const void *, const RepselOptions *,
                              GError **error)
{
    return order_counter_new(task->data, error);
}

static void heuristic(const RepselTask *task, bool *taken)
{
    repsel_ordering_hasse(task, NULL, taken);
}

static bool wants_search(const RepselOptions *options)
{
    return !options->solver || g_str_equal(options->solver, "search");
}

static Synthesizer *synthesizer_new(const RepselTask *task, const void *,
                                    const RepselOptions *options, GError **error)
{
    if (wants_search(options))
        return sorting_synthesizer_new(task);
    Clauses *clauses = order_clauses_new(task, options, error);
    return clauses ? clause_synthesizer_new(clauses) : NULL;
}

static Checker *checker_new(const RepselTask *task, const void *, const RepselOptions *options,
                            GError **error)
{
    if (wants_search(options))
        return sorting_checker_new(task, scope);
    Clauses *clauses = order_clauses_new(task, options, error);
    return clauses ? clause_checker_new(clauses, task->n_examples, scope) : NULL;
}

static void evaluate(const RepselTask *task, const void *program, bool *outputs)
{
    const RepselRelation *relations = ((const RepselOrdering *)task->data)->relations;
    const int *rank = program;
    for (int e = 0; e < task->n_examples; e++)
        outputs[e] = rank[relations[e].left] < rank[relations[e].right];
}

/* Free the array with g_free. */
static const char **names_by_rank(const RepselOrdering *ordering, const int *rank)
{
    const char **names = g_new0(const char *, ordering->n_items + 1);
    for (int item = 0; item < ordering->n_items; item++)
        names[rank[item]] = ordering->names[item];
    return names;
}

/* A chain. Each line starts with the item that ends the one before, so it reads back as input. */
static char *program_text(const RepselTask *task, const void *program)
{
    enum { LINE_BYTES = 38 };
    g_autofree const char **names = names_by_rank(task->data, program);
    GString *text = g_string_new(NULL);
    syntax_append_name(text, FORM_SIGNS, names[0]);
    for (size_t k = 1, line_start = 0; names[k]; k++) {
        if (k > 1 && text->len - line_start + strlen(names[k]) > LINE_BYTES) {
            line_start = g_string_append_c(text, '\n')->len;
            syntax_append_name(text, FORM_SIGNS, names[k - 1]);
        }
        syntax_append_name(g_string_append(text, " < "), FORM_SIGNS, names[k]);
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static cJSON *program_json(const RepselTask *task, const void *program)
{
    const RepselOrdering *ordering = task->data;
    g_autofree const char **names = names_by_rank(ordering, program);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "order", cJSON_CreateStringArray(names, ordering->n_items));
    return json;
}

static bool is_program(const RepselTask *task, const cJSON *json)
{
    const RepselOrdering *ordering = task->data;
    g_autoptr(GHashTable) unplaced = g_hash_table_new(g_str_hash, g_str_equal);
    for (int item = 0; item < ordering->n_items; item++)
        g_hash_table_add(unplaced, ordering->names[item]);
    const cJSON *name;
    cJSON_ArrayForEach(name, cJSON_GetObjectItem(json, "order"))
    {
        if (!cJSON_IsString(name) || !g_hash_table_remove(unplaced, name->valuestring))
            return false;
    }
    return g_hash_table_size(unplaced) == 0;
}

static GBytes *generate(const void *, const RepselOptions *options, GRand *random)
{
    int n_items = options->size > 0 ? MIN(options->size, MAX_ITEMS) : PAPER_ITEMS;
    g_autoptr(Ordering) ordering = ordering_sample(n_items, MOST_GENERATED, random);
    GString *text = g_string_new(NULL);
    for (int e = 0; e < ordering->n_examples; e++) {
        ordering_append_relation(text, ordering, e);
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(text);
}

const RepselDomain ordering_domain = {
    .terms = {.name = "ordering",
              .example = "relation",
              .program = "order",
              .outputs = {"false", "true"},
              .heuristic = "that no others imply"},
    .resembles = resembles,
    .read = ordering_read,
    .read_subset = ordering_read_subset,
    .free_data = free_ordering,
    .describe = describe,
    .append_input = append_input,

    .fraction = 0.35,
    .predictor_new = predictor_new,
    .counter_new = counter_new,
    .sampler_new = order_sampler_new,
    .heuristic_name = "hasse",
    .heuristic = heuristic,

    .spaces = spaces,
    .synthesizer_new = synthesizer_new,
    .checker_new = checker_new,

    .evaluate = evaluate,
    .program_text = program_text,
    .program_json = program_json,
    .is_program = is_program,
    .free_program = g_free,

    .formats = ordering_formats,
    .extension = ".txt",
    .generate = generate,
    .courses = ordering_courses,
};
