// The numbers and switches that evolutions and genes change. They are worked out from what the player
// owns, so they are never saved. A switch is a trait that is either 0 or more.
#pragma once

typedef enum {
    TRAIT_GROWTH,     // steps toward division a tick
    TRAIT_ROOM,       // the most neighbours that a Stem can divide among
    TRAIT_MEALS,      // multiplies every source of food
    TRAIT_HAND_REACH, // in units
    TRAIT_COUNT
} Trait;

typedef struct {
    float of[TRAIT_COUNT];
} Traits;

extern const Traits BASE_TRAITS;
