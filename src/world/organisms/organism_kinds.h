// The one list of organisms. The row X(NAME) stands for the Organism NAME in organisms/name.c, and gives it
// ORGANISM_NAME, a place in ORGANISMS, and a trait for how many are allowed.
#pragma once

#include "base/types.h"

// In the order that the player meets them.
#define EACH_ORGANISM(X) \
    X(ROTIFER)           \
    X(AMOEBA)            \
    X(WORM)              \
    X(BORER)             \
    X(SPONGE)            \
    X(BEACON)            \
    X(HYDRA)             \
    X(HEART)

#define AS_KIND(NAME) ORGANISM_##NAME,
typedef enum : u8 { EACH_ORGANISM(AS_KIND) ORGANISM_COUNT } OrganismKind;
#undef AS_KIND
