// The endless water, in square sectors. What a sector holds is a pure function of a seed and its integer
// coordinates. Everything stays inside its own sector, and there is no ground to join, so there is no seam.
#pragma once

#include "world/core/universe.h"
#include "world/generate/things.h"

constexpr float SECTOR_SIZE = 96;
constexpr int SECTOR_MAX_THINGS = 7;

// Ids have room for this many sectors along each axis. After that many, the water comes round again.
constexpr i64 SECTORS_AROUND = (i64)1 << 24;

typedef struct {
    i64 x, y;
} SectorPlace;

typedef struct {
    double x, y; // of its middle
    Thing things[SECTOR_MAX_THINGS];
    int count;
} Sector;

// Both ends included.
typedef struct {
    SectorPlace low, high;
} SectorRange;

// The sectors that a box around a point touches, but no more than `most_across` along either axis.
[[nodiscard]] SectorRange sectors_around(double x, double y, double half_width, double half_height,
                                         int most_across);

// Whether the universe lies in the endless water. Generated ones have nothing beyond their wall.
[[nodiscard]] bool sectors_surround(const Universe *universe);

// A sector of the water around a universe, seeded by its key, less whatever would crowd its dish or colony.
[[nodiscard]] Sector sector_of(const Universe *universe, SectorPlace place);

// The sector that a thing's id names: of its repeats, the one nearest to where the player is looking.
[[nodiscard]] bool sector_place_of(const Universe *universe, u64 id, SectorPlace *place);

// Where a microbe is at a time, given the point from which its home is measured.
[[nodiscard]] Microbe thing_as_microbe(const Thing *thing, double x, double y, double seconds);

// Makes the rocks near home real obstacles, in a new universe of open water. Farther ones are scenery.
void sectors_add_obstacles(Universe *universe);

// Whether this rock is among the universe's obstacles.
[[nodiscard]] bool sector_rock_is_solid(const Universe *universe, const Sector *sector, const Thing *rock);
