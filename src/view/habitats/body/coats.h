// The colours of an animal. Each kind of flesh echoes its kind of cell, and the skin and fins are its own.
#pragma once

#include "base/simd.h"
#include "world/habitats/body/animal/spot.h"

// Red, green and blue, from 0 to 255. `coat` is an Animal's, and `shade` runs from 0, dark, to 1.
[[nodiscard]] f32x4 coats_colour(u32 coat, Pigment pigment, float shade);
