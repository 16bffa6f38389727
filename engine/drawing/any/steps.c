#include "drawing/any/steps.h"

#include "drawing/picture.h"

enum { LOOKS = 256, MOST_POPULAR = 16, MOST_VOTES = 1 << 20 };
enum { MOST_CORNERS_TRIED = 96, MOST_OWN_STEPS = 14, POPULAR_TRIED = 8 };

/* A step's place in a table twice as wide as the picture. */
static int place_of(const Ink *ink, Point step)
{
    return (2 * step.at[Y] + 1) * ink->picture->width + step.at[X];
}

static Point step_at(const Ink *ink, int place)
{
    int width = ink->picture->width;
    return (Point){{place % (2 * width) - width, place / (2 * width)}};
}

/* Each corner votes for the steps to the last few before it that look the same. */
static void vote(const Ink *ink, int *votes)
{
    int area = picture_area(ink->picture), n_corners = 1, latest[LOOKS] = {};
    for (int pixel = 0; pixel < area; pixel++)
        n_corners += ink_is_corner(ink, pixel);
    g_autofree int *previous = g_new(int, area); /* this and `latest` count pixels from 1 */
    for (int pixel = 0; pixel < area; pixel++) {
        if (!ink_is_corner(ink, pixel))
            continue;
        int other = previous[pixel] = latest[ink->looks[pixel]];
        for (int k = 0; other && k <= MOST_VOTES / n_corners; k++, other = previous[other - 1])
            votes[place_of(ink,
                           point_moved(ink_point(ink, pixel), ink_point(ink, other - 1), -1))]++;
        latest[ink->looks[pixel]] = pixel + 1;
    }
}

GArray *steps_popular(const Ink *ink)
{
    int places = 2 * picture_area(ink->picture);
    g_autofree int *votes = g_new0(int, places);
    vote(ink, votes);
    GArray *popular = g_array_new(FALSE, FALSE, sizeof(Point));
    while (popular->len < MOST_POPULAR) {
        int best = 0;
        for (int place = 0, most = 0; place < places; place++)
            if (votes[place] > most) {
                most = votes[place];
                best = place;
            }
        if (!votes[best])
            break;
        votes[best] = 0;
        Point step = step_at(ink, best);
        g_array_append_val(popular, step);
    }
    return popular;
}

static void add_step(Steps *steps, Point step)
{
    step = step_normalize(step);
    for (int k = 0; k < steps->count; k++)
        if (steps->steps[k].at[X] == step.at[X] && steps->steps[k].at[Y] == step.at[Y])
            return;
    steps->steps[steps->count++] = step;
}

/* Returns whether the other pixel is bare and looks like the contest's. */
static bool add_step_to(Steps *steps, const Contest *contest, int other)
{
    Ink *ink = contest->ink;
    ink->work++;
    if (other == contest->pixel || ink->looks[other] != ink->looks[contest->pixel] ||
        !bare_has(cover_bare(contest->cover), ink_point(ink, other)))
        return false;
    add_step(steps, point_moved(ink_point(ink, other), ink_point(ink, contest->pixel), -1));
    return true;
}

/* Pictures made by people mostly repeat along rows and columns. */
static void add_steps_along(Steps *steps, const Contest *contest, Point direction)
{
    Point point = ink_point(contest->ink, contest->pixel);
    for (int k = 1, found = 0; found < 2; k++) {
        int other = ink_pixel(contest->ink, point_moved(point, direction, k));
        if (other < 0)
            return;
        found += add_step_to(steps, contest, other);
    }
}

Steps steps_from_pixel(const Contest *contest, const GArray *popular)
{
    static const Point directions[] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    Steps steps = {};
    for (size_t d = 0; d < G_N_ELEMENTS(directions); d++)
        add_steps_along(&steps, contest, directions[d]);
    const GArray *corners = cover_corners(contest->cover);
    guint start = roll(contest->random, (int)corners->len);
    for (guint k = 0; k < MIN(corners->len, MOST_CORNERS_TRIED) && steps.count < MOST_OWN_STEPS;
         k++)
        add_step_to(&steps, contest, g_array_index(corners, int, (start + k) % corners->len));
    for (guint k = 0; k < popular->len; k++)
        if (k < POPULAR_TRIED / 2 || roll(contest->random, MOST_POPULAR) < POPULAR_TRIED / 2)
            add_step(&steps, g_array_index(popular, Point, k));
    return steps;
}
