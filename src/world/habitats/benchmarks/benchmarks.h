// The scenes that the solver is measured on. They run the same physics as the story, unthrottled.
// tests/bench/yardstick.js defines the first two, and a test holds that these start exactly as it does.
#pragma once

#include "world/core/universe.h"

extern const Habitat SWIMMERS_HABITAT, BLOOM_HABITAT, SHOAL_HABITAT;

// Swimmers, whose headings turn steadily, filling 72% of a dish.
[[nodiscard]] Universe *benchmark_colony(u32 seed, int count);

// The same, packed at 84% and pulled to the centre.
[[nodiscard]] Universe *benchmark_crush(u32 seed, int count);

// One cell in open water that doubles every second, up to `count`.
[[nodiscard]] Universe *benchmark_bloom(u32 seed, int count);

// That many cells in drawn bodies of 50, which race round buoys.
[[nodiscard]] Universe *benchmark_shoal(u32 seed, int count);
