// Where each cell is now, and its colour: what the three ways of drawing cells have in common. It goes four
// bodies at a time, in batches that stay in the cache.
#pragma once

#include "view/cells/looker.h"

static_assert(LOOKS_PER_BATCH / LANES <= 32);

// Columns, padded to whole vectors with bodies of radius 0.
typedef struct {
    int count;
    u8 flags;   // CELL_FOUNDER and CELL_KEPT, if any of the cells has them
    u32 lively; // a bit for each four that has a cell which is fast, changing or marked
    int first_body[LOOKS_PER_BATCH / LANES];
    float x[LOOKS_PER_BATCH], y[LOOKS_PER_BATCH]; // from the layer's focus
    float radius[LOOKS_PER_BATCH];                // 0 for one that cannot show, which must be passed over
    f32x4 tint[LOOKS_PER_BATCH];                  // red, green, blue and opacity, from 0 to about 255
} Looks;

static inline int looks_body(const Looks *looks, int index) {
    return looks->first_body[index / LANES] + index % LANES;
}

static inline Colour tint_colour(f32x4 tint) {
    v128_t words = (v128_t)f32x4_to_ints(tint), halves = wasm_i16x8_narrow_i32x4(words, words);
    Colour colour;
    wasm_v128_store32_lane(&colour, wasm_u8x16_narrow_i16x8(halves, halves), 0); // narrowing also clamps
    return colour;
}

void looker_start(Looker *looker, Scene *scene, const Bodies *bodies, CellStyle style);

// Fills `looks` with the next bodies that may show. Returns false when there are none left.
[[nodiscard]] bool looker_next(Looker *looker, Looks *looks);

// How far from `position` a cell is drawn at the scene's time `seconds`, for a CellStyle's `sway`.
[[nodiscard]] Vec2 cell_sway(Vec2 position, double seconds, float sway);
