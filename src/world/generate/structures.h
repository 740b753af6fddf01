// The shapes that a generated universe can take. They differ in outline, so they differ in greyscale too.
#pragma once

#include "world/generate/layout.h"

// A key picks its row by number, so adding or moving one changes every generated universe.
constexpr int STRUCTURE_COUNT = 12;

typedef void Builder(Layout *layout);

typedef struct {
    const char *key, *name;
    const char *note; // one sentence for the field guide
    Builder *build;
    float least_radius, most_radius; // of its wall
    bool upright;                    // never turned, because it has a top and a bottom
} Structure;

extern const Structure STRUCTURES[STRUCTURE_COUNT];

// structures_radial.c
Builder build_spiral, build_rings, build_mandala, build_sunflower, build_snowflake, build_lattice;

// structures_grown.c
Builder build_reef, build_tree, build_swarm, build_archipelago, build_maze, build_medusae;
