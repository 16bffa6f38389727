#include "plan_menu.h"

#include "belief.h"

static const struct {
    const char *name, *remark;
} methods[] = {
    {"nn", "what surprises the network most"},
    {"count", "what the fewest programs agree with"},
    {"committee", "what gets the fewest votes"},
    {"h1", "what a hand-written rule takes"},
    {"hasse", "the Hasse diagram"},
    {"random", "a share of the examples, unseen"},
    {"cegis", "no more picks; only counterexamples"},
    {"full", "every example"},
};

static const struct {
    double value;
    const char *remark;
} thresholds[] = {
    {0.3, "few picks; the solver finds the rest"},
    {0.5, "until every guess is right"},
    {0.7, ""},
    {0.8, ""},
    {0.9, ""},
    {0.95, ""},
    {0.99, ""},
    {0.998, ""},
    {1, "until nothing is left in doubt"},
};

static void offer(PlanMenu *menu, const char *label, const char *remark, Change change)
{
    Choices *choices = &menu->choices;
    g_strlcpy(choices->labels[choices->count].text, label, sizeof(Phrase));
    choices->remarks[choices->count] = remark;
    menu->changes[choices->count++] = change;
}

static bool suits(const RepselTask *task, const char *method)
{
    const RepselContender *contender;
    for (size_t k = 0; (contender = repsel_contender_at(task, k)); k++)
        if (g_str_equal(contender->method, method))
            return true;
    return false;
}

PlanMenu *plan_menu_of_methods(const RepselState *state)
{
    PlanMenu *menu = g_new0(PlanMenu, 1);
    menu->choices.title = "From this step on, pick";
    for (size_t k = 0; k < G_N_ELEMENTS(methods); k++) {
        const char *name = methods[k].name;
        if (!suits(state->task, name))
            continue;
        if (g_str_equal(name, state->last->plan.method))
            menu->choices.selected = menu->choices.count;
        offer(menu, name, methods[k].remark, (Change){-1, name, 0});
    }
    return menu;
}

PlanMenu *plan_menu_of_thresholds(const RepselPlan *plan, double current)
{
    PlanMenu *menu = g_new0(PlanMenu, 1);
    menu->choices.title = "From this step on, pick until all get";
    for (size_t k = 0; k < G_N_ELEMENTS(thresholds); k++) {
        double value = thresholds[k].value;
        if (value <= current)
            menu->choices.selected = menu->choices.count;
        g_autofree char *label = g_strdup_printf("%g%%", 100 * value);
        offer(menu, label, thresholds[k].remark, (Change){-1, belief_method(plan), value});
    }
    return menu;
}

double plan_menu_next_threshold(double current, int direction)
{
    int count = G_N_ELEMENTS(thresholds);
    for (int k = 0; k < count; k++) {
        double value = thresholds[direction > 0 ? k : count - 1 - k].value;
        if (direction * (value - current) > 0)
            return value;
    }
    return 0;
}

bool plan_menu_press(PlanMenu *menu, Explorer *explorer, Key key, Mouse mouse)
{
    Choices *choices = &menu->choices;
    int chosen = key == PRESS_ENTER || key == ' ' ? choices->selected : -1;
    int move = (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k');
    if (key == PRESS_MOUSE) {
        chosen = mouse_choice(mouse);
        move = mouse_wheel(mouse);
    }
    choices->selected = CLAMP(choices->selected + move, 0, choices->count - 1);
    if (chosen >= 0)
        whatif_change(explorer, menu->changes[chosen]);
    return chosen < 0 && key != PRESS_ESCAPE && key != 'q';
}
