#include "challenge_game.h"

#include "challenge/challenge_words.h"
#include "view.h"

static constexpr double default_timeout = 10;
static constexpr gint64 clock_tick = G_USEC_PER_SEC / 20;

Game *game_new(const RepselTask *task, const RepselOptions *options)
{
    Game *game = g_new(Game, 1);
    *game = (Game){.match = {.task = task, .record = G_MAXINT},
                   .options = *options,
                   .picks = g_array_new(FALSE, FALSE, sizeof(int)),
                   .moves = g_array_new(FALSE, FALSE, sizeof(int))};
    game->options.timeout = options->timeout > 0 ? options->timeout : default_timeout;
    game->scout = scout_new(task, &game->options);
    game_point(game, 0);
    return game;
}

void game_free(Game *game)
{
    g_clear_pointer(&game->dialog, save_prompt_free);
    g_clear_pointer(&game->referee, referee_free);
    g_clear_pointer(&game->match.yours, repsel_state_free);
    scout_free(game->scout);
    g_array_unref(game->picks);
    g_array_unref(game->moves);
    g_free(game->notice);
    g_free(game);
}

static void submit(Game *game)
{
    Match *match = &game->match;
    g_clear_pointer(&match->yours, repsel_state_free);
    match->yours = state_of_examples(match->task, match->par.space, game->picks);
    referee_submit(game->referee, game->picks);
}

Alarm game_update(Game *game)
{
    Match *match = &game->match;
    match->par = scout_report(game->scout);
    if (match->par.space && !game->referee) {
        game->options.space = match->par.space;
        game->referee = referee_new(match->task, &game->options, &match->ruling);
        submit(game);
    }
    int fd = game->referee ? referee_update(game->referee) : -1;
    if (match->ruling.kind == RULING_PROVED && match->yours->n_subset < match->record) {
        match->record = match->yours->n_subset;
        match->peeked = game->compared;
    }
    return (Alarm){fd, match->par.stage < PAR_SETTLED ? g_get_monotonic_time() + clock_tick : 0};
}

void game_notify(Game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(game->notice);
    game->notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

/* A picture's witness and a rival's list show the same examples, so they point too. */
void game_point(Game *game, int example)
{
    scroll_point(&game->board, example);
    bool alike = game->match.rival || view_of(game->match.task)->pictorial;
    scroll_point(&game->beside, alike ? example : -1);
}

static void flip(Game *game, int example)
{
    int position = game->match.yours->position[example];
    if (position >= 0)
        g_array_remove_index(game->picks, position);
    else
        g_array_append_val(game->picks, example);
    game_point(game, example);
    submit(game);
}

void game_toggle(Game *game)
{
    g_array_append_val(game->moves, game->board.pointer);
    flip(game, game->board.pointer);
}

void game_undo(Game *game)
{
    if (game->moves->len == 0) {
        game_notify(game, "There is nothing to undo.");
        return;
    }
    flip(game, g_array_index(game->moves, int, game->moves->len - 1));
    g_array_set_size(game->moves, game->moves->len - 1);
}

static void give_hint(Game *game, int example, const char *remark)
{
    g_autofree char *fact = challenge_fact(game->match.task, example);
    game_point(game, example);
    game_notify(game, "Hint %d: %s. %s", ++game->match.n_hints, fact, remark);
}

/* Every representative subset holds one of a witness's mistakes. */
static int best_mistake(const Match *match)
{
    const RepselEvent *witness = match_witness(match);
    for (int k = 0; match->par.best && k < witness->n_wrong; k++)
        if (match->par.best->position[witness->wrong[k]] >= 0)
            return witness->wrong[k];
    return witness->wrong[0];
}

/* A pick that a smaller subset does without; -1 if none is known. */
static int stray_pick(const Match *match)
{
    const RepselState *best = match->par.best, *yours = match->yours;
    for (int k = 0; best && best->n_subset < yours->n_subset && k < yours->n_subset; k++)
        if (best->position[yours->subset[k].example] < 0)
            return yours->subset[k].example;
    return -1;
}

void game_hint(Game *game)
{
    const Match *match = &game->match;
    const Ruling *ruling = &match->ruling;
    if (ruling->kind == RULING_REFUTED)
        give_hint(game, best_mistake(match), "The witness gets that wrong. Space picks it.");
    else if (ruling->irreducible == REPSEL_NO)
        give_hint(game, ruling->spare, "Your other picks imply that. Space drops it.");
    else if (ruling->irreducible == REPSEL_UNPROVED)
        game_notify(game, "There is no hint until a check has given its answer.");
    else if (stray_pick(match) >= 0)
        give_hint(game, stray_pick(match),
                  "A smaller subset does without that. Space drops it; then pick another.");
    else
        game_notify(game, "There is no hint left to give.");
}
