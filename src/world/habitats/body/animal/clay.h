// A soft shape, as one number for each square of a coarse grid over the animal's water. It is lumped together
// from rods, smoothed, and then either measured or blown up.
#pragma once

#include "world/habitats/body/animal/spot.h"

constexpr float CLAY_GRAIN = 8; // units
constexpr int CLAY_WIDTH = 192, CLAY_HEIGHT = 112;

// A zeroed Clay is empty.
typedef struct {
    float cover[CLAY_HEIGHT][CLAY_WIDTH]; // from 0 to 1. The outline is where it passes a half
    float depth[CLAY_HEIGHT][CLAY_WIDTH]; // in units, and negative outside; set by clay_measure
    float swell[CLAY_HEIGHT][CLAY_WIDTH]; // the square of its height; set by clay_inflate
} Clay;

void clay_add_rod(Clay *clay, Vec2 from, Vec2 to, float radius);

// Rounds off whatever is finer than `reach`.
void clay_smooth(Clay *clay, float reach);

void clay_measure(Clay *clay);

// As a balloon of that outline would stand: a disc becomes a ball, and a limb a tube. It must be measured.
void clay_inflate(Clay *clay);

[[nodiscard]] float clay_cover(const Clay *clay, Vec2 place);
[[nodiscard]] float clay_depth(const Clay *clay, Vec2 place);
[[nodiscard]] Vec2 clay_outward(const Clay *clay, Vec2 place);

// Which way the balloon's surface leans: zero on top, and a unit vector at its rim.
[[nodiscard]] Vec2 clay_lean(const Clay *clay, Vec2 place);

static inline Vec2 clay_middle(int column, int row) {
    return vec2_sub(vec2_scale((Vec2){(float)column + 0.5f, (float)row + 0.5f}, CLAY_GRAIN),
                    ANIMAL_HALF_SIZE);
}
