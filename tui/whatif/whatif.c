/* The explorer's `earlier` holds the original and then each branch but the latest, which is on
 * show. A swap exchanges that with the original, so the first is always the other of the two. */
#include "whatif.h"

#include <math.h>
#include <string.h>

static const char *const labels[] = {"what-if", "original"};
static const char no_change[] = "Nothing has been changed. Press w to ask what if.";

bool whatif_exists(const Explorer *explorer)
{
    return explorer->earlier->len > 0;
}

const char *whatif_label(const Explorer *explorer)
{
    return whatif_exists(explorer) ? labels[explorer->swapped] : NULL;
}

Rival *whatif_rival(const Explorer *explorer)
{
    return rival_borrow(labels[!explorer->swapped], explorer->earlier->pdata[0]);
}

static void exchange(Explorer *explorer)
{
    Player *other = explorer->earlier->pdata[0];
    explorer->earlier->pdata[0] = explorer->player;
    explorer->player = other;
    explorer->swapped = !explorer->swapped;
    player_update(other);
}

/* Each keeps its own step, so that swapping shows a change and what it changed, but one result is
 * compared with the other. */
void whatif_swap(Explorer *explorer)
{
    if (!whatif_exists(explorer)) {
        explorer_notify(explorer, no_change);
        return;
    }
    Player *shown = explorer->player;
    shown->playing = false;
    exchange(explorer);
    if (shown->state->last->kind == REPSEL_FINISHED)
        player_go_to(explorer->player, STEP_LAST);
    if (explorer->rival && explorer->rival->borrowed) {
        rival_free(explorer->rival);
        explorer->rival = whatif_rival(explorer);
    }
}

/* Puts the latest branch on show, by itself. */
static void straighten(Explorer *explorer)
{
    g_clear_pointer(&explorer->rival, rival_free);
    if (explorer->swapped)
        exchange(explorer);
}

void whatif_undo(Explorer *explorer)
{
    if (!whatif_exists(explorer)) {
        explorer_notify(explorer, no_change);
        return;
    }
    straighten(explorer);
    player_free(explorer->player);
    explorer->player = g_ptr_array_steal_index(explorer->earlier, explorer->earlier->len - 1);
    player_hold(explorer->player, false);
    player_update(explorer->player);
}

/* Exact counts have a threshold of their own. */
double whatif_threshold(const Explorer *explorer)
{
    for (int step = player_step(explorer->player); step >= 0; step--) {
        const RepselEvent *event = explorer->player->log->pdata[step];
        if (isnan(event->programs))
            return event->plan.threshold;
    }
    return explorer->options.threshold;
}

static RepselOptions options_after(const Explorer *explorer, Change change)
{
    RepselOptions options = explorer->options;
    const char *method = change.method ? change.method : explorer->player->state->last->plan.method;
    if (!g_str_equal(method, "given")) {
        options.method = method;
        options.given = NULL;
    }
    options.threshold = change.threshold > 0 ? change.threshold : whatif_threshold(explorer);
    options.predict = true;
    return options;
}

static Player *branch_off(const Explorer *explorer, Change change, GError **error)
{
    const RepselState *state = explorer->player->state;
    g_autoptr(GArray) example = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_vals(example, &change.example, change.example >= 0);
    /* The example is in both lists, and only the one that changes something has an effect. */
    RepselFork fork = {(RepselEvent **)explorer->player->log->pdata,
                       state->n_events - (state->last->kind == REPSEL_FINISHED), example, example};
    RepselOptions options = options_after(explorer, change);
    return player_new_branch(explorer->task, &options, &fork, error);
}

/* The header names the file already, and the footer is short. */
static const char *cause_of(const GError *error, const RepselTask *task)
{
    g_autofree char *blame = g_strconcat(task->path, ": ", NULL);
    return error->message + (g_str_has_prefix(error->message, blame) ? strlen(blame) : 0);
}

void whatif_change(Explorer *explorer, Change change)
{
    enum { BLINK_MS = 150 }; /* a change that is ready by then appears in one drawing */
    /* A change that was typed ahead builds on the one before. */
    player_await_turn(explorer->player, -1);
    player_go_to(explorer->player, player_step(explorer->player));
    g_autoptr(GError) error = NULL;
    Player *branch = branch_off(explorer, change, &error);
    if (!branch) {
        explorer_notify(explorer, cause_of(error, explorer->task));
        return;
    }
    straighten(explorer);
    /* The original goes on. Only an undo can show the others again, so they wait for one. */
    player_hold(explorer->player, whatif_exists(explorer));
    g_ptr_array_add(explorer->earlier, explorer->player);
    explorer->player = branch;
    player_start(branch);
    player_await_turn(branch, BLINK_MS);
}
