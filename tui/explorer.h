/* Everything that the explorer knows, and the loop that connects it to the terminal. */
#pragma once

#include "editor/editor.h"
#include "export_dialog.h"
#include "frame.h"
#include "league.h"
#include "player.h"
#include "rival.h"
#include "screen.h"

typedef struct Inspector Inspector;

typedef struct {
    const RepselTask *task;
    RepselOptions options;
    Player *player;     /* of the run on show */
    GPtrArray *earlier; /* the Players that it has branched from, as whatif.c keeps them */
    bool swapped;       /* the original is on show, and not the latest what-if */
    Rival *rival;       /* shown beside the run; or NULL */
    League *league;     /* made when first shown */

    Layout layout;
    Layer layer;         /* on show in the main pane */
    Layer natural_layer; /* when this changes, the main pane follows it */
    Scroll scrolls[LAYERS];
    bool showing_help, showing_league;
    SavePrompt *dialog;     /* or NULL */
    ExportSubject exported; /* by the dialog */
    Inspector *inspector;   /* or NULL */
    Editor *editor;         /* takes the screen and the keys; or NULL */
    char *notice;           /* stands in for the footer until the next key */
    const char *parent;     /* what Esc leads back to, such as "menu"; or NULL */
    bool challenging;       /* the key asks for the challenge's screen */
    Leave leave;
    bool painting; /* what the user goes back for */
} Explorer;

Explorer *explorer_new(const RepselTask *task, const RepselOptions *options, GError **error);
/* Replays the log, and calls no solver until the user asks for a run. */
Explorer *explorer_new_recorded(const RepselTask *task, const RepselOptions *options,
                                const GPtrArray *log);
/* Takes over the player, whose run has these options. */
Explorer *explorer_new_for(Player *player, const RepselOptions *options);
void explorer_free(Explorer *explorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explorer, explorer_free)

/* Its player must have been started. */
Leave explorer_run(Explorer *explorer, Terminal *terminal);

/* Whether Tab stops at the layer. */
bool explorer_offers(const Explorer *explorer, Layer layer);
/* Throws the run and its what-ifs away, and starts it again. */
void explorer_restart(Explorer *explorer);
void explorer_notify(Explorer *explorer, const char *notice);
