#include "json.h"
#include "sorter.h"

static bool has_symbols(const Sorter *sorter)
{
    return sorter->viewpoint.selected >= 0;
}

static bool has_proof(const Sorter *sorter)
{
    return docket_best(sorter->docket);
}

static bool has_parent(const Sorter *sorter)
{
    return sorter->parent;
}

static int count_of(const Sorter *sorter)
{
    return sorter->docket->problem->n_symbols;
}

static const int *yours(const Sorter *sorter)
{
    return sorter->docket->orders[ORDER_YOURS]->precedence;
}

/* The place in your order that is `rise` above the selected symbol's, or else the end. */
static int place_above(const Sorter *sorter, int rise)
{
    int place = docket_place(sorter->docket, ORDER_YOURS, sorter->viewpoint.selected) + rise;
    return CLAMP(place, 0, count_of(sorter) - 1);
}

static void select_symbol(Sorter *sorter, int symbol)
{
    sorter->viewpoint.selected = symbol;
    sorter->viewpoint.clauses = (Scroll){};
}

static void try_order(Sorter *sorter, const int *precedence, const char *origin)
{
    lab_try(sorter->lab, precedence, origin);
    sorter->viewpoint.history = (Scroll){};
}

static void lift(Sorter *sorter, int rise)
{
    enum { NAME_COLUMNS = 12 };
    int from = place_above(sorter, 0), to = place_above(sorter, rise), step = to > from ? 1 : -1;
    g_autofree int *precedence = g_memdup2(yours(sorter), count_of(sorter) * sizeof(int));
    for (int place = from; place != to; place += step)
        precedence[place] = precedence[place + step];
    precedence[to] = sorter->viewpoint.selected;
    const char *whither = to == count_of(sorter) - 1 ? "to top"
                          : to == 0                  ? "to bottom"
                          : to > from                ? "up"
                                                     : "down";
    g_autofree char *name = text_printable(sorter->docket->problem->symbols[precedence[to]].name);
    g_autofree char *brief = text_shorten(name, NAME_COLUMNS),
                    *origin = g_strdup_printf("%s %s", brief, whither);
    try_order(sorter, precedence, origin);
}

/* ---- What the keys do ---- */

static void choose(Sorter *sorter, Key key)
{
    int rise = key == PRESS_UP || key == 'k' || key == PRESS_HOME ? 1 : -1;
    rise *= key == PRESS_HOME || key == PRESS_END ? count_of(sorter) : 1;
    select_symbol(sorter, yours(sorter)[place_above(sorter, rise)]);
}

static void move(Sorter *sorter, Key key)
{
    lift(sorter, key == '-' || key == 'J' ? -1 : 1);
}

static void move_to_end(Sorter *sorter, Key key)
{
    lift(sorter, key == 't' ? count_of(sorter) : -count_of(sorter));
}

static void undo(Sorter *sorter, Key)
{
    if (!lab_undo(sorter->lab))
        sorter->notice = g_strdup("There is nothing to undo.");
}

static void reset(Sorter *sorter, Key key)
{
    const Docket *docket = sorter->docket;
    const Tryout *tryout = key == '*'
                               ? docket_best(docket)
                               : docket->orders[key == 'r' ? ORDER_RECOMMENDED : ORDER_FREQUENCY];
    try_order(sorter, tryout->precedence, tryout->origin.text);
}

static void shuffle(Sorter *sorter, Key)
{
    g_autofree float *costs = g_new0(float, count_of(sorter));
    g_autofree int *precedence = repsel_precedence_near(costs, count_of(sorter), 1, sorter->random);
    try_order(sorter, precedence, "shuffled");
}

static void swap_panes(Sorter *sorter, Key)
{
    sorter->viewpoint.showing_clauses = !sorter->viewpoint.showing_clauses;
}

static void scroll(Sorter *sorter, Key key)
{
    enum { ROWS = 3 };
    Viewpoint *viewpoint = &sorter->viewpoint;
    (viewpoint->showing_clauses ? &viewpoint->clauses : &viewpoint->history)->y +=
        key == PRESS_PAGE_DOWN ? ROWS : -ROWS;
}

static void pan(Sorter *sorter, Key key)
{
    scroll_nudge(&sorter->viewpoint.clauses, key == PRESS_RIGHT ? 1 : -1, 0);
}

enum { AS_TEXT, AS_JSON };

static GBytes *exported(const void *subject, int format, GError **)
{
    const Sorter *sorter = subject;
    if (format == AS_TEXT) {
        g_autofree char *chain = docket_chain(sorter->docket, ORDER_YOURS);
        return text_to_bytes(g_strconcat(chain, "\n", NULL));
    }
    g_autoptr(cJSON) object = cJSON_CreateObject();
    cJSON *names = cJSON_AddArrayToObject(object, "precedence");
    for (int place = 0; place < count_of(sorter); place++)
        cJSON_AddItemToArray(
            names, cJSON_CreateString(sorter->docket->problem->symbols[yours(sorter)[place]].name));
    g_autofree char *line = json_print(object);
    return text_to_bytes(g_strconcat(line, "\n", NULL));
}

static void export(Sorter *sorter, Key)
{
    sorter->dialog =
        save_prompt_new("Export your precedence", sorter->docket->path, exported, sorter);
    save_prompt_offer(sorter->dialog,
                      (SaveFormat){"Text", "precedence", ".txt", .remark = "as --order takes it"});
    save_prompt_offer(sorter->dialog,
                      (SaveFormat){"JSON", "precedence", ".json", .remark = "lowest first"});
}

static void help(Sorter *sorter, Key)
{
    sorter->showing_help = true;
}

static void leave(Sorter *sorter, Key key)
{
    sorter->leave = key == 'q' ? LEAVE_QUIT : LEAVE_BACK;
}

const SorterKey sorter_keys[] = {
    {"Up Down",
     "select a symbol (Home, End, or a click)",
     {PRESS_DOWN, PRESS_UP, 'j', 'k', PRESS_HOME, PRESS_END},
     choose,
     NULL,
     has_symbols},
    {"+", "move it up in your order (K, or drag it)", {'+', '=', 'K'}, move, "up", has_symbols},
    {"-", "move it down (J)", {'-', 'J'}, move, "down", has_symbols},
    {"t", "move it to the top", {'t'}, move_to_end, "top", has_symbols},
    {"b", "move it to the bottom", {'b'}, move_to_end, "bottom", has_symbols},
    {"u", "undo", {'u'}, undo, "undo", has_symbols},
    {"Tab",
     "turn from the attempts to the symbol's clauses, and back",
     {PRESS_TAB},
     swap_panes,
     "clauses",
     has_symbols},
    {"s", "shuffle your order", {'s'}, shuffle, "shuffle", has_symbols},
    {"r", "reset it to the recommended order", {'r'}, reset, "reset", has_symbols},
    {"f", "reset it to the order by frequency", {'f'}, reset, "frequency", has_symbols},
    {"*", "go back to the best attempt (or click on any)", {'*'}, reset, "best", has_proof},
    {"e", "export your order", {'e'}, export, "export", has_symbols},
    {"PgUp PgDn",
     "scroll the attempts, or after Tab the clauses",
     {PRESS_PAGE_UP, PRESS_PAGE_DOWN},
     scroll,
     NULL,
     has_symbols},
    {"Left Right",
     "scroll the clauses sideways",
     {PRESS_LEFT, PRESS_RIGHT},
     pan,
     NULL,
     has_symbols},
    {"Esc", "go back to the menu or the lesson", {PRESS_ESCAPE}, leave, "back", has_parent},
    {"?", "this help", {'?'}, help, "help", NULL},
    {"q", "quit", {'q'}, leave, "quit", NULL},
    {},
};

bool sorter_key_applies(const SorterKey *row, const Sorter *sorter)
{
    return !row->applies || row->applies(sorter);
}

void sorter_press(Sorter *sorter, Key key)
{
    for (const SorterKey *row = sorter_keys; row->label; row++)
        for (size_t k = 0; k < G_N_ELEMENTS(row->keys); k++)
            if (row->keys[k] == key && sorter_key_applies(row, sorter))
                row->act(sorter, key);
}

/* The wheel moves the selection over a list of symbols, and elsewhere scrolls. */
void sorter_use_mouse(Sorter *sorter, Mouse mouse)
{
    if (mouse_wheel(mouse) && mouse.spot.kind == SPOT_EXAMPLE) {
        sorter_press(sorter, mouse_wheel(mouse) > 0 ? PRESS_DOWN : PRESS_UP);
    } else if (mouse_wheel(mouse)) {
        Viewpoint *viewpoint = &sorter->viewpoint;
        (mouse.spot.kind == SPOT_STEP ? &viewpoint->history : &viewpoint->clauses)->y +=
            mouse_wheel(mouse);
    } else if (mouse.action == MOUSE_LEFT && mouse.spot.kind == SPOT_EXAMPLE) {
        select_symbol(sorter, mouse.spot.value);
        sorter->held_at = mouse.y;
    } else if (mouse.action == MOUSE_DRAG && sorter->held_at >= 0) {
        lift(sorter, sorter->held_at - mouse.y);
        sorter->held_at = mouse.y;
    } else if (mouse.action == MOUSE_LEFT && mouse.spot.kind == SPOT_STEP) {
        const Tryout *tryout = sorter->docket->history->pdata[mouse.spot.value];
        lab_try(sorter->lab, tryout->precedence, tryout->origin.text);
    }
}
