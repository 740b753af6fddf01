// What the aquarium keeps.
#pragma once

#include "world/habitats/aquarium/descent.h"
#include "world/habitats/aquarium/water.h"
#include "world/organisms/wildlife.h"

constexpr int AQUARIUM_LEAST_CELLS = 2000, AQUARIUM_MOST_CELLS = 250'000;
constexpr int AQUARIUM_USUAL_BODY = 48; // cells

typedef enum : u8 { FATE_NONE, FATE_STARVED, FATE_EATEN, FATE_AGED, FATE_COUNT } Fate;

typedef struct {
    int size; // the cells that it is meant to hold
    u32 births, deaths[FATE_COUNT];
    Waters water;
    Descent descent;
} Aquarium;

static inline Aquarium *aquarium_of(const Universe *universe) { return universe->state; }

// 1 when it holds what it is meant to. Many small bodies fill it as a few large ones would.
static inline float aquarium_fill(const Universe *universe) {
    constexpr int LEAST_COUNTED = 42; // cells, for each body
    return (float)max_int(universe_count(universe), LEAST_COUNTED * universe->fauna.count) /
           (float)aquarium_of(universe)->size;
}
