#include "world/habitats/pond/pond.h"

#include "world/core/kinds.h"
#include "world/core/life.h"
#include "world/core/nucleus.h"
#include "world/core/renewal.h"
#include "world/habitats/pond/bloom_keeping.h"
#include "world/habitats/pond/flocking.h"
#include "world/habitats/pond/herding.h"
#include "world/organisms/organisms.h"
#include "world/organisms/work/crafts.h"

constexpr float TRAIL_WIDENING = 1.7f; // against a current of the smaller scales
constexpr float TRAIL_HASTE = 2.6f;
constexpr int HEADROOM = 40;
constexpr int GLANCES = 12;
constexpr float THIN_SHARE = 0.8f; // of the cell limit
constexpr u32 RECRUIT_EVERY = 8;   // births

bool pond_flock_is_thin(const Universe *universe) {
    return (float)universe_count(universe) < THIN_SHARE * (float)universe->cell_limit;
}

// A thin flock keeps some of its newborn. Otherwise a farm that catches all its fry would never grow.
static void live(Universe *universe, Tick tick) {
    int elders = universe_count(universe);
    bool is_thin = pond_flock_is_thin(universe);
    life_step(universe, tick, (Living){});
    for (int body = elders; body < universe_count(universe); body++) {
        bool is_recruit = is_thin && universe_cells(universe)[body].id % RECRUIT_EVERY == 0;
        pond_cells(universe)[body].youth = is_recruit ? 0 : FRY_ROUNDS;
    }
}

// Nobody dozes in a flock, so at the limit it is the eldest of a few hungry strays that makes way.
static void recycle(Universe *universe) {
    int count = universe_count(universe);
    int excess = min_int(count - (universe->cell_limit - HEADROOM), count / (GLANCES * HEADROOM));
    const Cell *cells = universe_cells(universe);
    for (int part = 0; part < excess; part++) {
        int eldest = -1;
        for (int glance = 0; glance < GLANCES; glance++) {
            int body = part * (count / excess) + random_below(&universe->random, count / excess);
            const Cell *cell = &cells[body];
            bool is_fry = pond_cells(universe)[body].youth;
            if (cell->lane || cell->mould || is_fry || cell->growth || cell_is_precious(cell)) continue;
            if (eldest < 0 || cell->id < cells[eldest].id) eldest = body;
        }
        if (eldest >= 0) physics_remove(&universe->physics, eldest);
    }
}

static void step(Universe *universe, Tick tick) {
    Factory *factory = &universe->factory;
    factory->half_width = TRAIL_WIDENING * tick.traits->of[TRAIT_LANE_HALF_WIDTH];
    factory->speed = min_float(TRAIL_HASTE * tick.traits->of[TRAIT_LANE_SPEED], BODY_MAX_SPEED);
    blooms_step(universe, tick);
    organisms_step(universe, tick);
    grazers_step(universe, tick);
    scent_step(universe, tick);
    herding_step(universe, tick);
    flocking_step(universe);
    kinds_step(universe, tick);
    live(universe, tick);
    renewal_bud(universe, tick);
    nucleus_step(universe, tick);
    physics_compact(&universe->physics);
    recycle(universe);
}

static void archive_pond(Universe *universe, Archive *archive) {
    Pond *pond = pond_of(universe);
    archive_int(archive, &pond->bloom_count, 0, POND_MAX_BLOOMS);
    for (int i = 0; i < pond->bloom_count; i++) bloom_archive(&pond->blooms[i], archive);
    archive_int(archive, &pond->pack_count, 0, POND_MAX_PACKS);
    for (int i = 0; i < pond->pack_count; i++) pack_archive(&pond->packs[i], archive);
    archive_int(archive, &pond->unseen_cells, 0, PHYSICS_MAX_BODIES);
    archive_u32(archive, &pond->packs_shooed);
    archive_bool(archive, &pond->passed_billion);
    ARCHIVE_FIELD(archive, pond_cells(universe), universe_count(universe), youth);
    ARCHIVE_FIELD(archive, pond_cells(universe), universe_count(universe), herded);
}

static void turn_pond(Universe *universe, Vec2 turn) {
    Pond *pond = pond_of(universe);
    for (int i = 0; i < pond->bloom_count; i++) bloom_turn(&pond->blooms[i], turn);
    for (int i = 0; i < pond->pack_count; i++) pack_turn(&pond->packs[i], turn);
}

static Disc sight(const Universe *universe, int index) {
    const Pond *pond = pond_of(universe);
    if (index < pond->bloom_count) return bloom_disc(&pond->blooms[index]);
    int pack = index - POND_FIRST_PACK_SIGHT;
    return pack >= 0 && pack < pond->pack_count ? (Disc){pond->packs[pack].position, PACK_RADIUS} : (Disc){};
}

static bool is_source(const Universe *universe, Vec2 place) {
    return bloom_beside(universe, place) != nullptr;
}

const Habitat POND_HABITAT = {
    .kind = HABITAT_POND,
    .key = "pond",
    .step = step,
    .state_size = sizeof(Pond),
    .archive = archive_pond,
    .turn = turn_pond,
    .sight = sight,
    .has_extra = true,
    .never_throttled = true,
    .flocks = true,
    .takes_building = true,
    .lanes = {.keeps_no_stock = true},
    .converts_only_riders = true, // or a zone would turn the whole flock
    .organisms =
        {.crafts = {CRAFTS_OF_LANES, [JOB_DRIVE] = &DRIVE_CRAFT, [JOB_FERRY] = &TRAWL_CRAFT,
                    [JOB_DIG] = &DIG_CRAFT, [JOB_RACE] = &RACE_CRAFT, [JOB_PUMP] = &PUMP_CRAFT,
                    [JOB_NURSE] = &BLOOM_NURSE_CRAFT, [JOB_CALL] = &CALL_CRAFT, [JOB_GUARD] = &GUARD_CRAFT},
         .routes_only_to_sources = true,
         .is_source = is_source,
         .wildlife = &RIVAL_WILDLIFE},
    .hand_scale = 3.6f,
};
