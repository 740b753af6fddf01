#include "world/habitats/sandbox/sandbox.h"

#include "world/core/life.h"
#include "world/generate/sectors.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/work/crafts.h"

constexpr float SPACING = 2.16f; // between the lattice sites that new cells start on
constexpr u32 STEER_TICKS = 32;  // between one cell's changes of course
constexpr float IDLE_THRUST = 1;
constexpr float HUNGRY_THRUST = 14;
constexpr float SCENT_REACH = 40; // beyond a cloud's rim
constexpr float FOOD_SECONDS = 25;
constexpr float TIGHTEST_FILL = 0.9f; // the share of the water that cells can cover

// Toward the nearest food in range of scent; otherwise a slow wander. Whole numbers keep a save small.
static Vec2 course(const Universe *universe, const Cell *cell, Vec2 position) {
    float nearest = SCENT_REACH;
    Vec2 toward = {};
    for (int i = 0; i < universe->terrain.count && cell_is_hungry(cell); i++) {
        const Feature *feature = &universe->terrain.features[i];
        if (feature->kind != FEATURE_FOOD) continue;
        float gap = vec2_distance(position, feature->disc.centre) - feature->disc.radius;
        if (gap >= nearest) continue;
        nearest = gap;
        toward = vec2_scale(vec2_unit(vec2_sub(feature->disc.centre, position)), HUNGRY_THRUST);
    }
    // In a large colony, everyone swimming one way would only crush those in front.
    if (nearest > 0 && nearest < SCENT_REACH && universe_count(universe) < 300) {
        return (Vec2){roundf(toward.x), roundf(toward.y)};
    }
    u64 whim = hash_pair(cell->id, (universe->ticks + cell->id) / (4 * STEER_TICKS));
    return vec2_scale((Vec2){(float)(whim % 3) - 1, (float)(whim / 3 % 3) - 1}, IDLE_THRUST);
}

static void steer(Universe *universe) {
    Bodies *bodies = &universe->physics.bodies;
    int span_count = 0;
    const Span *spans = physics_awake(&universe->physics, &span_count);
    for (int s = 0; s < span_count; s++) {
        int first = spans[s].first + (int)(universe->ticks % STEER_TICKS);
        for (int body = first; body < spans[s].end; body += (int)STEER_TICKS) {
            bodies->thrust[body] = course(universe, &cells_of(bodies)[body], bodies->position[body]);
        }
    }
}

static void step(Universe *universe, Tick tick) {
    life_serve_meals(universe, tick);
    steer(universe);
    factory_step(universe, tick);
    life_step(universe, tick, (Living){.needs_room = false, .deepest_doze = 40});
}

const Habitat SANDBOX_HABITAT = {.kind = HABITAT_SANDBOX,
                                 .key = "sandbox",
                                 .step = step,
                                 .takes_building = true,
                                 .takes_food = true,
                                 .organisms = {.crafts = {USUAL_CRAFTS}}};

// Lists the rocks that a ring of cells would cross, and returns how many there are.
static int rocks_on_ring(const Physics *physics, float radius, Disc *rocks) {
    int count = 0;
    for (int i = 0; i < physics->obstacle_count; i++) {
        Disc rock = physics->obstacles[i];
        if (fabsf(vec2_length(rock.centre) - radius) < rock.radius + 2) rocks[count++] = rock;
    }
    return count;
}

static bool is_clear(const Disc *rocks, int count, Vec2 place) {
    for (int i = 0; i < count; i++) {
        if (vec2_within(place, rocks[i].centre, rocks[i].radius + 1.05f)) return false;
    }
    return true;
}

// Fills rings from `radius` outward, so that the colony stays round.
static void add_rings(Universe *universe, float radius, int count) {
    for (; universe_count(universe) < count && radius < PHYSICS_REACH; radius += SPACING * 0.93f) {
        int sites = max_int((int)(TAU * radius / SPACING), 1);
        float turn = TAU * random_unit(&universe->random);
        Disc rocks[PHYSICS_MAX_OBSTACLES];
        int rock_count = rocks_on_ring(&universe->physics, radius, rocks);
        for (int site = 0; site < sites && universe_count(universe) < count; site++) {
            Vec2 place = vec2_polar(turn + TAU * (float)site / (float)sites, radius);
            if (!is_clear(rocks, rock_count, place)) continue;
            universe_add_cell(universe, KIND_STEM, place,
                              0.92f + 0.01f * (float)(universe->next_id * 7 % 13));
        }
    }
}

// Keeps the `count` cells nearest the origin, found by halving the radius that holds them.
static void remove_outermost(Universe *universe, int count) {
    const Bodies *bodies = &universe->physics.bodies;
    float inner = 0;
    float outer = universe_extent(universe);
    for (int round = 0; round < 24; round++) {
        float middle = (inner + outer) / 2;
        int inside = 0;
        for (int i = 0; i < bodies->count; i++) inside += vec2_length2(bodies->position[i]) < square(middle);
        *(inside > count ? &outer : &inner) = middle;
    }
    int excess = bodies->count - count;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < bodies->count && excess > 0; i++) {
            bool outside = vec2_length2(bodies->position[i]) >= square(inner);
            if (outside == (pass == 1) || cell_is_precious(&cells_of(bodies)[i]) || cells_of(bodies)[i].mould)
                continue;
            physics_remove(&universe->physics, i);
            excess--;
        }
    }
    physics_compact(&universe->physics);
}

void sandbox_set_count(Universe *universe, int count) {
    for (int i = universe->terrain.count - 1; i >= 0; i--) {
        if (universe->terrain.features[i].kind == FEATURE_FOOD) terrain_remove(&universe->terrain, i);
    }
    if (count < universe_count(universe)) remove_outermost(universe, count);
    universe_set_limit(universe, count);
    add_rings(universe, universe_count(universe) ? universe_extent(universe) + 1 : 0, count);
}

Universe *sandbox_new(u64 key, int count) {
    Universe *universe = universe_new(key, &SANDBOX_HABITAT, count);
    sectors_add_obstacles(universe);
    sandbox_set_count(universe, count);
    return universe;
}

int sandbox_capacity(const Universe *universe) {
    float wall = universe->physics.water.dish_radius;
    return wall > 0 ? (int)min_float(TIGHTEST_FILL * square(wall), SANDBOX_MAX_CELLS) : SANDBOX_MAX_CELLS;
}

Refusal sandbox_check_feed(const Universe *universe) {
    if (universe_count(universe) >= SANDBOX_MAX_CELLS)
        return "The water is full: a million cells is the most.";
    if (universe_count(universe) >= sandbox_capacity(universe))
        return "The water is full, from wall to wall.";
    if (universe->terrain.count == TERRAIN_MAX_FEATURES) return "There is plenty of food already.";
    return REFUSAL_NONE;
}

void sandbox_feed(Universe *universe, Vec2 place) {
    int count = universe_count(universe);
    float meals = (float)max_int(count, 3);
    Disc cloud = {place, 5 + 0.8f * sqrtf((float)count)};
    terrain_add(
        &universe->terrain,
        (Feature){.kind = FEATURE_FOOD, .disc = cloud, .meals = meals + 0.9f, .rate = -meals / FOOD_SECONDS});

    float births = 0;
    for (int i = 0; i < count; i++) births += (float)(universe_cells(universe)[i].flags & CELL_FED);
    for (int i = 0; i < universe->terrain.count; i++) births += universe->terrain.features[i].meals;
    int wanted = (int)min_float((float)count + births, (float)sandbox_capacity(universe));
    if (wanted > universe->cell_limit) universe_set_limit(universe, wanted);
}
