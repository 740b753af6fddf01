// The fixed places of a universe. Rock is not among them: it is the physics' obstacles.
#pragma once

#include "base/archive.h"

constexpr int TERRAIN_MAX_FEATURES = 96;
constexpr float FEATURE_MAX_RADIUS = 2000;
constexpr float FEATURE_TAKEN_SECONDS = 4; // over which `taken` is smoothed

typedef enum : u8 {
    FEATURE_SPRING,
    FEATURE_NUCLEUS,
    FEATURE_LIGHT,
    FEATURE_VENT,
    FEATURE_MINERALS,
    FEATURE_FOOD, // a cloud of `meals` that is gone once eaten
    FEATURE_RIP,  // a whirl that no current crosses
    FEATURE_KIND_COUNT
} FeatureKind;

extern const KeyTable FEATURE_KEYS;

typedef struct {
    FeatureKind kind;
    Disc disc;
    float rate;  // meals gained a second; food that dissolves has a negative one
    float meals; // waiting to be eaten
    float taken; // meals eaten a second, smoothed
} Feature;

typedef struct {
    Feature features[TERRAIN_MAX_FEATURES];
    int count;
} Terrain;

Feature *terrain_add(Terrain *terrain, Feature feature); // there must be room
void terrain_remove(Terrain *terrain, int index);        // keeps the order of the rest

// The first feature of that kind, or nullptr.
[[nodiscard]] const Feature *terrain_first(const Terrain *terrain, FeatureKind kind);

// The nearest feature of that kind whose rim is within `margin` of `point`, or nullptr.
[[nodiscard]] const Feature *terrain_near(const Terrain *terrain, FeatureKind kind, Vec2 point, float margin);

static inline bool terrain_is_in_rip(const Terrain *terrain, Vec2 point) {
    return terrain_near(terrain, FEATURE_RIP, point, 0);
}

void terrain_archive(Terrain *terrain, Archive *archive);
