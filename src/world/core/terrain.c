#include "world/core/terrain.h"

#include "physics/physics.h"

static const char *const KEYS[FEATURE_KIND_COUNT] = {
    [FEATURE_SPRING] = "spring", [FEATURE_NUCLEUS] = "nucleus",   [FEATURE_LIGHT] = "light",
    [FEATURE_VENT] = "vent",     [FEATURE_MINERALS] = "minerals", [FEATURE_FOOD] = "food",
    [FEATURE_RIP] = "rip",
};

static const char *key_of(int kind) { return KEYS[kind]; }

const KeyTable FEATURE_KEYS = {key_of, FEATURE_KIND_COUNT};

Feature *terrain_add(Terrain *terrain, Feature feature) {
    assert(terrain->count < TERRAIN_MAX_FEATURES);
    terrain->features[terrain->count] = feature;
    return &terrain->features[terrain->count++];
}

void terrain_remove(Terrain *terrain, int index) {
    terrain->count--;
    for (int i = index; i < terrain->count; i++) terrain->features[i] = terrain->features[i + 1];
}

const Feature *terrain_first(const Terrain *terrain, FeatureKind kind) {
    for (int i = 0; i < terrain->count; i++) {
        if (terrain->features[i].kind == kind) return &terrain->features[i];
    }
    return nullptr;
}

const Feature *terrain_near(const Terrain *terrain, FeatureKind kind, Vec2 point, float margin) {
    const Feature *nearest = nullptr;
    for (int i = 0; i < terrain->count; i++) {
        const Feature *feature = &terrain->features[i];
        if (feature->kind != kind) continue;
        float gap = vec2_distance(feature->disc.centre, point) - feature->disc.radius;
        if (gap > margin) continue;
        margin = gap;
        nearest = feature;
    }
    return nearest;
}

void terrain_archive(Terrain *terrain, Archive *archive) {
    constexpr float MOST = 1e8f;
    constexpr float MOST_RATE = 2e5f; // far below MOST, since meals pile up to a multiple of it
    archive_int(archive, &terrain->count, 0, TERRAIN_MAX_FEATURES);
    for (int i = 0; i < terrain->count; i++) {
        Feature *feature = &terrain->features[i];
        ARCHIVE_KEY(archive, FEATURE_KEYS, feature->kind);
        archive_vec2(archive, &feature->disc.centre, PHYSICS_REACH);
        archive_float(archive, &feature->disc.radius, 0.1f, FEATURE_MAX_RADIUS);
        archive_float(archive, &feature->rate, -MOST_RATE, MOST_RATE);
        archive_float(archive, &feature->meals, -1, MOST);
        archive_float(archive, &feature->taken, 0, MOST);
    }
}
