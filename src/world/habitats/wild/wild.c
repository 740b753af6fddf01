#include "world/habitats/wild/wild.h"

#include "world/core/life.h"
#include "world/generate/generation.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/work/crafts.h"

constexpr float HOMING = 1.2f;     // thrust for each unit away from home
constexpr float HOMING_THRUST = 5; // at most, so that what the hand did lingers
constexpr float SWELL = 0.45f;     // how far the water's slow swell carries a cell, in units
constexpr u32 SWELL_TICKS = 600;   // its period
constexpr u32 HOMING_TICKS = 4;    // between one cell's changes of course

static void go_home(Universe *universe) {
    const Wild *wild = universe->state;
    Bodies *bodies = &universe->physics.bodies;
    float phase = TAU * (float)(universe->ticks % SWELL_TICKS) / SWELL_TICKS;
    for (int body = 0; body < bodies->count; body++) {
        u32 id = cells_of(bodies)[body].id;
        if (id > (u32)wild->home_count || (universe->ticks + id) % HOMING_TICKS != 0) continue;
        if (cells_of(bodies)[body].lane || cells_of(bodies)[body].mould) continue;
        Vec2 home = wild->homes[id - 1];
        Vec2 swell = {sinf(home.y * 0.11f + phase), sinf(home.x * 0.09f + 2 * phase)};
        Vec2 away = vec2_sub(vec2_along(home, swell, SWELL), bodies->position[body]);
        bodies->thrust[body] = vec2_limit(vec2_scale(away, HOMING), HOMING_THRUST);
    }
}

static void step(Universe *universe, Tick tick) {
    life_serve_meals(universe, tick);
    go_home(universe);
    factory_step(universe, tick);
    life_step(universe, tick, (Living){.needs_room = false});
}

float wild_share_displaced(const Universe *universe) {
    constexpr float WELL_AWAY = 4;
    const Wild *wild = universe->state;
    const Bodies *bodies = &universe->physics.bodies;
    int displaced = 0;
    for (int body = 0; body < bodies->count; body++) {
        u32 id = cells_of(bodies)[body].id;
        displaced += id <= (u32)wild->home_count &&
                     !vec2_within(bodies->position[body], wild->homes[id - 1], WELL_AWAY);
    }
    return (float)displaced / (float)max_int(wild->home_count, 1);
}

static void archive_resident(Thing *resident, Archive *archive) {
    constexpr float MOST = 1000;
    ARCHIVE_KEY(archive, SPECIES_KEYS, resident->species);
    ARCHIVE_KEY(archive, CHALLENGE_KIND_KEYS, resident->challenge);
    archive_vec2(archive, &resident->home, MOST);
    archive_float(archive, &resident->radius, 1, MOST);
    archive_float(archive, &resident->drift.orbit, 0, MOST);
    archive_float(archive, &resident->drift.phase, 0, MOST);
    archive_float(archive, &resident->drift.speed, -MOST, MOST);
}

static void archive(Universe *universe, Archive *archive) {
    Wild *wild = universe->state;
    ARCHIVE_KEY(archive, STRUCTURE_KEYS, wild->structure);
    archive_int(archive, &wild->home_count, 0, WILD_MAX_CELLS);
    for (int i = 0; i < wild->home_count; i++) archive_vec2(archive, &wild->homes[i], PHYSICS_REACH);
    archive_int(archive, &wild->resident_count, 0, WILD_MAX_RESIDENTS);
    for (int i = 0; i < wild->resident_count; i++) archive_resident(&wild->residents[i], archive);
}

const Habitat WILD_HABITAT = {.kind = HABITAT_WILD,
                              .key = "wild",
                              .step = step,
                              .state_size = sizeof(Wild),
                              .archive = archive,
                              .never_throttled = true,
                              .takes_building = true,
                              .takes_food = true,
                              .organisms = {.crafts = {USUAL_CRAFTS}},
                              .generated = true};
