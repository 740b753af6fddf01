// The colours of a universe.
#pragma once

#include "view/scene.h"
#include "world/universe.h"

typedef struct {
    Colour deep, light; // of the water
    Colour kinds[KIND_COUNT];
    Colour current, rock, food;
} Palette;

[[nodiscard]] Palette palette_of(const Universe *universe);
