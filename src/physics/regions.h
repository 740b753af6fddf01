// A set of the square regions by which the water is throttled, as one bit each.
#pragma once

#include "physics/grid.h"
#include "physics/physics.h"

constexpr int REGIONS_ACROSS = 1024;
constexpr int REGION_WORDS = REGIONS_ACROSS / 64;
static_assert(REGIONS_ACROSS * PHYSICS_REGION_SIZE == 2 * PHYSICS_REACH);

// Zeroed, it is empty. Work on it follows the size of what it holds.
typedef struct {
    u64 bits[REGIONS_ACROSS][REGION_WORDS];
    Span rows, columns; // outside these, no bit is set
} Regions;

// The column of an x, or the row of a y.
static inline int region_of(float coordinate) {
    return (int)clamp((coordinate + PHYSICS_REACH) * (1 / PHYSICS_REGION_SIZE), 0, REGIONS_ACROSS - 1);
}

// Where that column or row begins.
static inline float region_edge(int index) { return (float)index * PHYSICS_REGION_SIZE - PHYSICS_REACH; }

static inline bool regions_have(const Regions *regions, int column, int row) {
    return regions->bits[row][(u32)column / 64] >> ((u32)column % 64) & 1;
}

static inline bool regions_hold(const Regions *regions, Vec2 point) {
    return regions_have(regions, region_of(point.x), region_of(point.y));
}

void regions_clear(Regions *regions);
void regions_add_disc(Regions *regions, Disc disc); // every region that it touches

// Makes `grown` hold `regions` and all that border on them.
void regions_grow(Regions *grown, const Regions *regions);

[[nodiscard]] bool regions_cover(const Regions *regions, Box box);
[[nodiscard]] Box regions_bounds(const Regions *regions);
[[nodiscard]] u64 regions_digest(const Regions *regions); // never 0
