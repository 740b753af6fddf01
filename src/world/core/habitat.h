// Which rules a universe runs. Each habitat is one folder of habitats/, and one row of HABITATS there.
#pragma once

#include "base/archive.h"
#include "base/arena.h"
#include "world/core/events.h"
#include "world/core/traits.h"
#include "world/lanes/lane_rules.h"
#include "world/organisms/organism_rules.h"

typedef struct Universe Universe;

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
    HABITAT_SHOAL,
    HABITAT_AQUARIUM,
    HABITAT_COUNT
} HabitatKind;

// What the rules get from outside their universe, for one tick.
typedef struct {
    const Traits *traits;
    Events *events;
    Arena *scratch; // what is taken from it lasts until the end of the tick
} Tick;

// Two lists of every cell, and 4 MB for all else.
static inline size_t tick_scratch_bytes(int cells) { return 2 * (size_t)cells * sizeof(int) + (4 << 20); }

constexpr int HABITAT_MAX_SIGHTS = 32;

typedef struct {
    HabitatKind kind;
    const char *key; // its name in a save
    // The rules, run before the physics. They may add and remove cells. Only the aquarium's allocate.
    void (*step)(Universe *universe, Tick tick);
    // Optional: Universe.state is this many bytes of plain data, zeroed at first, saved by `archive`.
    size_t state_size;
    void (*archive)(Universe *universe, Archive *archive);
    // Optional: turns what that state holds about the origin, by the angle of a unit vector, for a variation.
    void (*turn)(Universe *universe, Vec2 turn);
    // Optional: a thing of its own that can be pointed at, by an index below HABITAT_MAX_SIGHTS. The radius
    // is 0 where there is none.
    Disc (*sight)(const Universe *universe, int index);
    // Optional: reserves what `step` needs besides room for cells, each time that the universe opens.
    void (*open)(Universe *universe);

    bool waits_for_touch; // it stands still until then, where others run while they are visited
    bool has_extra;       // whether it keeps something of its own about each cell, in Bodies.extra
    bool never_throttled;
    bool settles;        // its cells stop when they are slow, as in Step
    bool flocks;         // its cells swim fast in open water, likewise
    bool takes_building; // whether currents and moulds work here; `step` must then call factory_step
    bool takes_food;     // whether the `feed` command works here
    bool generated;      // made from its key alone, with no endless water around it
    float hand_reach;    // if not 0, it holds here whatever the traits say
    float hand_scale;    // if not 0, it multiplies the reach that the traits give
    LaneRules lanes;
    OrganismRules organisms;
    bool converts_only_riders; // zones leave strays as they are
    bool upright;              // its variations are not turned
} Habitat;
