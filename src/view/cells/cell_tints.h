// A cell's colour, as tables. It is worked out for every cell of every frame, and reading a few rows costs a
// fraction of what the arithmetic behind them would.
#pragma once

#include "base/simd.h"
#include "view/cells/cell_style.h"

constexpr int CELL_SETTLE_TICKS = 40; // after dividing, until a cell is wholly itself again
constexpr int TINT_COHORTS = 256;
constexpr int TINT_QUIRKS = 64;
constexpr int TINT_SPEEDS = 32;
constexpr int TINT_YOUTHS = 12;
constexpr int TINT_CHARGED = 13; // the row of `growths` for a charged Leaf: a Stem's just after its meal
constexpr float TINT_UNDER_OPACITY = 100;

// Draws a colour toward another.
typedef struct {
    f32x4 keep, gain;
} Wash;

static inline f32x4 wash_apply(const Wash *wash, f32x4 colour) { return colour * wash->keep + wash->gain; }

// Colours are red, green, blue and opacity, to 255. A cell's is the sum of the first two, then washed in
// turn.
typedef struct {
    f32x4 cohorts[KIND_COUNT * TINT_COHORTS]; // by its kind and the square root of its id
    f32x4 quirks[KIND_COUNT * TINT_QUIRKS];   // by its kind and a hash of its id
    Wash speeds[TINT_SPEEDS];                 // from standing still to rushing
    Wash youths[TINT_YOUTHS];                 // from grown to fresh fry
    Wash dozes[256], growths[256], ages[256];
} Tints;

// `distance` runs from 0, where cells show every detail, to 1, where colour is all that they have.
void tints_fill(Tints *tints, const Colour kinds[KIND_COUNT], float distance);

// Turns `speeds` into a sheen.
void tints_make_iridescent(Tints *tints);

// The row of `growths` for this cell.
static inline int tints_growth_row(const Cell *cell) {
    return cell->kind == KIND_STEM ? cell->growth : (cell->flags & CELL_FED) * TINT_CHARGED;
}

static inline int tints_youth_row(const Cell *cell, int youth) {
    return cell->mould || cell->kind != KIND_STEM ? 0 : min_int(youth, TINT_YOUTHS - 1);
}

// These are as in CellSprite, from 0 to 1.
[[nodiscard]] float cell_identity(const Cell *cell);
[[nodiscard]] float cell_warmth(const Cell *cell);
