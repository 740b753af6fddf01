#include "world/habitats/wild/wild.h"

#include "world/core/kinds.h"
#include "world/core/life.h"
#include "world/generate/generation.h"
#include "world/habitats/wild/instinct.h"
#include "world/habitats/wild/motion.h"
#include "world/lanes/factory_rules.h"
#include "world/organisms/work/crafts.h"

constexpr u32 SPRING_TICKS = 90; // between two looks at what the springs have raised

// Springs stop once the water is well stocked, and the last, in the open water, starts again from a spore.
static void tend_springs(Universe *universe, Tick tick) {
    const Wild *wild = universe->state;
    if (!wild->first_born) return;
    int morsels = 0;
    for (const Cell *cell = universe_cells(universe);
         cell < universe_cells(universe) + universe_count(universe); cell++)
        morsels += cell->id >= wild->first_born && !cell->mould && !cell->lane;
    Feature *last = nullptr;
    for (Feature *spring = universe->terrain.features;
         spring < universe->terrain.features + universe->terrain.count; spring++) {
        if (spring->kind != FEATURE_SPRING) continue;
        if (morsels >= WILD_ROOM_FOR_MORSELS) spring->meals = -1;
        last = spring;
    }
    if (!last || morsels >= WILD_ROOM_FOR_MORSELS / 4 || universe->ticks % SPRING_TICKS != SPRING_TICKS / 2 ||
        !universe_has_room(universe))
        return;
    int body = universe_add_cell(universe, KIND_STEM, last->disc.centre, BODY_MIN_RADIUS);
    universe_cells(universe)[body].age = 0;
    universe->physics.bodies.velocity[body] = vec2_scale(random_direction(&universe->random), 5);
    events_add(tick.events, EVENT_FEED, last->disc.centre);
}

static void step(Universe *universe, Tick tick) {
    const Wild *wild = universe->state;
    tend_springs(universe, tick);
    life_serve_meals(universe, tick);
    kinds_work_zones(universe, tick, wild->first_born);
    motion_step(universe);
    life_step(universe, tick, (Living){.needs_room = false});
    factory_step(universe, tick);
    instinct_bud(universe, tick);
}

static void open(Universe *universe) { fauna_reserve(&universe->fauna, WILD_MAX_ORGANISMS); }

float wild_share_displaced(const Universe *universe) {
    constexpr float WELL_AWAY = 4;
    const Wild *wild = universe->state;
    const Bodies *bodies = &universe->physics.bodies;
    int displaced = 0;
    for (int body = 0; body < bodies->count; body++) {
        u32 id = cells_of(bodies)[body].id;
        displaced += id <= (u32)wild->home_count &&
                     !vec2_within(bodies->position[body],
                                  motion_place(wild, (int)id - 1, (double)universe->ticks / TICKS_PER_SECOND),
                                  WELL_AWAY);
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

static void archive_life(Wild *wild, Archive *archive) {
    constexpr float MOST = 1000;
    archive_float(archive, &wild->shore, 1, MOST);
    archive_u32(archive, &wild->first_born);
    archive_u32(archive, &wild->births);
    archive_int(archive, &wild->piece_count, 0, WILD_MAX_PIECES);
    for (Piece *piece = wild->pieces; piece < wild->pieces + wild->piece_count; piece++) {
        archive_u8(archive, &piece->motion, MOTION_COUNT);
        archive_vec2(archive, &piece->pivot, MOST);
        archive_float(archive, &piece->rate, -MOST, MOST);
        bool has_size = piece->motion == MOTION_SWAY || piece->motion == MOTION_SWIM;
        archive_float(archive, &piece->size, has_size ? 1 : 0, MOST);
    }
    for (int i = 0; i < wild->home_count; i++) archive_u8(archive, &wild->piece_of[i], wild->piece_count + 1);
    for (int i = 0; i < wild->home_count; i++)
        archive_float(archive, &wild->sizes[i], BODY_MIN_RADIUS, BODY_MAX_RADIUS);
}

static void archive(Universe *universe, Archive *archive) {
    Wild *wild = universe->state;
    ARCHIVE_KEY(archive, STRUCTURE_KEYS, wild->structure);
    archive_int(archive, &wild->home_count, 0, WILD_MAX_CELLS);
    for (int i = 0; i < wild->home_count; i++) archive_vec2(archive, &wild->homes[i], PHYSICS_REACH);
    archive_int(archive, &wild->resident_count, 0, WILD_MAX_RESIDENTS);
    for (int i = 0; i < wild->resident_count; i++) archive_resident(&wild->residents[i], archive);
    // One that was stored in format 1 has none.
    ARCHIVE_SECTION_IF (archive, "life", wild->shore > 0) archive_life(wild, archive);
}

const Habitat WILD_HABITAT = {.kind = HABITAT_WILD,
                              .key = "wild",
                              .step = step,
                              .state_size = sizeof(Wild),
                              .archive = archive,
                              .open = open,
                              .never_throttled = true,
                              .takes_building = true,
                              .takes_food = true,
                              .organisms = {.crafts = {USUAL_CRAFTS}, .wildlife = &INHABITANTS},
                              .generated = true};
