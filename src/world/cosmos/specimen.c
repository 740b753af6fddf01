#include "world/cosmos/specimen.h"

#include "world/core/nearby.h"
#include "world/generate/sectors.h"

// Above the residents' ids, and below the sectors'.
constexpr u64 FEATURE_ID_BASE = (u64)2 << 32;
constexpr u64 OBSTACLE_ID_BASE = (u64)3 << 32;
constexpr u64 SIGHT_ID_BASE = OBSTACLE_ID_BASE + PHYSICS_MAX_OBSTACLES;

constexpr double FAR_FINGER = 3; // a finger of this radius covers too many cells to mean one

static Specimen on_disc(SpecimenKind kind, u64 id, Disc disc) {
    return (Specimen){.kind = kind,
                      .id = id,
                      .x = (double)disc.centre.x,
                      .y = (double)disc.centre.y,
                      .radius = disc.radius};
}

static Specimen find_cell(const Universe *universe, u32 id, float share) {
    const Bodies *bodies = &universe->physics.bodies;
    int body = universe_find(universe, id);
    if (body < 0) return (Specimen){};
    Vec2 place = vec2_lerp(bodies->before[body], bodies->position[body], share);
    Specimen cell = on_disc(SPECIMEN_CELL, id, (Disc){place, bodies->radius[body]});
    cell.body = body;
    return cell;
}

static Specimen find_feature(const Universe *universe, u64 id) {
    const Feature *feature = &universe->terrain.features[id - FEATURE_ID_BASE];
    if (feature->kind == FEATURE_FOOD || feature->kind == FEATURE_RIP) return (Specimen){};
    Specimen specimen = on_disc(SPECIMEN_FEATURE, id, feature->disc);
    specimen.feature = feature->kind;
    specimen.rate = feature->rate;
    return specimen;
}

static Specimen find_sight(const Universe *universe, int index) {
    Disc disc = universe->rules->sight ? universe->rules->sight(universe, index) : (Disc){};
    if (disc.radius == 0) return (Specimen){};
    Specimen specimen = on_disc(SPECIMEN_SIGHT, SIGHT_ID_BASE + (u64)index, disc);
    specimen.sight = index;
    return specimen;
}

static Specimen sector_scenery(const Sector *sector, const Thing *thing) {
    return (Specimen){.kind = thing->kind == THING_ROCK ? SPECIMEN_ROCK : SPECIMEN_FEATURE,
                      .id = thing->id,
                      .x = sector->x + (double)thing->home.x,
                      .y = sector->y + (double)thing->home.y,
                      .radius = thing->radius,
                      .feature = thing->kind == THING_VENT ? FEATURE_VENT : FEATURE_SPRING};
}

Specimen specimen_find(const Universe *universe, u64 id, float share) {
    if (!id_is_microbe(id)) return find_cell(universe, (u32)id, share);
    if (id >= FEATURE_ID_BASE && id < FEATURE_ID_BASE + (u64)universe->terrain.count)
        return find_feature(universe, id);
    if (id >= OBSTACLE_ID_BASE && id < OBSTACLE_ID_BASE + (u64)universe->physics.obstacle_count) {
        return on_disc(SPECIMEN_ROCK, id, universe->physics.obstacles[id - OBSTACLE_ID_BASE]);
    }
    if (id >= SIGHT_ID_BASE && id < SIGHT_ID_BASE + HABITAT_MAX_SIGHTS)
        return find_sight(universe, (int)(id - SIGHT_ID_BASE));
    Microbe microbe = {};
    if (microbes_find(universe, id, microbes_time(universe, share), &microbe)) {
        return (Specimen){SPECIMEN_MICROBE, id, microbe.x, microbe.y, microbe.radius, .microbe = microbe};
    }
    SectorPlace place = {};
    if (!sector_place_of(universe, id, &place)) return (Specimen){};
    Sector sector = sector_of(universe, place);
    for (int i = 0; i < sector.count; i++) {
        if (sector.things[i].id == id) return sector_scenery(&sector, &sector.things[i]);
    }
    return (Specimen){};
}

// Of the things offered, the one whose middle is nearest the finger, among those that it touches.
typedef struct {
    Look finger;
    u64 id;
    double distance;
} Pick;

static void offer(Pick *pick, Specimen specimen) {
    double distance = hypot(specimen.x - pick->finger.x, specimen.y - pick->finger.y);
    if (!specimen.kind || distance > (double)specimen.radius + pick->finger.radius) return;
    if (pick->id && distance >= pick->distance) return;
    pick->id = specimen.id;
    pick->distance = distance;
}

static void offer_cells(Pick *pick, Arena scratch, const Universe *universe) {
    Look finger = pick->finger;
    if (fmax(fabs(finger.x), fabs(finger.y)) > (double)PHYSICS_REACH) return;
    const Bodies *bodies = &universe->physics.bodies;
    float reach = (float)fmin(finger.radius, (double)HAND_MAX_REACH) + BODY_MAX_RADIUS;
    Nearby nearby = nearby_cells(&scratch, universe, (Disc){{(float)finger.x, (float)finger.y}, reach});
    for (int i = 0; i < nearby.count; i++) {
        int body = nearby.bodies[i];
        offer(pick, on_disc(SPECIMEN_CELL, cells_of(bodies)[body].id,
                            (Disc){bodies->position[body], bodies->radius[body]}));
    }
}

static void offer_microbes(Pick *pick, const Universe *universe, float share) {
    Microbe microbes[16];
    int count =
        microbes_near(universe, pick->finger, microbes_time(universe, share), microbes, COUNT_OF(microbes));
    for (int i = 0; i < count; i++) offer(pick, specimen_find(universe, microbes[i].id, share));
}

static void offer_ground(Pick *pick, const Universe *universe) {
    for (int i = 0; i < universe->physics.obstacle_count; i++) {
        offer(pick, specimen_find(universe, OBSTACLE_ID_BASE + (u64)i, 0));
    }
    for (int i = 0; i < universe->terrain.count; i++)
        offer(pick, find_feature(universe, FEATURE_ID_BASE + (u64)i));
    if (pick->id || !sectors_surround(universe)) return;
    Sector sector = sector_of(universe, sectors_around(pick->finger.x, pick->finger.y, 0, 0, 1).low);
    for (int i = 0; i < sector.count; i++) {
        if (sector.things[i].kind != THING_MICROBE) offer(pick, sector_scenery(&sector, &sector.things[i]));
    }
}

static bool is_plain_cell(const Universe *universe, u64 id) {
    const Cell *cell = &universe_cells(universe)[universe_find(universe, (u32)id)];
    return !cell->mould && !cell_is_precious(cell);
}

u64 specimen_at(Arena *scratch, const Universe *universe, Look finger, float share) {
    Pick pick = {.finger = finger};
    offer_cells(&pick, *scratch, universe);
    Pick sight = {.finger = finger};
    for (int i = 0; i < HABITAT_MAX_SIGHTS; i++) offer(&sight, find_sight(universe, i));
    if (sight.id && (!pick.id || (finger.radius > FAR_FINGER && is_plain_cell(universe, pick.id))))
        return sight.id;
    if (!pick.id) offer_microbes(&pick, universe, share);
    if (!pick.id) offer_ground(&pick, universe);
    return pick.id;
}
