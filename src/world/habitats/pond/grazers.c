#include "world/habitats/pond/grazers.h"

#include "world/habitats/pond/blooms.h"
#include "world/lanes/riding.h"

constexpr float HUNT_SPEED = 27;
constexpr float FLIGHT_SPEED = 70;
constexpr float GRAZER_MOST_SPEED = 100;
constexpr int FRIGHT_TICKS = 4 * TICKS_PER_SECOND;
constexpr int SHY_TICKS = 14 * TICKS_PER_SECOND; // after a fright, before it dares another raid
constexpr int RAID_TICKS = 28 * TICKS_PER_SECOND;
constexpr int CHASE_TICKS = 12 * TICKS_PER_SECOND;
constexpr float RAID_CHANCE = 0.55f;
constexpr u32 SNAP_TICKS = 8; // between one grazer's snaps at the cells around it
constexpr float SNAP_REACH = 7;
constexpr float BOLT_SPEED = 34;
constexpr u8 STARTLED_TICKS = 120;

void grazers_add_pack(Universe *universe) {
    Pond *pond = pond_of(universe);
    assert(pond->pack_count < POND_MAX_PACKS);
    Pack *pack = &pond->packs[pond->pack_count++];
    Vec2 shore = vec2_scale(random_direction(&universe->random), pond_radius(universe));
    *pack = (Pack){.position = shore, .aim = shore, .bloom = -1};
    for (int i = 0; i < PACK_SIZE; i++)
        pack->grazers[i].position = random_in_disc(&universe->random, (Disc){shore, PACK_RADIUS});
}

void pack_frighten(Pack *pack, Vec2 threat, float pond_radius) {
    Vec2 away = vec2_unit(vec2_sub(pack->position, threat));
    pack->aim = vec2_limit(vec2_along(pack->position, away, pond_radius), 0.93f * pond_radius);
    pack->bloom = -1;
    pack->fright_ticks = FRIGHT_TICKS;
    pack->ticks_left = SHY_TICKS;
}

static bool is_raided(const Pond *pond, int bloom) {
    for (int i = 0; i < pond->pack_count; i++) {
        if (pond->packs[i].bloom == bloom) return true;
    }
    return false;
}

static Vec2 any_cell(Universe *universe) {
    if (universe_count(universe) == 0) return (Vec2){};
    Vec2 place = universe->physics.bodies.position[random_below(&universe->random, universe_count(universe))];
    return vec2_limit(place, pond_radius(universe));
}

static void plan(Universe *universe, Pack *pack) {
    const Pond *pond = pond_of(universe);
    int bloom = random_below(&universe->random, pond->bloom_count);
    bool raids =
        pond->bloom_count > 0 && !is_raided(pond, bloom) && random_unit(&universe->random) < RAID_CHANCE;
    pack->bloom = raids ? bloom : -1;
    pack->ticks_left = raids ? RAID_TICKS : CHASE_TICKS;
    pack->aim = any_cell(universe);
}

static void lead(Universe *universe, Pack *pack) {
    const Pond *pond = pond_of(universe);
    if (pack->ticks_left-- == 0) plan(universe, pack);
    if (pack->fright_ticks > 0) pack->fright_ticks--;
    if (pack->bloom >= 0 && pack->bloom < pond->bloom_count) {
        Disc bloom = bloom_disc(&pond->blooms[pack->bloom]);
        Vec2 outward = vec2_unit(vec2_sub(pack->position, bloom.centre));
        pack->aim = vec2_along(vec2_along(bloom.centre, outward, 0.5f * bloom.radius), vec2_perp(outward), 4);
    } else if (pack->fright_ticks == 0 && vec2_within(pack->position, pack->aim, 2)) {
        pack->aim = any_cell(universe);
    }
    float step = (pack->fright_ticks > 0 ? FLIGHT_SPEED : HUNT_SPEED) * TICK_SECONDS;
    pack->aim = vec2_limit(pack->aim, pond_radius(universe));
    pack->position = vec2_add(pack->position, vec2_limit(vec2_sub(pack->aim, pack->position), step));
}

// Returns the way to the nearest cell, or none.
static Vec2 snap(Universe *universe, Vec2 jaws, Tick tick) {
    int found[32];
    int count = physics_near(&universe->physics, (Disc){jaws, SNAP_REACH}, found, COUNT_OF(found));
    Vec2 prey = {};
    for (int i = 0; i < count; i++) {
        Cell *cell = &universe_cells(universe)[found[i]];
        PondCell *own = &pond_cells(universe)[found[i]];
        bool bold = own->youth && tick.traits->of[TRAIT_BOLD_FRY] > 0;
        if (cell->mould || bold) continue;
        prey = vec2_unit(vec2_sub(universe->physics.bodies.position[found[i]], jaws));
        universe->physics.bodies.velocity[found[i]] = vec2_scale(prey, BOLT_SPEED);
        if (cell->lane) riding_leave(universe, found[i], 0);
        cell->wait = STARTLED_TICKS;
        own->youth = 0;
    }
    return prey;
}

// Each keeps its own station in the school, and darts out of it after a cell.
static void swim(Universe *universe, Pack *pack, int index, Tick tick) {
    constexpr Vec2 GOLDEN_TURN = {-0.7373688f, 0.6754903f};
    float spread = PACK_RADIUS * (pack->fright_ticks > 0 ? 1.7f : 1);
    Vec2 bearing = vec2_polar((float)((universe->ticks + 97 * (u32)index) % 600) * (TAU / 600), 1);
    for (int i = 0; i < PACK_SIZE; i++, bearing = vec2_turn(bearing, GOLDEN_TURN)) {
        Grazer *grazer = &pack->grazers[i];
        Vec2 station = vec2_along(pack->position, bearing, spread * sqrtf(((float)i + 0.5f) / PACK_SIZE));
        Vec2 wanted = vec2_limit(vec2_scale(vec2_sub(station, grazer->position), 2), GRAZER_MOST_SPEED);
        grazer->velocity = vec2_lerp(grazer->velocity, wanted, 0.05f);
        if (pack->fright_ticks == 0 && (universe->ticks + (u32)i) % SNAP_TICKS == 0)
            grazer->velocity = vec2_along(grazer->velocity, snap(universe, grazer->position, tick), 9);
        grazer->velocity = vec2_limit(grazer->velocity, GRAZER_MOST_SPEED - 1);
        grazer->position = vec2_limit(vec2_along(grazer->position, grazer->velocity, TICK_SECONDS),
                                      pond_radius(universe) - 3);
    }
}

void grazers_step(Universe *universe, Tick tick) {
    Pond *pond = pond_of(universe);
    Hand hand = universe->hand;
    for (int i = 0; i < pond->pack_count; i++) {
        Pack *pack = &pond->packs[i];
        if (hand.reach > 0 && pack_menaces(pack, (Disc){hand.position, hand.reach})) {
            pack_frighten(pack, hand.position, pond_radius(universe));
            pond->packs_shooed++;
            events_add(tick.events, EVENT_SCATTER, pack->position);
        }
        lead(universe, pack);
        swim(universe, pack, i, tick);
    }
}

void pack_turn(Pack *pack, Vec2 turn) {
    pack->position = vec2_limit(vec2_turn(pack->position, turn), PHYSICS_REACH - 1);
    pack->aim = vec2_limit(vec2_turn(pack->aim, turn), PHYSICS_REACH - 1);
    for (int i = 0; i < PACK_SIZE; i++) {
        Grazer *grazer = &pack->grazers[i];
        grazer->position = vec2_limit(vec2_turn(grazer->position, turn), PHYSICS_REACH - 1);
        grazer->velocity = vec2_limit(vec2_turn(grazer->velocity, turn), GRAZER_MOST_SPEED - 1);
    }
}

void pack_archive(Pack *pack, Archive *archive) {
    archive_vec2(archive, &pack->position, PHYSICS_REACH);
    archive_vec2(archive, &pack->aim, PHYSICS_REACH);
    archive_int(archive, &pack->bloom, -1, POND_MAX_BLOOMS - 1);
    archive_int(archive, &pack->ticks_left, 0, RAID_TICKS);
    archive_int(archive, &pack->fright_ticks, 0, FRIGHT_TICKS);
    for (int i = 0, size = archive_count(archive, PACK_SIZE); i < size; i++) {
        archive_vec2(archive, &pack->grazers[i].position, PHYSICS_REACH);
        archive_vec2(archive, &pack->grazers[i].velocity, GRAZER_MOST_SPEED);
    }
}
