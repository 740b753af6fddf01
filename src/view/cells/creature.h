// A universe drawn as one animal, in one frame: the dyes that its cells have taken on, the pulse that runs
// through them, and the bend of the whole picture. It is all cosmetic.
#pragma once

#include "base/simd.h"
#include "view/scene.h"

constexpr float CREATURE_MOST_BEND = 160; // units that the hardest stroke moves any part of it
constexpr float CREATURE_MOST_TURN = 700; // and that turning takes it beyond its own bounds

// Zero is awake and still.
typedef struct {
    float sleep; // 0 to 1: its eyes close, its pulse stills and it dims
    float swim;  // 0 to 1: how hard it beats its tail
    Vec2 shift;  // moves the whole picture, in units
    // These three hold only while it swims.
    float angle; // by which it has turned
    float roll;  // in radians, about its length
    float curl;  // -1 to 1: how far it bends into a turn
} CreatureMood;

// How far any part of it may be drawn from where `shift` alone would put it.
static inline float creature_slack(CreatureMood mood) {
    bool is_turned = mood.angle != 0 || mood.roll != 0;
    return CREATURE_MOST_BEND * mood.swim + (is_turned ? CREATURE_MOST_TURN : 0);
}

// What each body's Extra must start with.
typedef struct {
    u8 dye, delay;
} Staining;

typedef struct {
    CreatureMood mood;
    float stroke;        // how far through a beat of its tail, in turns
    float tailward;      // 1 if its tail lies toward +x, and otherwise -1
    float wave;          // how high the wave is that runs down it: 1 for a hard stroke of an axolotl's
    Vec2 x_axis, y_axis; // of its picture, as it turns, rolls and throbs
    f32x4 dyes[256];     // by a cell's `dye`
    f32x4 pulses[256];   // by its `delay`: multiplies its colour
} Creature;

// A wave runs from head to tail, and grows as it goes.
static inline Vec2x4 creature_bend_four(const Creature *creature, Vec2x4 at) {
    CreatureMood mood = creature->mood;
    if (mood.swim > 0) {
        f32x4 along = at.x * creature->tailward;
        f32x4 turns = along * (1.0f / 1150) - creature->stroke, aft = (along + 420) * (1.0f / 1200);
        f32x4 x = turns - f32x4_round(turns), size = (f32x4)wasm_f32x4_abs((v128_t)x);
        f32x4 height = creature->wave * (10 + 95 * aft * aft), curl = at.x * (mood.curl / 3200);
        f32x4 slope = height * (8 - 32 * size) * (creature->tailward / 1150) + 2 * curl;
        at = (Vec2x4){at.x - 0.6f * at.y * slope, at.y + height * x * (8 - 16 * size) + curl * at.x};
        at = (Vec2x4){at.x * creature->x_axis.x + at.y * creature->y_axis.x,
                      at.x * creature->x_axis.y + at.y * creature->y_axis.y};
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
