/* A result has no task to vouch for it, and may have been edited, so it is checked as it is read.
 */
#include "dfa/dfa_view_automaton.h"
#include "figure.h"
#include "graph/graph.h"

enum { MOST_NAMES = 4096 };

static const Size least = {24, 6}, most = {200, 100};

/* The strings of a JSON array, which keeps them; NULL unless it is a short list of just those. */
static GPtrArray *names_in(const cJSON *array)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const cJSON *name;
    cJSON_ArrayForEach(name, array)
    {
        if (!cJSON_IsString(name) || !g_utf8_validate(name->valuestring, -1, NULL))
            return NULL;
        g_ptr_array_add(names, name->valuestring);
    }
    return cJSON_IsArray(array) && names->len <= MOST_NAMES ? g_steal_pointer(&names) : NULL;
}

static bool are_states(const cJSON *array, int n_states)
{
    const cJSON *state;
    cJSON_ArrayForEach(state, array) if (!json_is_whole(state, 0, n_states - 1)) return false;
    return cJSON_IsArray(array);
}

static bool is_automaton(const cJSON *program)
{
    g_autoptr(GPtrArray) alphabet = names_in(cJSON_GetObjectItem(program, "alphabet"));
    const cJSON *rows = cJSON_GetObjectItem(program, "transitions"), *row;
    int n_states = cJSON_GetArraySize(rows);
    if (!alphabet || n_states > MOST_NAMES)
        return false;
    cJSON_ArrayForEach(row, rows) if (!are_states(row, n_states) ||
                                      cJSON_GetArraySize(row) != (int)alphabet->len) return false;
    return json_is_whole(cJSON_GetObjectItem(program, "start"), 0, n_states - 1) &&
           are_states(cJSON_GetObjectItem(program, "accepting"), n_states);
}

static void draw_automaton(Scene *scene, Box box, Pen *, Scroll *scroll, const void *program)
{
    g_autoptr(GPtrArray) alphabet = names_in(cJSON_GetObjectItem(program, "alphabet"));
    g_autofree char *text = json_print(program);
    RepselStrings strings = {(int)alphabet->len, .alphabet = (char **)alphabet->pdata};
    automaton_draw_alone(scene, box, scroll, text, &strings);
}

static char *name_of(int place, const void *names)
{
    return g_strdup(((const GPtrArray *)names)->pdata[place]);
}

static void draw_order(Scene *scene, Box box, Pen *legend, Scroll *scroll, const void *subject)
{
    const GPtrArray *names = subject;
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (int place = 1; place < (int)names->len; place++)
        g_array_append_vals(edges, &(Edge){place - 1, place, .kind = EDGE_PLAIN}, 1);
    graph_draw(scene, box, scroll,
               &(Graph){(int)names->len, .edges = edges, .name_of = name_of, .data = names});
    pen_write(legend, STYLE_FAINT, " lowest first");
}

Scene *figure_result(const cJSON *program, GError **error)
{
    g_autoptr(GPtrArray) order = names_in(cJSON_GetObjectItem(program, "order"));
    if (order ? order->len == 0 : !is_automaton(program)) {
        g_set_error(error, REPSEL_ERROR, REPSEL_ERROR_INPUT,
                    "the program is neither an order nor a complete DFA");
        return NULL;
    }
    Panel panel = {.draw = order ? draw_order : draw_automaton,
                   .subject = order ? (const void *)order : program,
                   .across = order && order->len <= 10};
    Scene *scene = panel_sheet();
    Box box = panel_box(0, 0, panel_measure(&panel, least, most));
    panel_draw(scene, box, box.width, &panel);
    return scene;
}
