#include "keys.h"

#include "whatif/inspector.h"
#include "whatif/whatif.h"

enum { LEAP = 10 };

static void play(Explorer *explorer, int)
{
    player_toggle(explorer->player);
}

static void step(Explorer *explorer, int direction)
{
    /* Keys typed ahead of a worker that has only just started must all count. */
    const Player *player = explorer->player;
    bool ahead = direction > 0 && player->wanted < STEP_LAST;
    player_go_to(explorer->player, (ahead ? player->wanted : player_step(player)) + direction);
}

static void leap(Explorer *explorer, int direction)
{
    step(explorer, LEAP * direction);
}

static void jump(Explorer *explorer, int direction)
{
    player_go_to(explorer->player, direction > 0 ? STEP_LAST : 0);
}

static void change_phase(Explorer *explorer, int direction)
{
    player_go_to_phase(explorer->player, direction);
}

static void change_speed(Explorer *explorer, int direction)
{
    player_change_speed(explorer->player, direction);
    g_autofree char *notice =
        g_strdup_printf("Speed: %d/s.", player_steps_a_second(explorer->player));
    explorer_notify(explorer, notice);
}

static void change_layer(Explorer *explorer, int direction)
{
    do
        explorer->layer = (explorer->layer + LAYERS + direction) % LAYERS;
    while (!explorer_offers(explorer, explorer->layer));
}

static void scroll_down(Explorer *explorer, int direction)
{
    for (Layer layer = 0; layer < LAYERS; layer++)
        scroll_nudge(&explorer->scrolls[layer], 0, direction);
}

static void scroll_across(Explorer *explorer, int direction)
{
    for (Layer layer = 0; layer < LAYERS; layer++)
        scroll_nudge(&explorer->scrolls[layer], direction, 0);
}

static bool has_picture(const Explorer *explorer)
{
    return view_of(explorer->task)->pictorial;
}

static void zoom(Explorer *explorer, int direction)
{
    if (has_picture(explorer))
        scroll_zoom(view_scroll(explorer->task, explorer->scrolls, LAYER_TARGET), direction);
    else
        explorer_notify(explorer, "Only pictures zoom.");
}

static bool is_scaled(const Explorer *explorer)
{
    return *explorer->scrolls[LAYER_TARGET].camera.caption.text;
}

static bool is_editable(const Explorer *explorer)
{
    return has_picture(explorer) && view_program(explorer->player->state);
}

static void edit(Explorer *explorer, int)
{
    Player *player = explorer->player;
    if (!is_editable(explorer)) {
        explorer_notify(explorer, has_picture(explorer)
                                      ? "There is no program yet. Press End for the result."
                                      : "Only a picture's program can be edited.");
        return;
    }
    player_go_to(player, player_step(player));
    g_autoptr(GError) error = NULL;
    explorer->editor = editor_new(explorer->task, view_program(player->state), &error);
    if (error)
        explorer_notify(explorer, error->message);
}

static void toggle_program(Explorer *explorer, int)
{
    Layer other =
        explorer->natural_layer == LAYER_PROGRAM ? LAYER_CANDIDATE : explorer->natural_layer;
    explorer->layer = explorer->layer == LAYER_PROGRAM ? other : LAYER_PROGRAM;
}

static void compare(Explorer *explorer, int)
{
    inspector_close(explorer);
    if (!explorer->rival && whatif_exists(explorer)) {
        explorer->rival = whatif_rival(explorer);
        return;
    }
    size_t index = explorer->rival ? explorer->rival->next : 0;
    g_clear_pointer(&explorer->rival, rival_free);
    explorer->rival =
        rival_new(explorer->task, &explorer->options, &explorer->player->state->last->plan, index);
}

static void inspect(Explorer *explorer, int)
{
    inspector_open(explorer, -1);
}

static void swap(Explorer *explorer, int)
{
    whatif_swap(explorer);
}

static void undo(Explorer *explorer, int)
{
    whatif_undo(explorer);
}

static void show_league(Explorer *explorer, int)
{
    if (!explorer->league)
        explorer->league = league_new(explorer->task, &explorer->options);
    explorer->showing_league = true;
}

static void export(Explorer *explorer, int)
{
    Player *player = explorer->player;
    player_go_to(player, player_step(player));
    explorer->exported = (ExportSubject){player->state, player->log, .options = &explorer->options};
    explorer->dialog = export_dialog_new(&explorer->exported);
}

static void save_run(Explorer *explorer, int direction)
{
    export(explorer, direction);
    save_prompt_prefer(explorer->dialog, "run");
}

static bool is_running(const Explorer *explorer)
{
    return explorer->player->worker && !player_ending(explorer->player);
}

static bool was_cut_short(const Explorer *explorer)
{
    const RepselEvent *ending = player_ending(explorer->player);
    return ending ? ending->status == REPSEL_CANCELLED : !explorer->player->worker;
}

static bool is_at_end(const Explorer *explorer)
{
    return player_is_at_end(explorer->player);
}

static bool has_steps_ahead(const Explorer *explorer)
{
    return !is_at_end(explorer);
}

/* Where there is an editor, the footer offers that instead. */
static bool has_only_code(const Explorer *explorer)
{
    return view_program(explorer->player->state) && !is_editable(explorer);
}

static void cancel(Explorer *explorer, int)
{
    if (!is_running(explorer)) {
        explorer_notify(explorer, "The run is over; there is nothing to cancel.");
        return;
    }
    worker_cancel(explorer->player->worker);
    player_go_to(explorer->player, STEP_LAST);
}

/* Esc backs out of whatever is going on: a comparison, a wait for the solver, or a view set by
 * hand. */
static void back_out(Explorer *explorer, int direction)
{
    if (explorer->rival)
        g_clear_pointer(&explorer->rival, rival_free);
    else if (player_is_waiting(explorer->player))
        cancel(explorer, direction);
    else if (explorer->parent)
        explorer->leave = LEAVE_BACK;
    explorer->layer = explorer->natural_layer;
    memset(explorer->scrolls, 0, sizeof explorer->scrolls);
}

static void restart(Explorer *explorer, int)
{
    explorer_restart(explorer);
}

static void paint(Explorer *explorer, int)
{
    explorer->painting = has_picture(explorer);
    if (explorer->painting)
        explorer->leave = LEAVE_BACK;
    else
        explorer_notify(explorer, "Only a picture can be painted.");
}

static void challenge(Explorer *explorer, int)
{
    explorer->challenging = true;
}

static void help(Explorer *explorer, int)
{
    explorer->showing_help = true;
}

static void quit(Explorer *explorer, int)
{
    explorer->leave = LEAVE_QUIT;
}

/* Until the end, the footer has no room for it. */
static bool invites_paint(const Explorer *explorer)
{
    return has_picture(explorer) && is_at_end(explorer);
}

/* It gives its place in the footer to cancelling, and to swapping. */
static bool invites_change(const Explorer *explorer)
{
    return !is_running(explorer) && !whatif_exists(explorer);
}

static bool has_parent(const Explorer *explorer)
{
    return explorer->parent;
}

const Binding key_table[] = {
    {"Space", "play or pause", {' '}, {}, play, "Space", "play", has_steps_ahead},
    {"Left Right",
     "step back or on (h l)",
     {PRESS_RIGHT, 'l'},
     {PRESS_LEFT, 'h'},
     step,
     "←→",
     "step",
     NULL},
    {"PgUp PgDn", "ten steps back or on", {PRESS_PAGE_DOWN}, {PRESS_PAGE_UP}, .act = leap},
    {"Home End",
     "start or result (g G)",
     {PRESS_END, 'G'},
     {PRESS_HOME, 'g'},
     jump,
     "End",
     "result",
     has_steps_ahead},
    {"[ ]", "previous or next phase", {']'}, {'['}, .act = change_phase},
    {"- +", "play slower or faster", {'+', '='}, {'-'}, .act = change_speed},
    {"Tab", "the next layer", {PRESS_TAB}, {PRESS_BACK_TAB}, .act = change_layer},
    {"Up Down", "scroll or pan (k j)", {PRESS_DOWN, 'j'}, {PRESS_UP, 'k'}, .act = scroll_down},
    {"< >", "the same, sideways", {'>', '.'}, {'<', ','}, .act = scroll_across},
    {"e", "export data or a figure", {'e'}, {}, export, "e", "export", NULL},
    {"s", "save the run to replay", {'s'}, .act = save_run},
    {"x", "cancel the solve", {'x'}, {}, cancel, "x", "cancel", is_running},
    {"r", "run again from the start", {'r'}, {}, restart, "r", "run again", was_cut_short},
    {"z Z", "zoom in or out", {'z'}, {'Z'}, zoom, "z", "zoom", is_scaled},
    {"w", "what if: inspect, change", {'w'}, {}, inspect, "w", "what if", invites_change},
    {"o", "original or what-if", {'o'}, {}, swap, "o", "swap", whatif_exists},
    {"u", "undo the last change", {'u'}, .act = undo},
    {"p", "show or hide the program", {'p'}, {}, toggle_program, "p", "code", has_only_code},
    {"Enter", "edit the drawing (i)", {PRESS_ENTER, 'i'}, {}, edit, "Enter", "edit", is_editable},
    {"c", "compare with next method", {'c'}, {}, compare, "c", "compare", NULL},
    {"t", "a table of all methods", {'t'}, .act = show_league},
    {"d", "paint, then solve again", {'d'}, {}, paint, "d", "paint", invites_paint},
    {"y", "your turn: a challenge", {'y'}, .act = challenge},
    {"Esc", "back out, or stop waiting", {PRESS_ESCAPE}, {}, back_out, "Esc", "back", has_parent},
    {"Ctrl-L", "redraw the screen", {}, .act = NULL},
    {"?", "this help", {'?'}, {}, help, "?", "help", NULL},
    {"q", "quit", {'q'}, {}, quit, "q", "quit", NULL},
    {},
};

static bool among(const Key *keys, Key key)
{
    while (*keys && *keys != key)
        keys++;
    return *keys;
}

bool keys_dispatch_in(const Binding *table, Explorer *explorer, Key key)
{
    for (const Binding *binding = table; binding->label; binding++) {
        int direction = among(binding->forwards, key) - among(binding->backwards, key);
        if (direction && binding->act) {
            binding->act(explorer, direction);
            return true;
        }
    }
    return false;
}

void keys_dispatch(Explorer *explorer, Key key)
{
    keys_dispatch_in(key_table, explorer, key);
}
