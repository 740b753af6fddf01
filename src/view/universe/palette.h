// The colours of a universe.
#pragma once

#include "view/scene.h"
#include "world/core/universe.h"

typedef struct {
    Colour deep, light; // of the water
    Colour kinds[KIND_COUNT];
    Colour current, rock, food, nucleus;
    RibbonStyle current_style;
} Palette;

// What one habitat's palette has of its own, as 0xRRGGBB.
typedef struct {
    u32 deep, light, current, rock;
    RibbonStyle current_style;
} WaterColours;

// With `colour_blind`, the kinds get colours that stay apart in every common form of colour blindness.
[[nodiscard]] Palette palette_make(WaterColours water, bool colour_blind);
