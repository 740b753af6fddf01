// What the three ways of drawing cells share: where each cell is now, and its colour. These are read once
// for every cell of every frame, so they are inline, and the curves in them are tables.
#pragma once

#include "base/random.h"
#include "view/cell_sprites.h"

#include <wasm_simd128.h>

// Red, green, blue and opacity, each from 0 to 255.
typedef float Tint __attribute__((ext_vector_type(4)));

constexpr int CELL_SETTLE_TICKS = 40; // after dividing, until a cell is wholly itself again

// What the growth and the age of a cell do to its look.
typedef struct {
    float warmth, flash, identity;
} Phase;

typedef struct {
    Tint rest, drift, warm, flash, rush, asleep; // all but `rest` are changes from it
} KindTints;

typedef struct {
    const Bodies *bodies;
    const Cell *cells;
    const Vec2 *before;
    CellStyle style;
    Vec2 shift; // from the universe's coordinates to the layer's
    Box bounds; // in the layer's: a cell whose centre is outside cannot show
    float sway_phase;
    float liveliness; // how much of a body's velocity shows
    KindTints kinds[KIND_COUNT];
    Phase by_growth[256], by_age[256];
} Packing;

void packing_start(Packing *packing, const Scene *scene, const Bodies *bodies, CellStyle style);

// Close to sin(TAU * turns), with no call.
static inline float packing_wave(float turns) {
    float x = turns - rintf(turns);
    return x * (8 - 16 * fabsf(x));
}

static inline Vec2 packing_sway(Vec2 at, float phase) {
    float x = packing_wave(at.y * 0.031f + phase) + 0.5f * packing_wave((at.x + at.y) * 0.047f - 2 * phase);
    float y = packing_wave(at.x * 0.027f - phase) + 0.5f * packing_wave((at.x - at.y) * 0.053f + 3 * phase);
    return (Vec2){0.3f * x, 0.3f * y};
}

static inline Vec2 packing_place(const Packing *packing, int body) {
    Vec2 at = vec2_lerp(packing->before[body], packing->bodies->position[body], packing->style.share);
    Vec2 placed = vec2_add(at, packing->shift);
    if (packing->style.sway == 0) return placed;
    return vec2_along(placed, packing_sway(at, packing->sway_phase), packing->style.sway);
}

static inline bool packing_shows(const Packing *packing, Vec2 at) {
    Box box = packing->bounds;
    return at.x > box.low.x && at.x < box.high.x && at.y > box.low.y && at.y < box.high.y;
}

static inline Phase packing_phase(const Packing *packing, const Cell *cell) {
    Phase growing = packing->by_growth[cell->growth], born = packing->by_age[cell->age];
    float fed = cell->flags & CELL_FED ? 1 : 0;
    return (Phase){.warmth = cell->kind == KIND_STEM ? fed * growing.warmth : fed * 0.5f,
                   .flash = growing.flash + born.flash,
                   .identity = growing.identity * born.identity};
}

// From -1 to 1. Cells born close together have like hues, so a stirred colony marbles.
static inline float packing_drift(u32 id) {
    float own = (float)(i32)(id * 0x9e3779b1u) * 0x1p-31f;
    return 0.65f * packing_wave(sqrtf((float)id) * 0.011f) + 0.35f * own;
}

static inline Tint packing_tint(const Packing *packing, int body) {
    const Cell *cell = &packing->cells[body];
    const KindTints *tints = &packing->kinds[cell->kind];
    Phase phase = packing_phase(packing, cell);
    float speed2 = vec2_length2(packing->bodies->velocity[body]) * packing->liveliness;
    Tint own = tints->drift * packing_drift(cell->id) + tints->rush * (speed2 / (speed2 + 250));
    Tint tint = tints->rest + own * phase.identity + tints->warm * phase.warmth;
    tint += tints->flash * phase.flash + tints->asleep * ((float)cell->doze * (1.0f / 255));
    return cell->flags & CELL_UNDER ? tint * 0.4f : tint;
}

static inline Colour tint_colour(Tint tint) {
    v128_t words = wasm_i32x4_trunc_sat_f32x4((v128_t)tint);
    v128_t halves = wasm_i16x8_narrow_i32x4(words, words);
    Colour colour;
    wasm_v128_store32_lane(&colour, wasm_u8x16_narrow_i16x8(halves, halves), 0);
    return colour;
}

// Each adds the cells to the open layer in its own way.
void pack_haze(Scene *scene, const Packing *packing, float opacity);
void pack_sprites(Scene *scene, const Packing *packing);
