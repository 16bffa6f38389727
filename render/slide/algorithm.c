#include "algorithm.h"

#include <math.h>

#define ON(kind) (1U << REPSEL_##kind)

typedef struct {
    const char *text;
    unsigned events; /* the kinds that light it */
} Statement;

typedef struct {
    const char *title;
    Statement statements[9];
} Listing;

static const Listing counting = {
    "Algorithm 1: counting",
    {{"subset = nothing", ON(STARTED)},
     {"repeat:", 0},
     {"  find the example that", ON(PICKED)},
     {"    leaves fewest programs", ON(PICKED)},
     {"  if it removes none: stop", ON(CANDIDATE) | ON(PROVED) | ON(FINISHED)},
     {"  add it to the subset", ON(PICKED)}},
};

static const Listing cegis = {
    "Algorithm 2: CEGIS",
    {{"subset = nothing", ON(STARTED)},
     {"repeat:", 0},
     {"  solve for the subset", ON(CANDIDATE) | ON(STALLED)},
     {"  test on every example", ON(CANDIDATE)},
     {"  if none is wrong: stop", ON(FINISHED)},
     {"  add one that is wrong", ON(COUNTEREXAMPLE)}},
};

static const Listing network = {
    "Algorithm 3: the network",
    {{"subset = nothing", ON(STARTED)},
     {"until all are probable:", 0},
     {"  predict every example", ON(PICKED)},
     {"  add the least probable", ON(PICKED)},
     {"repeat:", 0},
     {"  solve for the subset", ON(CANDIDATE) | ON(STALLED)},
     {"  if none is wrong: stop", ON(FINISHED)},
     {"  add one that is wrong", ON(COUNTEREXAMPLE)}},
};

static const Listing committee = {
    "Algorithm 3: the committee",
    {{"draw a committee", ON(STARTED) | ON(CONVENED)},
     {"until it is unanimous:", 0},
     {"  add the least voted for", ON(PICKED)},
     {"  replace those ruled out", ON(PICKED)},
     {"repeat:", 0},
     {"  solve for the subset", ON(CANDIDATE) | ON(STALLED)},
     {"  if none is wrong: stop", ON(FINISHED)},
     {"  add one that is wrong", ON(COUNTEREXAMPLE)}},
};

static const Listing head_start = {
    "CEGIS with a head start",
    {{"subset = the method's picks", ON(STARTED) | ON(PICKED)},
     {"repeat:", 0},
     {"  solve for the subset", ON(CANDIDATE) | ON(STALLED)},
     {"  if none is wrong: stop", ON(FINISHED)},
     {"  add one that is wrong", ON(COUNTEREXAMPLE)}},
};

static const Listing *listing_for(const RepselEvent *event)
{
    if (!isnan(event->programs))
        return &counting;
    if (g_str_equal(event->plan.method, "cegis"))
        return &cegis;
    if (g_str_equal(event->plan.method, "committee"))
        return &committee;
    return g_str_equal(event->plan.method, "nn") ? &network : &head_start;
}

void algorithm_draw(Scene *scene, Box box, const Exhibit *exhibit)
{
    const RepselEvent *event = exhibit->moment.state->last;
    const Listing *listing = listing_for(event);
    Pen pen = pen_in(scene, scene_pane(scene, box, listing->title));
    bool solved = event->kind == REPSEL_CANDIDATE && event->n_wrong == 0;
    unsigned happened = 1U << event->kind | (solved ? ON(FINISHED) : 0);
    for (const Statement *statement = listing->statements; statement->text; statement++) {
        bool lit = statement->events & happened;
        pen_write(&pen, STYLE_ACCENT, "%s", lit ? "►" : " ");
        pen_write(&pen, lit ? STYLE_CURRENT : STYLE_PLAIN, " %-*s", MAX(pen_room(&pen) - 1, 0),
                  statement->text);
        pen_next_line(&pen);
    }
}
