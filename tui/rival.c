#include "rival.h"

static bool is_the_plan(const RepselContender *contender, const RepselPlan *plan)
{
    return g_str_equal(contender->method, plan->method) && contender->fraction == 0 &&
           (!contender->counterexample ||
            g_str_equal(contender->counterexample, plan->counterexample));
}

Rival *rival_new(const RepselTask *task, const RepselOptions *options, const RepselPlan *plan,
                 size_t index)
{
    for (const RepselContender *contender; (contender = repsel_contender_at(task, index));
         index++) {
        RepselOptions own = repsel_contender_options(contender, options);
        Player *player = is_the_plan(contender, plan) ? NULL : player_new(task, &own, NULL);
        if (!player)
            continue;
        player_start(player);
        Rival *rival = g_new(Rival, 1);
        *rival = (Rival){index + 1, contender->label, player, false};
        return rival;
    }
    return NULL;
}

Rival *rival_borrow(const char *label, Player *player)
{
    Rival *rival = g_new(Rival, 1);
    *rival = (Rival){0, label, player, true};
    return rival;
}

void rival_free(Rival *rival)
{
    if (!rival->borrowed)
        player_free(rival->player);
    g_free(rival);
}

void rival_follow(Rival *rival, int step)
{
    player_update(rival->player);
    player_go_to(rival->player, step);
}
