// Where each cell is now, and its colour: what the three ways of drawing cells have in common. It is worked
// out for every cell of every frame, so it goes four at a time, in batches that stay in the cache.
#pragma once

#include "base/simd.h"
#include "view/cell_sprites.h"

constexpr int CELL_SETTLE_TICKS = 40; // after dividing, until a cell is wholly itself again
constexpr int LOOKS_PER_BATCH = 256;

// Columns, padded to whole vectors with bodies of radius 0.
typedef struct {
    int count;
    bool any_marked; // as a founder, or as kept
    int body[LOOKS_PER_BATCH];
    float x[LOOKS_PER_BATCH], y[LOOKS_PER_BATCH]; // from the layer's focus
    float radius[LOOKS_PER_BATCH];                // 0 for one that cannot show, which must be passed over
    float identity[LOOKS_PER_BATCH], warmth[LOOKS_PER_BATCH]; // as in CellSprite, from 0 to 1
    Colour colour[LOOKS_PER_BATCH];
} Looks;

// A walk through a universe's bodies.
typedef struct {
    const Bodies *bodies;
    CellStyle style;
    int next;
    Vec2 shift; // from the universe's coordinates to the layer's
    Box bounds; // in the layer's: a cell whose centre is outside cannot show
    float sway_phase;
    float distance;     // from 0, where cells show every detail, to 1, where colour is all that they have
    u8 channels[3][16]; // each kind's red, green and blue
} Looker;

[[nodiscard]] Looker looker_start(Scene *scene, const Bodies *bodies, CellStyle style);

// Fills `looks` with the next bodies that may show. Returns false when there are none left.
[[nodiscard]] bool looker_next(Looker *looker, Looks *looks);
