// The creature that the Body grows into: an axolotl, with its face to the left. It is the same in every
// game, so none of it is saved.
#pragma once

#include "world/habitats/body/spot.h"

constexpr Disc ANATOMY_FRAME = {{-10, 45}, 500}; // shows it whole on a wide screen
constexpr float ANATOMY_ASPECT = 1.48f;          // how much wider than high that screen must be

// A closed line around a piece, such as a leg, a gill or an eye.
typedef struct {
    const Vec2 *points;
    int count;
    Part part;
} Outline;

// Paints the creature, the first time that it is called. It allocates, and the calls below need it.
void anatomy_prepare(void);

[[nodiscard]] Spot anatomy_at(Vec2 point);

// The way into the creature from a point near its outline, or outside it.
[[nodiscard]] Vec2 anatomy_inward(Vec2 point);

[[nodiscard]] const Outline *anatomy_outlines(int *count);
