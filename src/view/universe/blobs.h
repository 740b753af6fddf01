// Lava-lamp blobs: metaballs that swell out of a source, rise, merge and sink back.
//
// They keep no state. Each blob's place is a function of Scene.seconds and a seed, so a source that
// scrolls into view is already bubbling.
#pragma once

#include "view/scene.h"

// Adds a few balls to the open layer. They rise about three radii up the screen from `source`, and their
// hue shifts around `colour` across the view. Adds nothing if they would be off screen or too small to see.
void blobs_add_rising(Scene *scene, Disc source, Colour colour, u64 seed);

// Adds `count` balls that fill a lamp of `half_size` around 0, 0 in the open layer. The more there
// are, the smaller each is, so they always cover about the same share of it.
void blobs_add_lamp(Scene *scene, Vec2 half_size, int count, u64 seed);
