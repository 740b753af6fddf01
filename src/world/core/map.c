#include "world/core/map.h"

constexpr int ROCKS_AROUND_BURIED = 6;

static void add_rock(Universe *universe, Random *random, Vec2 place, float radius) {
    Physics *physics = &universe->physics;
    assert(physics->obstacle_count < PHYSICS_MAX_OBSTACLES);
    Vec2 centre = random_in_disc(random, (Disc){place, 0.2f * radius});
    physics->obstacles[physics->obstacle_count++] =
        (Disc){centre, radius * random_between(random, 0.85f, 1.15f)};
}

static void add_ridge(Universe *universe, Random *random, Ridge ridge) {
    Vec2 from = map_place(ridge.from);
    Vec2 to = ridge.to.distance > 0 ? map_place(ridge.to) : from;
    int steps = (int)ceilf(vec2_distance(from, to) / (1.1f * ridge.radius));
    for (int i = 0; i <= steps; i++) {
        float share = steps ? (float)i / (float)steps : 0.5f;
        float taper = 0.75f + 0.35f * sinf(PI * share);
        add_rock(universe, random, vec2_lerp(from, to, share), ridge.radius * taper);
    }
}

static void bury(Universe *universe, Random *random, Disc spring) {
    float turn = TAU * random_unit(random);
    for (int i = 0; i < ROCKS_AROUND_BURIED; i++) {
        Vec2 offset = vec2_polar(turn + TAU * (float)i / ROCKS_AROUND_BURIED, 1.9f * spring.radius);
        add_rock(universe, random, vec2_add(spring.centre, offset), 1.3f * spring.radius);
    }
    add_rock(universe, random, spring.centre, 1.5f * spring.radius);
}

Universe *map_build(const Map *map, u64 key) {
    Universe *universe = universe_new(key, map->habitat, map->cell_limit);
    Random random = {hash_pair(key, 0)};
    universe->physics.water.dish_radius = map->radius;
    universe->factory.base_length = map->base_length;
    universe->factory.driven_length = map->driven_length;
    for (int i = 0; i < map->ridge_count; i++) add_ridge(universe, &random, map->ridges[i]);
    for (int i = 0; i < map->site_count; i++) {
        Site site = map->sites[i];
        Disc disc = {map_place(site.at), site.radius};
        terrain_add(&universe->terrain, (Feature){.kind = site.kind, .disc = disc, .rate = site.rate});
        if (site.buried) bury(universe, &random, disc);
    }
    universe_add_cell(universe, KIND_STEM, map_place(map->founder), 1);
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
