#include "inspector.h"

#include "belief.h"
#include "field.h"
#include "inspection.h"
#include "lookup.h"
#include "plan_menu.h"

struct Inspector {
    GString *query; /* the name being typed; or NULL */
    PlanMenu *menu; /* or NULL */
};

static int pointer_of(const Explorer *explorer)
{
    return explorer->scrolls[LAYER_TARGET].pointer;
}

static void point(Explorer *explorer, int example)
{
    for (Layer layer = 0; layer < LAYER_PROGRAM; layer++)
        scroll_point(&explorer->scrolls[layer], example);
}

static int example_that_matters(const RepselState *state)
{
    int example = view_focus(state);
    if (example < 0 && view_program(state))
        example = view_counterexample(state);
    if (example < 0)
        repsel_state_surprising(state, &example, 1);
    return MAX(example, 0);
}

void inspector_open(Explorer *explorer, int example)
{
    Player *player = explorer->player;
    if (!explorer->inspector) {
        explorer->inspector = g_new0(Inspector, 1);
        explorer->layout = frame_with_panel(explorer->task, explorer->layout);
        g_clear_pointer(&explorer->rival, rival_free);
        player_go_to(player, player_step(player));
        bool predicted = player->state->p_true && view_has(explorer->task, LAYER_PREDICTION);
        explorer->layer = predicted ? LAYER_PREDICTION : LAYER_TARGET;
    }
    point(explorer, example < 0 ? example_that_matters(player->state) : example);
}

static void end_query(Inspector *inspector)
{
    if (inspector->query)
        g_string_free(g_steal_pointer(&inspector->query), TRUE);
}

void inspector_close(Explorer *explorer)
{
    if (!explorer->inspector)
        return;
    end_query(explorer->inspector);
    g_free(explorer->inspector->menu);
    g_clear_pointer(&explorer->inspector, g_free);
    point(explorer, -1);
    explorer->natural_layer = LAYERS;
}

/* A cell of a map may hold two pixels, which clicks take in turn. */
void inspector_click(Explorer *explorer, Mouse mouse)
{
    bool on_target = box_holds(explorer->layout.target, mouse.x, mouse.y);
    bool again = explorer->inspector && pointer_of(explorer) == mouse.spot.value;
    inspector_open(explorer, again ? mouse.spot.twin : mouse.spot.value);
    /* The pane that was clicked on stays where it is, if it can. */
    if (on_target && box_is_empty(explorer->layout.target))
        explorer->layer = LAYER_TARGET;
}

/* Sideways there is no other row, so the table scrolls. */
static void move_in_table(Explorer *explorer, const Tabular *tabular, int across, int down)
{
    Scroll *scroll = &explorer->scrolls[LAYER_TARGET];
    int x = scroll->x;
    point(explorer, tabular->step(explorer->player->state, pointer_of(explorer), down));
    scroll->x = x;
    scroll_nudge(scroll, across, 0);
}

static void move(Explorer *explorer, int across, int down)
{
    if (view_of(explorer->task)->tabular) {
        move_in_table(explorer, view_of(explorer->task)->tabular, across, down);
        return;
    }
    Layer layer = explorer->layer == LAYER_PREDICTION ? LAYER_PREDICTION : LAYER_TARGET;
    point(explorer, view_beside(explorer->task, &explorer->scrolls[layer], across, down));
}

static void move_across(Explorer *explorer, int direction)
{
    move(explorer, direction, 0);
}

static void move_down(Explorer *explorer, int direction)
{
    move(explorer, 0, direction);
}

/* From an example that is not among the most surprising, both ways lead to the first. */
static void next_surprise(Explorer *explorer, int direction)
{
    enum { MOST = 100 };
    int examples[MOST], count = repsel_state_surprising(explorer->player->state, examples, MOST);
    int next = 0;
    for (int k = 0; k < count; k++)
        if (examples[k] == pointer_of(explorer))
            next = CLAMP(k + direction, 0, count - 1);
    if (count)
        point(explorer, examples[next]);
    else
        explorer_notify(explorer, "No example that is left has a probability.");
}

static void find(Explorer *explorer, int)
{
    explorer->inspector->query = g_string_new(NULL);
}

static void toggle(Explorer *explorer, int)
{
    whatif_change(explorer, (Change){.example = pointer_of(explorer)});
}

static void choose_method(Explorer *explorer, int)
{
    explorer->inspector->menu = plan_menu_of_methods(explorer->player->state);
}

static void choose_threshold(Explorer *explorer, int)
{
    explorer->inspector->menu =
        plan_menu_of_thresholds(&explorer->player->state->last->plan, whatif_threshold(explorer));
}

static void nudge_threshold(Explorer *explorer, int direction)
{
    player_await_turn(explorer->player, -1);
    double threshold = plan_menu_next_threshold(whatif_threshold(explorer), direction);
    if (threshold > 0)
        whatif_change(explorer,
                      (Change){-1, belief_method(&explorer->player->state->last->plan), threshold});
    else
        explorer_notify(explorer, "The threshold goes no further.");
}

static void step(Explorer *explorer, int direction)
{
    keys_dispatch(explorer, direction > 0 ? PRESS_RIGHT : PRESS_LEFT);
}

static void close_panel(Explorer *explorer, int)
{
    inspector_close(explorer);
}

static void go_on(Explorer *explorer, int)
{
    inspector_close(explorer);
    if (explorer->player->state->last->kind != REPSEL_FINISHED)
        player_toggle(explorer->player);
}

const Binding inspector_key_table[] = {
    {"Left Right",
     "move the pointer (h l)",
     {PRESS_RIGHT, 'l'},
     {PRESS_LEFT, 'h'},
     move_across,
     "←→",
     "move",
     NULL},
    {"Up Down", "the same (k j)", {PRESS_DOWN, 'j'}, {PRESS_UP, 'k'}, .act = move_down},
    {"n N", "less or more surprising", {'n'}, {'N'}, next_surprise, "n", "next", NULL},
    {"/", "find an example by name", {'/'}, {}, find, "/", "find", NULL},
    {"Space", "pick it, or take it out", {' '}, .act = toggle},
    {"m", "change the method", {'m'}, {}, choose_method, "m", "method", NULL},
    {"t", "change the threshold", {'t'}, {}, choose_threshold, "t", "threshold", NULL},
    {"- +", "lower or raise it", {'+', '='}, {'-'}, .act = nudge_threshold},
    {"u", "undo the last change", {'u'}, {}, NULL, "u", "undo", whatif_exists},
    {"o", "original or what-if", {'o'}, .act = NULL},
    {"c", "both, side by side", {'c'}, .act = NULL},
    {"< >", "step back or on", {'>', '.'}, {'<', ','}, .act = step},
    {"Tab", "the next layer", {PRESS_TAB}, .act = NULL},
    {"Enter", "close, and play on", {PRESS_ENTER}, {}, go_on, "Enter", "go on", NULL},
    {"Esc", "close (w)", {PRESS_ESCAPE, 'w'}, .act = close_panel},
    {"?", "this help", {'?'}, {}, NULL, "?", "help", NULL},
    {},
};

static void press_in_query(Explorer *explorer, Key key)
{
    GString *query = explorer->inspector->query;
    if (key == PRESS_ENTER && query->len) {
        int example = lookup_example(explorer->task, query->str);
        g_autofree char *notice = g_strdup_printf(
            "There is no %s '%s'.", repsel_task_terms(explorer->task)->example, query->str);
        if (example < 0)
            explorer_notify(explorer, notice);
        else
            point(explorer, example);
    }
    if (key == PRESS_ENTER || key == PRESS_ESCAPE)
        end_query(explorer->inspector);
    else
        field_press(query, key);
}

bool inspector_press(Explorer *explorer, Key key, Mouse mouse)
{
    Inspector *inspector = explorer->inspector;
    if (inspector->query)
        press_in_query(explorer, key);
    else if (!inspector->menu)
        return keys_dispatch_in(inspector_key_table, explorer, key);
    else if (!plan_menu_press(inspector->menu, explorer, key, mouse))
        g_clear_pointer(&inspector->menu, g_free);
    return true;
}

bool inspector_is_asking(const Explorer *explorer)
{
    return explorer->inspector->query || explorer->inspector->menu;
}

void inspector_draw(const Explorer *explorer, Scene *scene)
{
    const Inspector *inspector = explorer->inspector;
    const Player *player = explorer->player;
    if (!box_is_empty(explorer->layout.panel))
        inspection_draw(scene, explorer->layout.panel, player->state, player->log,
                        pointer_of(explorer));
    if (inspector->menu)
        choices_draw(scene, &inspector->menu->choices);
    if (!inspector->query)
        return;
    g_autofree char *name = repsel_task_describe(explorer->task, pointer_of(explorer));
    g_autofree char *printable = text_printable(name);
    g_autofree char *brief = text_shorten(printable, explorer->layout.footer.width / 3);
    Pen pen = pen_in(scene, explorer->layout.footer);
    pen_write(&pen, STYLE_ACCENT, "Find, as in %s: ", brief);
    field_draw(&pen, STYLE_PLAIN, inspector->query->str);
}
