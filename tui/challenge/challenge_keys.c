#include "challenge_keys.h"

#include "challenge/challenge_board.h"

static bool in_play(const Game *game)
{
    return game->referee;
}

static bool has_witness(const Game *game)
{
    return match_witness(&game->match);
}

static bool has_picks(const Game *game)
{
    return game->picks->len > 0;
}

static void move(Game *game, Key key)
{
    int across = (key == PRESS_RIGHT) - (key == PRESS_LEFT);
    int down = (key == PRESS_DOWN) - (key == PRESS_UP);
    game_point(game, challenge_board_beside(game->match.task, &game->board, across, down));
}

static void toggle(Game *game, Key)
{
    game_toggle(game);
}

static void next_mistake(Game *game, Key)
{
    const RepselEvent *witness = match_witness(&game->match);
    int k = 0;
    while (k < witness->n_wrong && witness->wrong[k] <= game->board.pointer)
        k++;
    game_point(game, witness->wrong[k % witness->n_wrong]);
}

static void undo(Game *game, Key)
{
    game_undo(game);
}

static void hint(Game *game, Key)
{
    game_hint(game);
}

static void show_rival(Game *game, ShownRival rival)
{
    game->match.rival = rival;
    game->compared |= rival != RIVAL_NONE;
    game_point(game, game->board.pointer);
}

static void toggle_code(Game *game, Key)
{
    game->match.showing_code = game->match.rival || !game->match.showing_code;
    show_rival(game, RIVAL_NONE);
}

static void scroll_witness(Game *game, Key key)
{
    scroll_nudge(&game->beside, (key == '>') - (key == '<'),
                 (key == PRESS_PAGE_DOWN) - (key == PRESS_PAGE_UP));
}

static void compare(Game *game, Key)
{
    const Match *match = &game->match;
    if (match->rival < RIVAL_NETWORK && match->par.network)
        show_rival(game, RIVAL_NETWORK);
    else if (match->rival < RIVAL_BEST && match->par.best)
        show_rival(game, RIVAL_BEST);
    else if (match->rival)
        show_rival(game, RIVAL_NONE);
    else
        game_notify(game, "There is no other subset to show yet.");
}

static const RepselFormat *subset_format(const RepselTask *task, int index)
{
    const RepselFormat *format;
    for (size_t k = 0; (format = repsel_format_at(task, k)); k++)
        if (format->kind == REPSEL_EXPORT_RESULT && index-- == 0)
            break;
    return format;
}

static GBytes *export_subset(const void *subject, int index, GError **error)
{
    const RepselState *state = subject;
    return repsel_export(state, subset_format(state->task, index), error);
}

static void export(Game *game, Key)
{
    const RepselTask *task = game->match.task;
    game->dialog =
        save_prompt_new_for("Export your subset", task, export_subset, game->match.yours);
    const RepselFormat *format;
    for (int k = 0; (format = subset_format(task, k)); k++)
        save_prompt_offer(game->dialog,
                          (SaveFormat){format->title, "subset", .extension = format->extension});
}

static void back_out(Game *game, Key)
{
    if (game->match.rival)
        show_rival(game, RIVAL_NONE);
    else
        game->leave = LEAVE_BACK;
}

static void help(Game *game, Key)
{
    game->showing_help = true;
}

static void quit(Game *game, Key)
{
    game->leave = LEAVE_QUIT;
}

const ChallengeBinding challenge_key_table[] = {
    {"Arrows",
     "move the pointer",
     {PRESS_LEFT, PRESS_RIGHT, PRESS_UP, PRESS_DOWN},
     move,
     NULL,
     in_play},
    {"Space", "pick or drop (Enter, or a click)", {' ', PRESS_ENTER}, toggle, "pick", in_play},
    {"Tab", "go to the witness's next mistake", {PRESS_TAB}, next_mistake, "mistake", has_witness},
    {"u", "undo", {'u'}, undo, "undo", in_play},
    {"h", "a hint, which is counted", {'h'}, hint, "hint", in_play},
    {"c", "see the predictor's subset, then the best", {'c'}, compare, "compare", in_play},
    {"e", "export your subset", {'e'}, export, "export", has_picks},
    {"p", "show or hide the witness's code", {'p'}, toggle_code, "code", has_witness},
    {"PgUp PgDn",
     "scroll the witness (< > sideways)",
     {PRESS_PAGE_UP, PRESS_PAGE_DOWN, '<', '>'},
     scroll_witness,
     NULL,
     in_play},
    {"Esc", "go back", {PRESS_ESCAPE}, back_out, "back", NULL},
    {"?", "this help", {'?'}, help, "help", NULL},
    {"q", "quit", {'q'}, quit, "quit", NULL},
    {},
};

void challenge_keys_dispatch(Game *game, Key key)
{
    for (const ChallengeBinding *binding = challenge_key_table; binding->label; binding++)
        for (const Key *bound = binding->keys; *bound; bound++)
            if (*bound == key && challenge_key_applies(binding, game))
                binding->act(game, key);
}

/* A cell may hold two pixels, and the right button takes the lower. */
void challenge_mouse_dispatch(Game *game, Mouse mouse)
{
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        challenge_keys_dispatch(game, mouse.action == MOUSE_WHEEL_UP ? PRESS_UP : PRESS_DOWN);
    } else if (mouse.action != MOUSE_DRAG && mouse.spot.kind == SPOT_EXAMPLE) {
        game_point(game, mouse.action == MOUSE_LEFT ? mouse.spot.value : mouse.spot.twin);
        game_toggle(game);
    }
}
