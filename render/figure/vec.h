#pragma once

#include <math.h>

#include "scene.h"

/* `a`, and `times` of `b`. */
static inline Vec vec_add(Vec a, double times, Vec b)
{
    return (Vec){a.x + times * b.x, a.y + times * b.y};
}

static inline double vec_distance(Vec a, Vec b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static inline Vec vec_polar(double length, double angle)
{
    return (Vec){length * cos(angle), length * sin(angle)};
}

static inline Vec vec_between(Vec from, Vec to, double share)
{
    return vec_add(from, share, vec_add(to, -1, from));
}

static inline double vec_bearing(Vec from, Vec to)
{
    return atan2(to.y - from.y, to.x - from.x);
}
