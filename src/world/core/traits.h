// The numbers and switches that evolutions and genes change. They are worked out from what the player
// owns, so they are never saved. A switch is a trait that is either 0 or more.
#pragma once

#include "world/habitats/body/body_traits.h"
#include "world/habitats/pond/pond_traits.h"
#include "world/organisms/jobs.h"

#define EACH_HABITAT_TRAIT(X) EACH_POND_TRAIT(X) EACH_BODY_TRAIT(X)
#define AS_TRAIT(name, base) name,

typedef enum {
    // Only genes change these.
    TRAIT_SIZE,          // multiplies the radius of cells born from now on
    TRAIT_PARTING,       // multiplies the speed with which daughters spring apart
    TRAIT_BEAT_TICKS,    // if not 0, Stems divide only on each beat
    TRAIT_TRIPLETS,      // switch
    TRAIT_LEFTOVERS,     // the chance that a mother is still fed after dividing
    TRAIT_CHANGELINGS,   // the chance that a daughter is of another kind
    TRAIT_HAND_MEALS,    // a second
    TRAIT_FOUNDER_MEALS, // a second
    TRAIT_NOSE,          // switches for the habits in mutations.c
    TRAIT_SLEEPWALK,
    TRAIT_ELBOWS,
    TRAIT_SECOND_YOUTH,
    TRAIT_PIPER,
    TRAIT_WHIRLPOOL,

    TRAIT_GROWTH,          // steps toward division a tick
    TRAIT_ROOM,            // the most neighbours that a Stem can divide among
    TRAIT_MEALS,           // multiplies every source of food
    TRAIT_RIDER_THRIFT,    // how many riders one of a spring's meals feeds
    TRAIT_RIDER_TRIPLETS,  // the chance that a rider splits in three
    TRAIT_BELLY_BIRTHS,    // the chance that a Stem divides as a ferry lets it out
    TRAIT_NURSE_TWINS,     // the chance that a nurse's bud is two
    TRAIT_HAND_REACH,      // in units
    TRAIT_LANE_SPEED,      // units a second
    TRAIT_LANE_HALF_WIDTH, // in units
    TRAIT_UNDERTOW,        // how far beyond its banks a current draws strays in
    TRAIT_LENGTH,          // multiplies the pool of current length
    TRAIT_SPORES,          // switch: a spring seeds an empty loop
    TRAIT_ZONE_RATE,       // multiplies how many cells light, vents and minerals convert
    TRAIT_MUSCLE_BOOST,    // the share by which a lane full of Muscles speeds up
    TRAIT_NERVE_RELAY,     // switch: a delivered Nerve stands in for whichever kind a gate lacks
    TRAIT_WINDFALL_LURE,   // switch: windfalls swim toward the hand
    TRAIT_ORGANISM_PACE,   // multiplies how fast organisms swim and work
    TRAIT_TOTIPOTENCE,     // switch: a mould takes a Stem for any kind
    TRAIT_BODY_BUDGET,     // multiplies the most cells that a design may have
    TRAIT_BROOD,           // how many more organisms a universe may have, with each job that it allows

    // clang-format off
    EACH_HABITAT_TRAIT(AS_TRAIT)

    TRAIT_FIRST_ALLOWANCE, // see TRAIT_ALLOWS
    TRAIT_COUNT = TRAIT_FIRST_ALLOWANCE + (int)JOB_COUNT
    // clang-format on
} Trait;

#undef AS_TRAIT

// How many organisms with that job one universe may have.
#define TRAIT_ALLOWS(job) ((Trait)(TRAIT_FIRST_ALLOWANCE + (int)(job)))

typedef struct {
    float of[TRAIT_COUNT];
} Traits;

extern const Traits BASE_TRAITS;
