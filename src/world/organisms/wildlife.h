// How organisms live in a water where they take no orders. A habitat that has any says so in its rules.
#pragma once

#include "base/json.h"
#include "world/organisms/shift.h"

typedef struct {
    u32 births, deaths; // of organisms, ever
} Turnover;

typedef struct Wildlife {
    Craft instinct;                                 // in place of a job's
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
