/* A challenge in play, and the moves that its player can make. */
#pragma once

#include "challenge_par.h"
#include "challenge_referee.h"
#include "save_prompt.h"
#include "screen.h"
#include "scroll.h"

typedef struct {
    Match match;
    RepselOptions options;
    Scout *scout;
    Referee *referee; /* NULL until play begins */
    GArray *picks;    /* of ints, as is the next */
    GArray *moves;    /* each example that was picked or dropped */
    bool compared;    /* the player has seen a rival's subset */

    Scroll board, beside;
    bool showing_help;
    SavePrompt *dialog; /* or NULL */
    char *notice;       /* stands in for the narration until the next key */
    Leave leave;
} Game;

Game *game_new(const RepselTask *task, const RepselOptions *options);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Takes in what the other threads have done. */
Alarm game_update(Game *game);
void game_notify(Game *game, const char *format, ...) G_GNUC_PRINTF(2, 3);

void game_point(Game *game, int example);
/* Picks the example under the pointer, or drops it. */
void game_toggle(Game *game);
void game_undo(Game *game);
void game_hint(Game *game);
