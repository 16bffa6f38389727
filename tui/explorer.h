/* Everything that the explorer knows, and the loop that connects it to the terminal. */
#pragma once

#include "editor.h"
#include "export_dialog.h"
#include "frame.h"
#include "league.h"
#include "player.h"
#include "rival.h"
#include "terminal.h"
#include "worker.h"

typedef struct {
    const RepselTask *task;
    RepselOptions options;
    Worker *worker;
    Player *player;
    Rival *rival;     /* shown beside the run; or NULL */
    League *league;   /* made when first shown */
    gint64 last_news; /* when the worker last sent an event */

    Terminal *terminal;
    Layout layout;
    Layer layer;         /* on show in the main pane */
    Layer natural_layer; /* when this changes, the main pane follows it */
    Scroll scrolls[LAYERS];
    bool showing_help, showing_league;
    SavePrompt *dialog;      /* or NULL */
    Editor *editor;          /* takes the screen and the keys; or NULL */
    char *notice;            /* stands in for the footer until the next key */
    bool quitting, painting; /* what the user leaves for */
} Explorer;

Explorer *explorer_new(const RepselTask *task, const RepselOptions *options, GError **error);
void explorer_free(Explorer *explorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explorer, explorer_free)

/* Sets the run going. Call it once, before explorer_run. */
void explorer_start(Explorer *explorer);
/* Returns when the user leaves, the terminal goes away, or `interrupted` is set. */
void explorer_run(Explorer *explorer, Terminal *terminal, const atomic_bool *interrupted);

/* Whether Tab stops at the layer. */
bool explorer_offers(const Explorer *explorer, Layer layer);
/* Throws the run away and starts it again. */
void explorer_restart(Explorer *explorer);
void explorer_notify(Explorer *explorer, const char *notice);
