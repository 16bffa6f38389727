/* The menus that change a run's method or its threshold. */
#pragma once

#include "choices.h"
#include "whatif.h"

typedef struct {
    Choices choices;
    Change changes[MOST_CHOICES];
} PlanMenu;

/* Free with g_free. */
PlanMenu *plan_menu_of_methods(const RepselState *state);
PlanMenu *plan_menu_of_thresholds(const RepselPlan *plan, double current);

/* False once the menu is done, whether or not it has changed the explorer's run. */
bool plan_menu_press(PlanMenu *menu, Explorer *explorer, Key key, Mouse mouse);

/* The nearest threshold on offer above or below this one; 0 if there is none. */
double plan_menu_next_threshold(double current, int direction);
