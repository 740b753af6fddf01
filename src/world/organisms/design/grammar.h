// Draws bodies that nobody designed: a trunk or a wheel, with limbs, and organs to suit a way of life.
#pragma once

#include "base/random.h"
#include "world/organisms/design/drawing.h"

typedef enum : u8 {
    BUILD_GRAZER,  // mouths
    BUILD_HUNTER,  // teeth, eyes and tails
    BUILD_CARRIER, // mouths round a belly
    BUILD_DIGGER,  // teeth, bones and tails
    BUILD_BUDDER,  // mouths and wombs
    BUILD_BASKER,  // fronds
    BUILD_PUMPER,  // pumps round a belly
    BUILD_SINGER,  // voices
    BUILD_COUNT
} Build;

typedef struct {
    Build build;
    int cells;         // roughly, from 14 to 120
    float skill;       // from 0 to 1: how few of its cells are ill chosen
    float strangeness; // from 0 to 1: how many limbs, waists and stripes it tends to have
} Brief;

// A sound drawing, mirrored or radial.
void grammar_draw(Random *random, Brief brief, Drawing *drawing);
