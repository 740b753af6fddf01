// What never moves: the obstacles, the dish wall and the edge of the water.
#pragma once

#include "physics/physics.h"

constexpr int TERRAIN_SQUARES = 64;
constexpr float TERRAIN_MARGIN = 7; // a body's radius, and the furthest that one tick can take it

typedef struct {
    u64 bits[PHYSICS_MAX_OBSTACLES / 64];
} RockSet;

// A coarse map of which obstacles lie within TERRAIN_MARGIN of each square.
typedef struct {
    float dish_radius;
    Disc rocks[PHYSICS_MAX_OBSTACLES];
    int rock_count;
    Vec2 origin;
    float squares_per_unit;
    RockSet squares[TERRAIN_SQUARES * TERRAIN_SQUARES];
    bool rocky[TERRAIN_SQUARES * TERRAIN_SQUARES]; // whether that set has any
} Terrain;

// Catches up with the caller's changes, which costs next to nothing when there are none.
void terrain_update(Terrain *terrain, const Physics *physics);

// Lists the bodies of `span` that could meet an obstacle in this tick, and returns how many.
[[nodiscard]] int terrain_find_near(const Terrain *terrain, const Bodies *bodies, Span span, int *found);

// The nearest place to `position` where a body is inside the wall and the edge of the water.
[[nodiscard]] Vec2 terrain_confine(const Terrain *terrain, Vec2 position, float radius);

// Where a body ends up that tries to go from `from` to `to`. It slides along what it meets, and passes
// through nothing, however far it goes and however hard it is wedged.
[[nodiscard]] Vec2 terrain_slide(const Terrain *terrain, Vec2 from, Vec2 to, float radius);

// Roughly what share of the surroundings, out to `reach`, is rock or lies beyond the wall.
[[nodiscard]] float terrain_solid_share(const Terrain *terrain, Vec2 point, float reach);
