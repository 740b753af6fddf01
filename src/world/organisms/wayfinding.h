// The way round rock, for a body of some width.
#pragma once

#include "base/arena.h"
#include "physics/physics.h"

typedef struct {
    Vec2 from, to;
    float girth; // half the body's width
} Journey;

// How far a place is from the nearest rock or the wall. Inside either it is negative.
[[nodiscard]] float wayfinding_clearance(const Physics *physics, Vec2 place);

// Whether the body can swim straight there. Rock that it lies against at either end does not count.
[[nodiscard]] bool wayfinding_is_clear(const Physics *physics, Journey journey);

typedef struct {
    Vec2 next;   // the furthest place on the way that it can swim straight to
    bool closed; // no way is wide enough, and this one only comes as near as it can
} Waypoint;

[[nodiscard]] Waypoint wayfinding_find(Arena scratch, const Physics *physics, Journey journey);
