#include "world/habitats/aquarium/water.h"

#include "world/organisms/wayfinding.h"

constexpr int LEAST_PATCHES = 6, MOST_PATCHES = 44;
constexpr float PATCH_AREA = 42000;
constexpr float BRIGHTEST_WATER = 0.75f, DARKEST_WATER = 0.04f;  // outside the pools
constexpr float SNOW = 0.9f, SPRING_SUPPLY = 3, VENT_SUPPLY = 4; // for each tile, a second
constexpr float ROT = 0.03f, SPREAD = 0.03f;                     // shares a second
constexpr float MOST_FOOD = 1000;
constexpr float CLEAR_OF_ROCK = 7;
constexpr float ROUND_SECONDS = WATER_ROUND_TICKS * TICK_SECONDS;

static int side_for(float radius) { return 2 * (int)ceilf(radius / TILE_UNITS) + 2; }

// Light lies above and vents below, with springs among both.
static FeatureKind kind_of_patch(int patch, float depth) {
    if (patch % 3 == 0) return FEATURE_SPRING;
    return depth < 0.1f ? FEATURE_LIGHT : FEATURE_VENT;
}

static void add_rocks(Universe *universe, Disc patch, int count) {
    Physics *physics = &universe->physics;
    for (int i = 0; i < count; i++) {
        Disc rock = {vec2_along(patch.centre, random_direction(&universe->random), 0.9f * patch.radius),
                     random_between(&universe->random, 7, 12 + 0.08f * patch.radius)};
        // No gap between two is too narrow to swim through.
        if (wayfinding_clearance(physics, rock.centre) > rock.radius + 26)
            physics->obstacles[physics->obstacle_count++] = rock;
    }
}

void water_lay_out(Waters *water, Universe *universe, float radius) {
    Random *random = &universe->random;
    water->radius = universe->physics.water.dish_radius = radius;
    int patches = clamp_int((int)(PI * square(radius) / PATCH_AREA), LEAST_PATCHES, MOST_PATCHES);
    float size = radius / sqrtf((float)patches), turn = TAU * random_unit(random);
    for (int i = 0; i < patches; i++) {
        Vec2 middle = vec2_polar(turn + GOLDEN_ANGLE * (float)i,
                                 (radius - 0.5f * size) * sqrtf(((float)i + 0.5f) / (float)patches));
        FeatureKind kind = kind_of_patch(i, middle.y / radius);
        float reach = size * (kind == FEATURE_LIGHT ? 0.75f : 0.45f) * random_between(random, 0.85f, 1.15f);
        reach = min_float(reach, radius - vec2_length(middle));
        terrain_add(&universe->terrain, (Feature){kind, .disc = {middle, reach}});
        add_rocks(universe, (Disc){middle, size}, patches < 20 || i % 2);
    }
    water->stream_count = clamp_int(patches / 7, 1, WATER_MOST_STREAMS);
    for (int i = 0; i < water->stream_count; i++) {
        float ring =
            water->stream_count == 1 ? 0.55f * radius : radius * random_between(random, 0.24f, 0.34f);
        Vec2 centre = vec2_polar(turn + TAU * (float)i / (float)water->stream_count,
                                 0.88f * radius - ring - STREAM_HALF_WIDTH);
        water->streams[i] = (Stream){{centre, ring}, i % 2 ? 1 : -1};
    }
    water_survey(water, universe);
    for (int tile = 0; tile < water->side * water->side; tile++)
        water->food[tile] = 6 * water->climate[tile].supply;
}

static Climate climate_at(const Waters *water, const Universe *universe, Vec2 place) {
    float room = wayfinding_clearance(&universe->physics, place);
    if (room < 0) return (Climate){};
    Climate climate = {
        .light = lerp(BRIGHTEST_WATER, DARKEST_WATER, smoothstep(-0.8f, 0.5f, place.y / water->radius)),
        .supply = SNOW,
        .is_open = room > CLEAR_OF_ROCK};
    const Terrain *terrain = &universe->terrain;
    for (const Feature *feature = terrain->features; feature < terrain->features + terrain->count;
         feature++) {
        float share = smoothstep(
            1.7f, 0.5f, vec2_distance(place, feature->disc.centre) / max_float(feature->disc.radius, 1));
        if (feature->kind == FEATURE_LIGHT) climate.light = lerp(climate.light, 1, share);
        if (feature->kind == FEATURE_SPRING) climate.supply += SPRING_SUPPLY * share;
        if (feature->kind != FEATURE_VENT) continue;
        climate.supply += VENT_SUPPLY * share;
        climate.heat = max_float(climate.heat, share);
    }
    for (const Stream *stream = water->streams; stream < water->streams + water->stream_count; stream++) {
        Vec2 outward = vec2_sub(place, stream->ring.centre);
        float share =
            smoothstep(1.5f, 0.5f, fabsf(vec2_length(outward) - stream->ring.radius) / STREAM_HALF_WIDTH);
        climate.flow =
            vec2_along(climate.flow, vec2_perp(vec2_unit(outward)), share * stream->sense * STREAM_SPEED);
    }
    climate.flow = vec2_limit(climate.flow, STREAM_SPEED);
    return climate;
}

void water_survey(Waters *water, const Universe *universe) {
    water->side = side_for(water->radius);
    for (int tile = 0; tile < water->side * water->side; tile++)
        water->climate[tile] = climate_at(water, universe, water_tile_middle(water, tile));
}

// A cloud that the player has dropped dissolves into the tiles under it.
static void dissolve(Waters *water, Feature *cloud) {
    constexpr int PLACES = 40;
    float meals = clamp(-cloud->rate * ROUND_SECONDS, 0, max_float(cloud->meals, 0));
    cloud->meals -= meals;
    for (int i = 0; i < PLACES; i++) {
        Vec2 place = vec2_polar(GOLDEN_ANGLE * (float)i, cloud->disc.radius * sqrtf((float)i / PLACES));
        water->food[water_tile_at(water, vec2_add(cloud->disc.centre, place))] += meals / PLACES;
    }
}

// Whatever reaches the outermost tiles is lost.
void water_step(Waters *water, Terrain *terrain, Arena scratch) {
    for (int i = terrain->count - 1; i >= 0; i--) {
        if (terrain->features[i].kind != FEATURE_FOOD) continue;
        dissolve(water, &terrain->features[i]);
        if (terrain->features[i].meals <= 0) terrain_remove(terrain, i);
    }
    int side = water->side;
    float *next = ARENA_NEW(&scratch, float, side *side);
    for (int tile = side + 1; tile < side * (side - 1) - 1; tile++) {
        const Climate *climate = &water->climate[tile];
        if (climate->supply == 0) continue;
        float food = water->food[tile] * (1 - ROT * ROUND_SECONDS) + climate->supply * ROUND_SECONDS;
        Vec2 carried = vec2_scale(climate->flow, food * ROUND_SECONDS / TILE_UNITS);
        float spread = food * SPREAD * ROUND_SECONDS;
        next[tile] += food - fabsf(carried.x) - fabsf(carried.y) - 4 * spread;
        next[tile + 1] += spread + max_float(carried.x, 0);
        next[tile - 1] += spread + max_float(-carried.x, 0);
        next[tile + side] += spread + max_float(carried.y, 0);
        next[tile - side] += spread + max_float(-carried.y, 0);
    }
    for (int tile = 0; tile < side * side; tile++) water->food[tile] = min_float(next[tile], MOST_FOOD);
}

void water_archive(Waters *water, Archive *archive) {
    archive_float(archive, &water->radius, TILE_UNITS, WATER_MOST_RADIUS);
    water->side = side_for(water->radius);
    archive_int(archive, &water->stream_count, 0, WATER_MOST_STREAMS);
    for (Stream *stream = water->streams; stream < water->streams + water->stream_count; stream++) {
        archive_vec2(archive, &stream->ring.centre, WATER_MOST_RADIUS);
        archive_float(archive, &stream->ring.radius, 1, WATER_MOST_RADIUS);
        archive_float(archive, &stream->sense, -1, 1);
    }
    for (int tile = 0; tile < water->side * water->side; tile++)
        archive_float(archive, &water->food[tile], 0, 1e9f);
}
