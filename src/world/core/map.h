// An authored universe, as a table. The seed turns it, mirrors and shuffles its districts, and roughens its
// rocks.
#pragma once

#include "world/core/universe.h"

// Maps are round, so places are given from the middle: degrees clockwise from east, and units.
typedef struct {
    float degrees, distance;
} Bearing;

typedef struct {
    FeatureKind kind;
    Bearing at;
    float radius, rate;
    bool buried; // under rock, until a Borer opens it
} Site;

// A chain of rocks. With no `to`, a single boulder.
typedef struct {
    Bearing from, to;
    float radius;
    bool is_even; // the seed leaves it as it is, because the width of a gap depends on it
} Ridge;

constexpr int MAP_MOST_DISTRICTS = 4;

typedef struct {
    const Habitat *habitat;
    float radius; // of its wall
    int cell_limit;
    float base_length, driven_length;
    // Equal wedges, the first of them centred on the east. With none, it is always laid out as it is written.
    int districts;
    Bearing founder;
    const Site *sites;
    int site_count;
    const Ridge *ridges;
    int ridge_count;
} Map;

static inline Vec2 map_place(Bearing bearing) {
    return vec2_polar(bearing.degrees * (TAU / 360), bearing.distance);
}

// How a key moves the district that a bearing lies in: its degrees become turn + sense * degrees.
typedef struct {
    float turn, sense;
} Placing;

[[nodiscard]] Placing map_placing(const Map *map, u64 key, Bearing bearing);

static inline Vec2 map_place_by(Placing placing, Bearing bearing) {
    return map_place((Bearing){placing.turn + placing.sense * bearing.degrees, bearing.distance});
}

// An open universe that holds the map and its founder, cell 1.
[[nodiscard]] Universe *map_build(const Map *map, u64 key);

// Whether rock lies over the feature.
[[nodiscard]] bool map_is_buried(const Universe *universe, const Feature *feature);
