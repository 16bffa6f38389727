/* The keys of a challenge. One table drives what they do, the help and the footer, and a test holds
 * the man page against it. */
#pragma once

#include "challenge_game.h"

typedef struct {
    const char *label, *help;
    Key keys[5];
    void (*act)(Game *game, Key key);
    const char *footer_word;           /* NULL if not in the footer */
    bool (*applies)(const Game *game); /* NULL for always; else the key does nothing */
} ChallengeBinding;

/* Ends with an empty row. */
extern const ChallengeBinding challenge_key_table[];

static inline bool challenge_key_applies(const ChallengeBinding *binding, const Game *game)
{
    return !binding->applies || binding->applies(game);
}

void challenge_keys_dispatch(Game *game, Key key);
void challenge_mouse_dispatch(Game *game, Mouse mouse);
