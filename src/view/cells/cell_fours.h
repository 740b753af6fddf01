// Four cells at a time: where they are drawn, whether they show, and their rows in the tables of colour.
#pragma once

#include "view/cells/looker.h"

#include <string.h>

// Where the columns of four bodies start, or of a longer run, of up to LOOKS_PER_BATCH.
typedef struct {
    const Vec2 *position, *before, *velocity;
    const float *radius;
    const Cell *cells;
    const Extra *extra;
} Four;

static inline Four four_at(const Bodies *bodies, const Vec2 *before, int first) {
    static const Extra NO_EXTRA[LOOKS_PER_BATCH] = {};
    return (Four){bodies->position + first, before + first,
                  bodies->velocity + first, bodies->radius + first,
                  cells_of(bodies) + first, bodies->extra ? bodies->extra + first : NO_EXTRA};
}

// The columns need not be padded, so the last few bodies are read from a copy that is. It starts zeroed.
typedef struct {
    Vec2 position[LANES], before[LANES], velocity[LANES];
    float radius[LANES];
    Cell cells[LANES];
    Extra extra[LANES];
} PaddedFour;

static inline Four four_pad(PaddedFour *copy, Four four, int count) {
    memcpy(copy->position, four.position, (size_t)count * sizeof(Vec2));
    memcpy(copy->before, four.before, (size_t)count * sizeof(Vec2));
    memcpy(copy->velocity, four.velocity, (size_t)count * sizeof(Vec2));
    memcpy(copy->radius, four.radius, (size_t)count * sizeof(float));
    memcpy(copy->cells, four.cells, (size_t)count * sizeof(Cell));
    memcpy(copy->extra, four.extra, (size_t)count * sizeof(Extra));
    return (Four){copy->position, copy->before, copy->velocity, copy->radius, copy->cells, copy->extra};
}

// Close to sin(TAU * turns).
static inline f32x4 four_wave(f32x4 turns) {
    f32x4 x = turns - f32x4_round(turns);
    return x * (8 - 16 * (f32x4)wasm_f32x4_abs((v128_t)x));
}

static inline Vec2x4 four_sway(Vec2x4 at, float phase) {
    f32x4 sum = at.x + at.y, difference = at.x - at.y;
    return (Vec2x4){0.3f * four_wave(at.y * 0.031f + phase) + 0.15f * four_wave(sum * 0.047f - 2 * phase),
                    0.3f * four_wave(at.x * 0.027f - phase) +
                        0.15f * four_wave(difference * 0.053f + 3 * phase)};
}

// From the layer's focus.
[[gnu::always_inline]] static inline Vec2x4 four_place(const Looker *looker, Four four) {
    Vec2x4 from = vec2x4_load(four.before), to = vec2x4_load(four.position);
    float share = looker->style.share, sway = looker->style.sway;
    Vec2x4 at = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    if (sway > 0) {
        Vec2x4 moved = four_sway(at, looker->sway_phase);
        at = (Vec2x4){at.x + moved.x * sway, at.y + moved.y * sway};
    }
    if (looker->style.creature) at = creature_bend_four(looker->style.creature, at);
    return (Vec2x4){at.x + looker->shift.x, at.y + looker->shift.y};
}

static inline i32x4 four_inside(Box box, Vec2x4 at) {
    return (at.x > box.low.x) & (at.x < box.high.x) & (at.y > box.low.y) & (at.y < box.high.y);
}

// A kept cell is never veiled, so that it can be found.
[[gnu::always_inline]] static inline i32x4 four_veiled(const u16 *slots, const Cell *cells) {
    if (!slots || !(cells[0].mould | cells[1].mould | cells[2].mould | cells[3].mould)) return (i32x4){};
    i32x4 veiled = {};
#pragma unroll
    for (int lane = 0; lane < LANES; lane++)
        veiled[lane] = -((cells[lane].slot < slots[cells[lane].mould]) & !(cells[lane].flags & CELL_KEPT));
    return veiled;
}

// Rows of the tables in Tints. The first two count from their kind's first.
typedef struct {
    i32x4 cohort, quirk, speed;
} Rows;

[[gnu::always_inline]] static inline Rows four_rows(const Looker *looker, Four four, i32x4 id) {
    // Adding 2^23 leaves a float's nearest integer in its low bits.
    i32x4 cohort = (i32x4)(f32x4_sqrt((f32x4)wasm_f32x4_abs((v128_t)f32x4_from_ints(id))) + 0x1p23f);
    u32x4 bits = ((u32x4)id - 1) * 0x9e3779b1u;
    Vec2x4 velocity = vec2x4_load(four.velocity);
    f32x4 speed2 = velocity.x * velocity.x + velocity.y * velocity.y;
    f32x4 slant = velocity.x - velocity.y;
    f32x4 shine2 = looker->style.iridescent ? slant * slant / 2 : speed2;
    i32x4 speed = (i32x4)(shine2 * (TINT_SPEEDS - 1) / (speed2 + looker->rush_speed2) + 0x1p23f);
    return (Rows){cohort & (TINT_COHORTS - 1), (i32x4)(bits * bits / (UINT32_MAX / TINT_QUIRKS + 1)),
                  speed & (TINT_SPEEDS - 1)};
}
