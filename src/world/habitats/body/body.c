#include "world/habitats/body/body.h"

#include "world/core/life.h"
#include "world/core/nucleus.h"
#include "world/habitats/body/blood.h"
#include "world/habitats/body/crew.h"
#include "world/habitats/body/supply.h"
#include "world/habitats/body/tissue.h"
#include "world/habitats/body/vessels.h"
#include "world/organisms/organisms.h"

#include <string.h>

constexpr float EGG_RADIUS = 800;
constexpr int CELL_LIMIT = 135'000;
constexpr float BASE_LENGTH = 2400, HEART_LENGTH = 900;
constexpr float GRASP = 14;    // the factory's half width: from afar, a stroke must snap from this far off
constexpr int FIRM_CELLS = 60; // around the hand, from which tissue only yields to it
constexpr float YIELD_SPEED = 9;

static void place_organs(Terrain *terrain, const Landmarks *marks) {
    *terrain = (Terrain){};
    terrain_add(terrain, (Feature){FEATURE_SPRING, .disc = {marks->spring, 14}});
    terrain_add(terrain, (Feature){FEATURE_NUCLEUS, .disc = {marks->nucleus, 22}});
    for (int i = 0; i < STUDY_MINERALS; i++)
        terrain_add(terrain, (Feature){FEATURE_MINERALS, .disc = {marks->minerals[i], 22}, .rate = 9});
}

void body_become(Universe *universe, const Plan *plan) {
    Body *body = body_of(universe);
    Vec2 old_spring = body->animal.landmarks.spring;
    animal_make(&body->animal, plan);
    place_organs(&universe->terrain, &body->animal.landmarks);
    Vec2 shift = vec2_sub(body->animal.landmarks.spring, old_spring);
    for (int i = 0; i < universe_count(universe); i++) {
        Vec2 place = vec2_add(universe->physics.bodies.position[i], shift);
        if (!universe_cells(universe)[i].mould)
            physics_move(&universe->physics, i, vec2_limit(place, CANVAS_REACH));
    }
    memset(body->plots, 0, sizeof body->plots);
    memset(body->parts, 0, sizeof body->parts);
    body->layout = 0;
}

Universe *body_new(u64 key) {
    Universe *universe = universe_new(key, &BODY_HABITAT, CELL_LIMIT);
    universe->physics.water = (Water){.drag = 4, .dish_radius = EGG_RADIUS, .stickiness = 0.1f};
    universe->factory.base_length = BASE_LENGTH;
    universe->factory.half_width = GRASP;
    body_become(universe, nullptr);
    universe_add_cell(universe, KIND_STEM, body_of(universe)->animal.landmarks.founder, 1);
    return universe;
}

void body_sow(Universe *universe) {
    Disc spring = terrain_first(&universe->terrain, FEATURE_SPRING)->disc;
    Vec2 bank = vec2_unit(vec2_sub(body_of(universe)->animal.landmarks.founder, spring.centre));
    if (universe_count(universe) == 1)
        physics_move(&universe->physics, 0, vec2_along(spring.centre, bank, spring.radius));
}

float body_beat(const Universe *universe, float share) {
    return ((float)(universe->ticks % BODY_BEAT_TICKS) + share) / BODY_BEAT_TICKS;
}

// The hand carries loose cells, but only kneads flesh.
static void feel_hand(Universe *universe, Body *body, Tick tick) {
    Hand *hand = &universe->hand;
    if (hand->reach == 0) return;
    vessels_rub(body, *hand);
    if (tick.traits->of[TRAIT_HEALING] > 0) tissue_heal(universe, tick);
    bool firm = false;
    for (int i = 0; i < COUNT_OF(PLOT_NEIGHBOURS); i++) {
        Vec2 rim = vec2_add(hand->position, vec2_polar(TAU * (float)i / 8, 0.6f * hand->reach));
        firm |= body_cells_around(body, plot_at(rim)) >= FIRM_CELLS;
    }
    if (firm) hand->velocity = vec2_limit(hand->velocity, YIELD_SPEED);
}

// The slow work takes turns, so that no tick bears all of it.
static void flow(Universe *universe, Body *body, Tick tick) {
    u32 turn = universe->ticks % BODY_ROUND_TICKS;
    vessels_lay(universe);
    if (turn == 2) tissue_count(universe);
    if (turn == 8) vessels_squeeze(body, tick.traits);
    if (turn == 9) vessels_pump(universe, tick);
    if (turn == 15) supply_spread(universe, tick.traits);
    if (turn == 21) supply_review(body);
    if (turn % BODY_FLOW_TICKS == 0) blood_step(universe, tick);
    tissue_tend(universe, tick);
}

// Vessels take room, so one that is riddled with them is full before it has the cells.
static void quicken(const Universe *universe, Body *body, Tick tick) {
    constexpr float BRIMMING = 0.97f;
    body->whole_ticks += body->whole && body->whole_ticks < BODY_LONG_AGO;
    body->paced_ticks += body->paced_ticks > 0 && body->paced_ticks < BODY_LONG_AGO;
    if (body->whole || (universe_count(universe) < BODY_WHOLE_CELLS && body->filled < BRIMMING)) return;
    body->whole = true;
    events_add(tick.events, EVENT_FINALE, body->animal.landmarks.face);
    events_announce(tick.events, EVENT_MILESTONE, "One hundred thousand cells",
                    "They are one animal now, and it will finish itself.");
}

static void step(Universe *universe, Tick tick) {
    Body *body = body_of(universe);
    Factory *factory = &universe->factory;
    float hearts = fauna_power(&universe->fauna, JOB_PUMP, 1);
    factory->base_length = BASE_LENGTH + HEART_LENGTH * hearts;
    if (hearts > 0 && universe->ticks % BODY_BEAT_TICKS == 0)
        events_add(tick.events, EVENT_HEARTBEAT, (Vec2){});
    body->is_begun |= factory->current_count > 0;
    vessels_lay(universe); // for its diggers
    organisms_step(universe, tick);
    feel_hand(universe, body, tick);
    flow(universe, body, tick);
    life_step(universe, tick, (Living){});
    nucleus_step(universe, tick);
    quicken(universe, body, tick);
}

static void archive_plots(Body *body, Archive *archive) {
    archive_int(archive, &(int){PLOT_COLUMNS}, PLOT_COLUMNS, PLOT_COLUMNS);
    archive_int(archive, &(int){PLOT_ROWS}, PLOT_ROWS, PLOT_ROWS);
    // Any byte makes a sound plot.
    ARCHIVE_FIELD(archive, body->plots, PLOT_COUNT, cells);
    ARCHIVE_FIELD(archive, body->plots, PLOT_COUNT, room);
    ARCHIVE_FIELD(archive, body->plots, PLOT_COUNT, supply);
    ARCHIVE_FIELD(archive, body->plots, PLOT_COUNT, delay);
    ARCHIVE_FIELD(archive, body->plots, PLOT_COUNT, pressure);
    ARCHIVE_FIELD(archive, body->plots, PLOT_COUNT, squeeze);
    ARCHIVE_FIELD(archive, body->plots, PLOT_COUNT, lining);
}

static void archive_body(Universe *universe, Archive *archive) {
    Body *body = body_of(universe);
    archive_plots(body, archive);
    ARCHIVE_FIELD(archive, body_cells(&universe->physics.bodies), universe_count(universe), dye);
    ARCHIVE_FIELD(archive, body_cells(&universe->physics.bodies), universe_count(universe), delay);
    for (int part = 0, parts = archive_count(archive, PART_COUNT); part < parts; part++) {
        archive_float(archive, &body->parts[part].filled, 0, 1);
        archive_vec2(archive, &body->parts[part].gap, PHYSICS_REACH);
        archive_bool(archive, &body->parts[part].starved);
    }
    archive_float(archive, &body->filled, 0, 1);
    archive_int(archive, &body->lined, 0, PLOT_COUNT);
    archive_int(archive, &body->rubbed, 0, PLOT_COUNT);
    archive_int(archive, &body->seeded, 0, BODY_MOST_SEEDED);
    archive_bool(archive, &body->is_pressing);
    archive_bool(archive, &body->whole);
    archive_int(archive, &body->whole_ticks, 0, BODY_LONG_AGO);
    archive_int(archive, &body->paced_ticks, 0, BODY_LONG_AGO);
    archive_bool(archive, &body->is_begun);
    animal_archive(&body->animal, archive);
    archive_require(archive, terrain_first(&universe->terrain, FEATURE_SPRING) &&
                                 terrain_first(&universe->terrain, FEATURE_NUCLEUS));
}

const Habitat BODY_HABITAT = {
    .kind = HABITAT_BODY,
    .key = "body",
    .step = step,
    .state_size = sizeof(Body),
    .archive = archive_body,
    .has_extra = true,
    .never_throttled = true, // vessels run all through it, so there is work everywhere
    .settles = true,
    .takes_building = true,
    .lanes = {.is_mesh = true},
    .upright = true,
    .hand_reach = 20,
    .organisms = {.crafts = {[JOB_PUMP] = &BODY_PUMP_CRAFT,
                             [JOB_FERRY] = &BODY_FERRY_CRAFT,
                             [JOB_NURSE] = &BODY_NURSE_CRAFT,
                             [JOB_DIG] = &BODY_DIG_CRAFT},
                  .embedded = true},
};
