#include "spread.h"

#include <math.h>

#include "literal.h"

/* The parsed programs of an event's committee. The event may be NULL. */
static cJSON *programs_of(const RepselEvent *event, bool only_flawless)
{
    cJSON *programs = cJSON_CreateArray();
    for (int m = 0; event && m < event->n_members; m++)
        if (!only_flawless || event->committee[m].n_wrong == 0)
            cJSON_AddItemToArray(programs, cJSON_Parse(event->committee[m].program_json));
    return programs;
}

/* The programs keep the literals. */
static GPtrArray *literals_of(const cJSON *programs, const char *hole)
{
    GPtrArray *literals = g_ptr_array_new();
    const cJSON *program;
    cJSON_ArrayForEach(program, programs)
        g_ptr_array_add(literals, (char *)literal_in(program, hole));
    return literals;
}

/* Only the same literals tie, however close two numbers are. */
static int by_value(gconstpointer a, gconstpointer b)
{
    const char *left = *(char *const *)a, *right = *(char *const *)b;
    double difference = literal_number(left) - literal_number(right);
    return difference != 0 ? (difference > 0) - (difference < 0) : g_strcmp0(left, right);
}

static const RepselOpenHole *find_open(const RepselEvent *event, const char *name)
{
    for (int k = 0; k < event->n_open_holes; k++)
        if (g_str_equal(event->open_holes[k].name, name))
            return &event->open_holes[k];
    return NULL;
}

static GArray *places_of(const GPtrArray *now, const GPtrArray *at_first)
{
    double low = INFINITY, high = -INFINITY;
    for (guint k = 0; k < now->len + at_first->len; k++) {
        double number =
            literal_number(k < now->len ? now->pdata[k] : at_first->pdata[k - now->len]);
        low = MIN(low, number);
        high = MAX(high, number);
    }
    GArray *places = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint k = 0; k < now->len; k++) {
        double place = (literal_number(now->pdata[k]) - low) / (high - low);
        g_array_append_vals(places, &(double){isfinite(place) ? place : 0.5}, 1);
    }
    return places;
}

/* The literals are sorted. */
static char *summarize(const GPtrArray *literals, Standing standing)
{
    if (literals->len == 0)
        return g_strdup("?");
    g_autofree char *least = literal_text(literals->pdata[0]);
    g_autofree char *most = literal_text(literals->pdata[literals->len - 1]);
    if (standing == HOLE_OPEN)
        return g_strdup_printf("e.g. %s or %s", least, most);
    return standing == HOLE_DISPUTED ? g_strdup_printf("%s to %s", least, most) : g_strdup(least);
}

typedef struct {
    cJSON *founders, *members, *candidate; /* the last may be NULL */
} Programs;

static Spread spread_of(const RepselEvent *last, const char *name, const Programs *programs)
{
    g_autoptr(GPtrArray) at_first = literals_of(programs->founders, name);
    g_autoptr(GPtrArray) now = literals_of(programs->members, name);
    const RepselOpenHole *open = find_open(last, name);
    Standing standing = now->len ? HOLE_AGREED : HOLE_UNKNOWN;
    if (open) {
        standing = HOLE_OPEN;
        g_ptr_array_add(now, open->values[0]);
        g_ptr_array_add(now, open->values[1]);
    } else if (programs->candidate && (last->determined || now->len == 0)) {
        standing = last->determined ? HOLE_PROVED : HOLE_GUESSED;
        g_ptr_array_set_size(now, 0);
        g_ptr_array_add(now, (char *)literal_in(programs->candidate, name));
    }
    g_ptr_array_sort(now, by_value);
    if (standing == HOLE_AGREED && !g_str_equal(now->pdata[0], now->pdata[now->len - 1]))
        standing = HOLE_DISPUTED;
    return (Spread){name, standing, summarize(now, standing), places_of(now, at_first)};
}

static void clear_spread(gpointer data)
{
    Spread *spread = data;
    g_free(spread->summary);
    g_array_unref(spread->places);
}

GArray *spreads_of(const RepselState *state)
{
    const RepselSketch *sketch = state->task->data;
    /* Once nothing fits, the last committee and candidate are ruled out too. */
    bool alive = state->last->status != REPSEL_UNSATISFIABLE;
    g_autoptr(cJSON) founders = programs_of(state->founders, false);
    g_autoptr(cJSON) members =
        programs_of(alive ? state->committee : NULL, state->last->determined);
    g_autoptr(cJSON) candidate =
        alive && state->candidate ? cJSON_Parse(state->candidate->program_json) : NULL;
    GArray *spreads = g_array_new(FALSE, FALSE, sizeof(Spread));
    g_array_set_clear_func(spreads, clear_spread);
    for (int h = 0; h < sketch->n_holes; h++) {
        Spread spread = spread_of(state->last, sketch->holes[h].name,
                                  &(Programs){founders, members, candidate});
        g_array_append_val(spreads, spread);
    }
    return spreads;
}
