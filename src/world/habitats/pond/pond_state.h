// The Pond's state: its blooms, its grazers and the scent of its trails.
#pragma once

#include "world/habitats/pond/pond_cell.h"

constexpr int POND_MAX_BLOOMS = 6;
constexpr float BLOOM_MOST_OWED = 10; // meals that a body may drink ahead of the next serving

typedef struct {
    Disc round; // the circle that it drifts along
    float angle;
    float speed;             // units a second; clockwise if positive
    float radius;            // of the cloud
    float rate;              // meals a second when it is wholly covered, before traits
    float swell;             // from 0 to 1 as it rises
    float meals;             // waiting to be eaten
    float cover;             // the share of it that hungry Stems cover, smoothed
    float taken;             // meals eaten a second, smoothed
    float caught;            // its fry that find a trail a second, smoothed
    u32 served, catch_count; // the same two, ever
} Bloom;

constexpr int POND_MAX_PACKS = 14;
constexpr int PACK_SIZE = 24;
constexpr float PACK_RADIUS = 22;

// Habitat.sight numbers the blooms, and then the packs.
constexpr int POND_FIRST_PACK_SIGHT = POND_MAX_BLOOMS;
static_assert(POND_FIRST_PACK_SIGHT + POND_MAX_PACKS <= HABITAT_MAX_SIGHTS);

typedef struct {
    Vec2 position, velocity;
} Grazer;

typedef struct {
    Vec2 position; // what its grazers school around
    Vec2 aim;
    int bloom;        // the one that it is raiding, or -1
    int ticks_left;   // until it makes another plan
    int fright_ticks; // while it flees
    Grazer grazers[PACK_SIZE];
} Pack;

constexpr int SCENT_SIDE = 128; // squares across the pond

// The nearest place on a trail, for each square from which one can be smelt.
typedef struct {
    u64 stamp; // of the trails and the reach that it was made for
    struct {
        u8 lane; // as in a Cell
        u8 point;
    } squares[SCENT_SIDE][SCENT_SIDE];
    float distances2[SCENT_SIDE][SCENT_SIDE];
} ScentMap;

typedef struct {
    Bloom blooms[POND_MAX_BLOOMS];
    int bloom_count;
    Pack packs[POND_MAX_PACKS];
    int pack_count;
    int unseen_cells; // that its flock behaves as if it had, beyond the wall
    u32 packs_shooed; // ever, by the hand
    bool passed_billion;
    ScentMap scent; // worked out from the trails, and not saved
} Pond;

// nullptr if the universe is no pond.
static inline Pond *pond_of(const Universe *universe) {
    return universe->habitat == HABITAT_POND ? universe->state : nullptr;
}

// A pond always has a wall, but a save may claim otherwise.
static inline float pond_radius(const Universe *universe) {
    return clamp(universe->physics.water.dish_radius, 100, PHYSICS_REACH / 2);
}
