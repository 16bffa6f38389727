/* The items of an ordering lined up, as each of its views needs them. */
#pragma once

#include "graph/graph.h"
#include "repsel.h"

typedef struct {
    const RepselTask *task;
    const RepselOrdering *ordering;
    int *item_at, *place_of; /* each undoes the other */
    int *layers;             /* by place */
    int longest_name;        /* in columns */
} Lineup;

/* In the layers of the Hasse diagram, lowest first. This depends on the task alone. */
Lineup *lineup_by_layer(const RepselTask *task);
/* In the order that a program gives, each in a layer of its own. */
Lineup *lineup_by_program(const RepselTask *task, const RepselEvent *program);
void lineup_free(Lineup *lineup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lineup, lineup_free)

const char *lineup_name(const Lineup *lineup, int place);

/* From the place of the item that the example puts lower, to the place of the other. */
Edge lineup_edge(const Lineup *lineup, int example, EdgeKind kind);

void lineup_draw(Scene *scene, Box box, Scroll *scroll, const Lineup *lineup, GArray *edges,
                 Edge focus);
