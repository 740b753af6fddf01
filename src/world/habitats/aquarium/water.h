// The aquarium's water, tile by tile: how bright and how hot it is, where it flows, and the food in it.
//
// Light falls from above and in pools. Food wells up at springs and vents, sinks everywhere as a thin snow,
// and comes of whatever dies. It spreads, rides the streams and rots.
#pragma once

#include "world/core/universe.h"

constexpr float TILE_UNITS = 16;
constexpr int WATER_MOST_SIDE = 160; // tiles
constexpr float WATER_MOST_RADIUS = TILE_UNITS * (WATER_MOST_SIDE - 4) / 2;
constexpr int WATER_MOST_STREAMS = 8;
constexpr float STREAM_HALF_WIDTH = 14, STREAM_SPEED = 5;
constexpr u32 WATER_ROUND_TICKS = 30;

// All of it follows from the terrain and the streams, and none is saved.
typedef struct {
    Vec2 flow;
    float light, heat; // from 0 to 1
    float supply;      // food a second
    bool is_open;      // a body can be there
} Climate;

typedef struct {
    Disc ring;
    float sense; // 1 is clockwise
} Stream;

typedef struct {
    float radius;
    int stream_count;
    Stream streams[WATER_MOST_STREAMS];
    float food[WATER_MOST_SIDE * WATER_MOST_SIDE]; // in cells' worth, row by row
    int side; // follows from the radius; the outermost tiles are never open
    Climate climate[WATER_MOST_SIDE * WATER_MOST_SIDE];
} Waters;

// Gives an empty universe its wall, light, springs, vents, rock and streams.
void water_lay_out(Waters *water, Universe *universe, float radius);

// Works out the climate.
void water_survey(Waters *water, const Universe *universe);

// Run it every WATER_ROUND_TICKS.
void water_step(Waters *water, Terrain *terrain, Arena scratch);

void water_archive(Waters *water, Archive *archive);

// It is never one of the outermost, so it has all its neighbours.
static inline int water_tile_at(const Waters *water, Vec2 place) {
    float half = (float)water->side / 2, last = (float)water->side - 2;
    return (int)clamp(place.y / TILE_UNITS + half, 1, last) * water->side +
           (int)clamp(place.x / TILE_UNITS + half, 1, last);
}

static inline Vec2 water_tile_middle(const Waters *water, int tile) {
    int row = tile / water->side;
    float corner = 0.5f - (float)water->side / 2;
    return vec2_scale((Vec2){(float)(tile % water->side) + corner, (float)row + corner}, TILE_UNITS);
}
