#include "world/cosmos/variation.h"

#include "base/memory.h"
#include "world/lanes/factory_rules.h"

constexpr float LOBE_MOST = 0.3f; // how far a free colony's outline swells, as a share of its radius
constexpr int DOZE_MOST = 110;
constexpr int CELLS_IN_CACHE = 4096; // so many are copied, and then varied while they are at hand

// The seeded differences.
typedef struct {
    Vec2 turn;
    int lobe_count;
    float lobe_height;
    Vec2 lobe_phase;
    Vec2 ripples[2]; // wave vectors whose interference lays patches of dozing cells
} Quirks;

struct Variation {
    const Universe *snapshot;
    Universe *universe;
    Quirks quirks;
    int cells_built;
};

// Cells can be moved about only where they have no wall, rock or work to keep their places by.
static bool is_free_water(const Universe *universe) {
    const Physics *physics = &universe->physics;
    float reach = (1 + LOBE_MOST) * universe_extent(universe);
    bool free =
        physics->water.dish_radius == 0 && universe->factory.current_count + universe->fauna.count == 0;
    for (int i = 0; i < physics->obstacle_count; i++) {
        free &= !vec2_within(physics->obstacles[i].centre, (Vec2){}, reach + physics->obstacles[i].radius);
    }
    for (int i = 0; i < universe->terrain.count; i++)
        free &= universe->terrain.features[i].kind == FEATURE_FOOD;
    return free;
}

static float angle_of(const Universe *universe, u64 key) {
    return universe->rules->upright ? 0 : variation_angle(key);
}

static Quirks choose_quirks(const Universe *snapshot, u64 key) {
    Random random = {hash_u64(key)};
    Quirks quirks = {.turn = vec2_polar(angle_of(snapshot, key), 1)};
    quirks.lobe_count = 2 + random_below(&random, 5);
    quirks.lobe_height = LOBE_MOST * random_between(&random, 0.4f, 1) * (float)is_free_water(snapshot);
    quirks.lobe_phase = random_direction(&random);
    float breadth = 2 + sqrtf((float)universe_count(snapshot));
    for (int i = 0; i < COUNT_OF(quirks.ripples); i++) {
        float waves = random_between(&random, 0.4f, 1.6f);
        quirks.ripples[i] = vec2_scale(random_direction(&random), waves / breadth);
    }
    return quirks;
}

// Whatever is turned may leave the square in which it was allowed to lie.
static Vec2 turned_within(Vec2 v, Vec2 turn, float reach) {
    v = vec2_turn(v, turn);
    return (Vec2){clamp(v.x, -reach, reach), clamp(v.y, -reach, reach)};
}

// From 1 up, and varying with the direction alone: cells are only ever spread apart.
static float swelling(const Quirks *quirks, Vec2 position) {
    if (quirks->lobe_height == 0) return 1;
    Vec2 direction = vec2_unit(position);
    Vec2 wave = quirks->lobe_phase;
    for (int i = 0; i < quirks->lobe_count; i++) wave = vec2_turn(wave, direction);
    return 1 + quirks->lobe_height * (1 + wave.x) / 2;
}

static float triangle_wave(float turns) { return 2 * fabsf(turns - floorf(turns) - 0.5f); }

static void vary_cells(Universe *universe, const Quirks *quirks, Span span) {
    Physics *physics = &universe->physics;
    Bodies *bodies = &physics->bodies;
    u8 axis_turn = (u8)(int)(angle_of(universe, universe->key) * (256 / TAU));
    for (int body = span.first; body < span.end; body++) {
        Vec2 position = bodies->position[body];
        position = vec2_scale(position, swelling(quirks, position));
        physics_move(physics, body, turned_within(position, quirks->turn, PHYSICS_REACH));
        bodies->velocity[body] = (Vec2){};
        bodies->thrust[body] = (Vec2){};

        Cell *cell = &cells_of(bodies)[body];
        float patch = triangle_wave(vec2_dot(position, quirks->ripples[0])) *
                      triangle_wave(vec2_dot(position, quirks->ripples[1]));
        cell->doze = (u8)max_int(cell->doze, (int)(DOZE_MOST * smoothstep(0.1f, 0.6f, patch)));
        cell->axis += axis_turn;
        cell->flags &= (u8) ~(CELL_FOUNDER | CELL_KEPT);
    }
}

static void turn_terrain(Universe *universe, Vec2 turn) {
    for (int i = 0; i < universe->physics.obstacle_count; i++) {
        Vec2 *centre = &universe->physics.obstacles[i].centre;
        *centre = turned_within(*centre, turn, PHYSICS_REACH);
    }
    for (int i = 0; i < universe->terrain.count; i++) {
        Vec2 *centre = &universe->terrain.features[i].disc.centre;
        *centre = turned_within(*centre, turn, PHYSICS_REACH);
    }
}

static Vec2 turn_point(Vec2 point, const void *turn) {
    return turned_within(point, *(const Vec2 *)turn, PHYSICS_REACH);
}

Variation *variation_begin(const Universe *snapshot, u64 key) {
    Universe *universe = memory_copy(snapshot, 1, sizeof *snapshot);
    universe->key = key;
    universe->random = (Random){key};
    universe->look = (Look){};
    universe->hand = (Hand){};
    universe->names = (Names){};
    universe->physics = physics_begin_copy(&snapshot->physics);
    universe->factory = factory_copy(&snapshot->factory);
    universe->fauna = fauna_copy(&snapshot->fauna);
    universe->state = memory_copy(snapshot->state, 1, snapshot->rules->state_size);
    Variation *variation = MEMORY_NEW(Variation, 1);
    *variation =
        (Variation){.snapshot = snapshot, .universe = universe, .quirks = choose_quirks(snapshot, key)};
    return variation;
}

bool variation_build(Variation *variation, int most_cells) {
    int count = universe_count(variation->snapshot);
    int end = min_int(variation->cells_built + most_cells, count);
    while (variation->cells_built < end) {
        Span span = {variation->cells_built, min_int(variation->cells_built + CELLS_IN_CACHE, end)};
        physics_copy_bodies(&variation->universe->physics, &variation->snapshot->physics, span);
        vary_cells(variation->universe, &variation->quirks, span);
        variation->cells_built = span.end;
    }
    return end == count;
}

Universe *variation_finish(Variation *variation) {
    (void)variation_build(variation, PHYSICS_MAX_BODIES);
    Universe *universe = variation->universe;
    Vec2 turn = variation->quirks.turn;
    memory_free(variation);
    // Most of a larger one falls asleep in its first step, and needs no sorting.
    if (universe_count(universe) <= MOST_WATCHED_CELLS) physics_sort_on_waking(&universe->physics);
    turn_terrain(universe, turn);
    if (universe->rules->turn) universe->rules->turn(universe, turn);
    fauna_turn(&universe->fauna, turn);
    factory_transform(&universe->factory, turn_point, &turn);
    return universe;
}

void variation_abandon(Variation *variation) {
    if (variation) universe_free(variation->universe);
    memory_free(variation);
}

Universe *variation_new(const Universe *snapshot, u64 key) {
    return variation_finish(variation_begin(snapshot, key));
}
