// A universe drawn as one animal, in one frame: the dyes that its cells have taken on, the pulse that runs
// through them, and the bend of the whole picture. It is all cosmetic.
#pragma once

#include "base/simd.h"
#include "view/scene.h"

constexpr float CREATURE_MOST_BEND = 160; // units that the hardest stroke moves any part of it

// Zero is awake and still.
typedef struct {
    float sleep; // 0 to 1: its eyes close, its pulse stills and it dims
    float swim;  // 0 to 1: how hard it beats its tail
    Vec2 shift;  // moves the whole picture, in units
} CreatureMood;

// What each body's Extra must start with.
typedef struct {
    u8 dye, delay;
} Staining;

typedef struct {
    CreatureMood mood;
    float stroke;      // how far through a beat of its tail, in turns
    f32x4 dyes[256];   // by a cell's `dye`
    f32x4 pulses[256]; // by its `delay`: multiplies its colour
} Creature;

// A wave runs from head to tail, and grows as it goes.
static inline Vec2x4 creature_bend_four(const Creature *creature, Vec2x4 at) {
    CreatureMood mood = creature->mood;
    if (mood.swim > 0) {
        f32x4 turns = at.x * (1.0f / 1150) - creature->stroke, tailward = (at.x + 420) * (1.0f / 1200);
        f32x4 x = turns - f32x4_round(turns), size = (f32x4)wasm_f32x4_abs((v128_t)x);
        f32x4 height = mood.swim * (10 + 95 * tailward * tailward), slope = (8 - 32 * size) * (1.0f / 1150);
        at = (Vec2x4){at.x - 0.6f * at.y * height * slope, at.y + height * x * (8 - 16 * size)};
    }
    return (Vec2x4){at.x + mood.shift.x, at.y + mood.shift.y};
}

// Where a point of it is drawn.
static inline Vec2 creature_bend(const Creature *creature, Vec2 point) {
    Vec2x4 bent = creature_bend_four(creature, (Vec2x4){f32x4_splat(point.x), f32x4_splat(point.y)});
    return (Vec2){bent.x[0], bent.y[0]};
}

// A trace of the cell's own colour is kept, so that tissue has a grain.
static inline f32x4 creature_tint(const Creature *creature, const Staining *cell, f32x4 own) {
    constexpr f32x4 GRAIN = {0.1f, 0.1f, 0.1f, 0};
    if (cell->dye) own = creature->dyes[cell->dye] + own * GRAIN;
    return own * creature->pulses[cell->delay];
}
