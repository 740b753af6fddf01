#include "world/core/map.h"

constexpr int ROCKS_AROUND_BURIED = 6;

Placing map_placing(const Map *map, u64 key, Bearing bearing) {
    // The default seed's first map stays as it is written, since examples and scripts give places on it.
    if (map->districts == 0 || key == hash_pair(1, 0)) return (Placing){.sense = 1};
    assert(map->districts <= MAP_MOST_DISTRICTS);
    Random random = {hash_pair(key, 1)};
    float turn = 360 * random_unit(&random), width = 360 / (float)map->districts;
    int slots[MAP_MOST_DISTRICTS] = {};
    for (int i = 0; i < map->districts; i++) {
        int other = random_below(&random, i + 1);
        slots[i] = slots[other];
        slots[other] = i;
    }
    float middle = roundf(bearing.degrees / width);
    int district = ((int)middle + map->districts) % map->districts;
    float sense = random_below(&random, 1 << MAP_MOST_DISTRICTS) >> district & 1 ? -1 : 1;
    return (Placing){turn + width * ((float)slots[district] - sense * middle), sense};
}

static Vec2 locate(const Map *map, u64 key, Bearing bearing) {
    return map_place_by(map_placing(map, key, bearing), bearing);
}

static void add_rock(Universe *universe, Disc rock) {
    Physics *physics = &universe->physics;
    assert(physics->obstacle_count < PHYSICS_MAX_OBSTACLES);
    physics->obstacles[physics->obstacle_count++] = rock;
}

static void add_rough_rock(Universe *universe, Random *random, Vec2 place, float radius) {
    Vec2 centre = random_in_disc(random, (Disc){place, 0.2f * radius});
    add_rock(universe, (Disc){centre, radius * random_between(random, 0.85f, 1.15f)});
}

static void add_ridge(Universe *universe, Random *random, Ridge ridge, Placing placing) {
    Vec2 from = map_place_by(placing, ridge.from);
    Vec2 to = ridge.to.distance > 0 ? map_place_by(placing, ridge.to) : from;
    int steps = (int)ceilf(vec2_distance(from, to) / (1.1f * ridge.radius));
    for (int i = 0; i <= steps; i++) {
        float share = steps ? (float)i / (float)steps : 0.5f;
        float taper = 0.75f + 0.35f * sinf(PI * share);
        if (ridge.is_even) {
            add_rock(universe, (Disc){vec2_lerp(from, to, share), ridge.radius});
        } else {
            add_rough_rock(universe, random, vec2_lerp(from, to, share), ridge.radius * taper);
        }
    }
}

static void bury(Universe *universe, Random *random, Disc spring) {
    float turn = TAU * random_unit(random);
    for (int i = 0; i < ROCKS_AROUND_BURIED; i++) {
        Vec2 offset = vec2_polar(turn + TAU * (float)i / ROCKS_AROUND_BURIED, 1.9f * spring.radius);
        add_rough_rock(universe, random, vec2_add(spring.centre, offset), 1.3f * spring.radius);
    }
    add_rough_rock(universe, random, spring.centre, 1.5f * spring.radius);
}

Universe *map_build(const Map *map, u64 key) {
    Universe *universe = universe_new(key, map->habitat, map->cell_limit);
    Random random = {hash_pair(key, 0)};
    universe->physics.water.dish_radius = map->radius;
    universe->factory.base_length = map->base_length;
    universe->factory.driven_length = map->driven_length;
    for (int i = 0; i < map->ridge_count; i++)
        add_ridge(universe, &random, map->ridges[i], map_placing(map, key, map->ridges[i].from));
    for (int i = 0; i < map->site_count; i++) {
        Site site = map->sites[i];
        Disc disc = {locate(map, key, site.at), site.radius};
        terrain_add(&universe->terrain, (Feature){.kind = site.kind, .disc = disc, .rate = site.rate});
        if (site.buried) bury(universe, &random, disc);
    }
    universe_add_cell(universe, KIND_STEM, locate(map, key, map->founder), 1);
    return universe;
}

bool map_is_buried(const Universe *universe, const Feature *feature) {
    const Physics *physics = &universe->physics;
    for (int i = 0; i < physics->obstacle_count; i++) {
        Disc rock = physics->obstacles[i];
        if (vec2_within(rock.centre, feature->disc.centre, rock.radius + 1.2f * feature->disc.radius))
            return true;
    }
    return false;
}
