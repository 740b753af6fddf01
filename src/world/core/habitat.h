// Which rules a universe runs. Each habitat is one row of HABITATS and one file.
#pragma once

#include "base/archive.h"
#include "world/core/events.h"
#include "world/core/traits.h"

typedef struct Universe Universe;

// Saves store these values: add to the end only.
typedef enum : u8 {
    HABITAT_SANDBOX,
    HABITAT_WILD,
    HABITAT_HERD,
    HABITAT_UNJAM,
    HABITAT_SORT,
    HABITAT_SWIMMERS,
    HABITAT_BLOOM,
    HABITAT_DROP,
    HABITAT_DISH,
    HABITAT_POND,
    HABITAT_BODY,
    HABITAT_COUNT
} HabitatKind;

// What the rules get from outside their universe, for one tick.
typedef struct {
    const Traits *traits;
    Events *events;
} Tick;

typedef struct {
    // The rules, run before the physics. They may add and remove cells, and never allocate.
    void (*step)(Universe *universe, Tick tick);
    // Optional: Universe.state is this many bytes of plain data, zeroed at first, saved by `archive`.
    size_t state_size;
    void (*archive)(Universe *universe, Archive *archive);
    // Optional: turns what that state holds about the origin, by the angle of a unit vector, for a variation.
    void (*turn)(Universe *universe, Vec2 turn);
    bool has_extra; // whether it keeps something of its own about each cell, in Bodies.extra
    bool never_throttled;
    bool takes_building; // whether currents and moulds work here; `step` must then call factory_step
    bool takes_food;     // whether the `feed` command works here
    bool generated;      // made from its key alone, with no endless water around it
    float hand_reach;    // if not 0, it holds here whatever the traits say
    float hand_scale;    // if not 0, it multiplies the reach that the traits give
    bool scented;        // its currents are trails of scent, and zones convert only the cells that follow one
    bool upright;        // its variations are not turned
    u32 only_organisms;  // if not 0, a bit for each OrganismKind that can live here
} Habitat;

extern const Habitat *const HABITATS[HABITAT_COUNT];
