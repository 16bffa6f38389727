#include "drawing/any/paper.h"

#include "drawing/picture.h"
#include "drawing/synthesizer.h"

enum { CONFLICTS = 1000 };

static GArray *motifs_of(const RepselGroup *group)
{
    GArray *motifs = g_array_new(FALSE, FALSE, sizeof(Motif));
    for (int s = 0; s < group->n_shapes; s++) {
        Shape shape = group->shapes[s];
        if (shape.kind == REPSEL_SQUARE) {
            int x = shape.from[X], y = shape.from[Y], r = shape.radius;
            shape = (Shape){REPSEL_RECT, .from = {x - r, y - r}, .to = {x + r, y + r}};
        }
        Motif motif = {shape_moved(shape, (Point){{group->origin[X], group->origin[Y]}}, 1),
                       {{group->loops[LOOP_I], group->loops[LOOP_J]}}};
        if (motif_area(&motif))
            g_array_append_val(motifs, motif);
    }
    return motifs;
}

GArray *paper_motifs(const RepselPicture *picture, int cost, guint64 seed, const Budget *budget)
{
    int dearest = paper_space.squares + paper_space.elbows + LOOPS;
    if (cost <= dearest || cost > 2 * dearest ||
        MAX(picture->width, picture->height) > paper_space.canvas || budget_must_stop(budget))
        return NULL;
    RepselOptions options = {.seed = seed};
    Synthesizer *solver = drawing_synthesizer_new(picture, &paper_space, &options, NULL);
    if (!solver)
        return NULL;
    for (int pixel = 0; pixel < picture_area(picture); pixel++)
        solver->constrain(solver, pixel);
    Budget brief = {CONFLICTS, budget->deadline, budget->cancelled};
    void *program = NULL;
    Answer answer = solver->solve(solver, &brief, &program, NULL);
    solver->free(solver);
    g_autoptr(RepselDrawing) drawing = program;
    return answer == ANSWER_FOUND ? motifs_of(drawing->groups) : NULL;
}
