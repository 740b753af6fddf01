// How organisms live in a water where they take no orders. A habitat that has any says so in its rules.
#pragma once

#include "base/json.h"
#include "world/organisms/shift.h"

typedef struct {
    u32 births, deaths; // of organisms, ever
} Turnover;

typedef struct Wildlife {
    Craft instinct; // in place of a job's
    // 0, or 2: bodies then steer and pull their cells into place in every other tick, and coast in between.
    // That halves the cost of thousands. No job's craft allows for it.
    int stride;
    const char *(*doing)(const Organism *organism); // in a few words
    Turnover (*turnover)(const Universe *universe);

    // The rest are only for a water that the player may stock.
    Refusal (*check_release)(const Universe *universe, const Plan *plan, Vec2 place);
    // Adds a whole organism of that drawing, as a new species. A plan without a name gets one.
    void (*release)(Arena scratch, Universe *universe, const Plan *plan, Vec2 place);
    void (*feed)(Universe *universe, Vec2 place); // there must be room for a feature
    // Writes the species' shares and descent into the open object.
    void (*describe_descent)(const Universe *universe, Json *json);
} Wildlife;

static inline bool wildlife_can_be_stocked(const Universe *universe) {
    const Wildlife *wildlife = universe->rules->organisms.wildlife;
    return wildlife && wildlife->release;
}

// The organism that a cell belongs to, if that is wild.
static inline const Organism *wildlife_owner(const Universe *universe, const Cell *cell) {
    const Organism *organism = cell->mould ? &universe->fauna.organisms[cell->mould - 1] : nullptr;
    return organism && organism->vitals.is_wild ? organism : nullptr;
}

static inline int wildlife_stride(const Universe *universe) {
    const Wildlife *wildlife = universe->rules->organisms.wildlife;
    return wildlife ? max_int(wildlife->stride, 1) : 1;
}

// From the time that postures hold for to the moment `share` of the way through the last tick.
static inline float wildlife_lag_seconds(const Universe *universe, float share) {
    return (share - 1 - (float)(universe->ticks % (u32)wildlife_stride(universe))) * TICK_SECONDS;
}
