// What never moves: the obstacles, the dish wall and the edge of the water.
#pragma once

#include "physics/physics.h"

constexpr int SOLIDS_SQUARES = 64;
constexpr float SOLIDS_MARGIN = 7; // a body's radius, and the furthest that one tick can take it

typedef struct {
    u8 count; // more than fit means that any of them may be near
    u8 rocks[31];
} RockList;

// A coarse map of which obstacles lie within SOLIDS_MARGIN of each square.
typedef struct {
    float dish_radius;
    Disc rocks[PHYSICS_MAX_OBSTACLES];
    int rock_count;
    Vec2 origin;
    float squares_per_unit;
    RockList squares[SOLIDS_SQUARES * SOLIDS_SQUARES];
    u64 rocky_columns[SOLIDS_SQUARES]; // for each row, a bit for each square that has any
    u8 every_rock[PHYSICS_MAX_OBSTACLES];
} Solids;

// Catches up with the caller's changes, which costs next to nothing when there are none.
void solids_update(Solids *solids, const Physics *physics);

// Lists the bodies of `span` that are in a square with an obstacle near it, and returns how many.
[[nodiscard]] int solids_find_rocky(const Solids *solids, const Bodies *bodies, Span span, int *found);

// A body near rock, for the length of one tick.
typedef struct {
    int body;
    int rock;   // the nearest
    float room; // how far the body can go from where the tick began before it meets any other, or the wall
    Vec2 clear; // where it last was, outside them all
} Approach;

// Fills in `approach`, and returns whether that body could meet an obstacle in this tick.
[[nodiscard]] bool solids_approach(const Solids *solids, const Bodies *bodies, int body, Approach *approach);

// Undoes whatever has taken those bodies into rock, or through it, since the last call.
void solids_keep_off(const Solids *solids, const Bodies *bodies, Approach *approaches, int count);

// The nearest place to `position` where a body is inside the wall and the edge of the water.
[[nodiscard]] Vec2 solids_confine(const Solids *solids, Vec2 position, float radius);

// Where a body ends up that tries to go from `from` to `to`. It slides along what it meets, and passes
// through nothing, however far it goes and however hard it is wedged.
[[nodiscard]] Vec2 solids_slide(const Solids *solids, Vec2 from, Vec2 to, float radius);

// Roughly what share of the surroundings, out to `reach`, is rock or lies beyond the wall.
[[nodiscard]] float solids_share(const Solids *solids, Vec2 point, float reach);
