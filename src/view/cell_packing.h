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

// How a cell differs from the rest of its kind.
typedef struct {
    float hue, light;
} Variation;

constexpr int COHORTS = 256;
constexpr float HEADROOM = 1.4f; // plain_cell.glsl multiplies by this again, so a cell can outshine white

typedef struct {
    const Bodies *bodies;
    const Cell *cells;
    const Vec2 *before;
    CellStyle style;
    Vec2 shift; // from the universe's coordinates to the layer's
    Box bounds; // in the layer's: a cell whose centre is outside cannot show
    float sway_phase;
    float liveliness;  // how much of a body's velocity shows
    float flare;       // how much brighter a cell is as it divides
    float rush_speed2; // the square of the speed at which a cell takes half the colour of rushing
    Variation cohorts[COHORTS], individuals[256];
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

static inline Tint packing_tint(const Packing *packing, int body) {
    const Cell *cell = &packing->cells[body];
    const KindTints *tints = &packing->kinds[cell->kind];
    Phase phase = packing_phase(packing, cell);
    // Cells born at about the same time look alike, so a colony has growth rings, and marbles when stirred.
    const Variation *cohort = &packing->cohorts[(int)sqrtf((float)cell->id) % COHORTS];
    const Variation *own = &packing->individuals[(cell->id - 1) * 0x9e3779b1u >> 24];
    float speed2 = vec2_length2(packing->bodies->velocity[body]) * packing->liveliness;
    Tint change =
        tints->drift * (cohort->hue + own->hue) + tints->rush * (speed2 / (speed2 + packing->rush_speed2));
    Tint tint = tints->rest + change * phase.identity + tints->warm * phase.warmth;
    tint += tints->flash * phase.flash + tints->asleep * ((float)cell->doze * (1.0f / 255));
    tint.xyz *=
        (1 + (cohort->light + own->light) * phase.identity + packing->flare * phase.flash) * (1 / HEADROOM);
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
