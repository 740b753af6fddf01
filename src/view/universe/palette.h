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

[[nodiscard]] Palette palette_of(const Universe *universe);

// Gives the kinds colours that stay apart in every common form of colour blindness.
void palette_set_colour_blind(bool on);
