#include "world/core/renewal.h"

#include "world/core/nearby.h"
#include "world/lanes/riding.h"

constexpr u32 BUD_TICKS = 90;
constexpr int FEW_STEMS = 8;
constexpr int HEADROOM = 24;
constexpr int RECYCLING_GLANCES = 48;

static void bud_from_founder(Universe *universe) {
    // The very first division is the player's to earn.
    if (universe->next_id == 2) return;
    Cell *cells = universe_cells(universe);
    int stems = 0;
    int founder = -1;
    for (int body = 0; body < universe_count(universe) && stems < FEW_STEMS; body++) {
        stems += cells[body].kind == KIND_STEM && !cells[body].mould;
        if ((cells[body].flags & CELL_FOUNDER) && !cells[body].mould) founder = body;
    }
    if (stems < FEW_STEMS && founder >= 0) cells[founder].flags |= CELL_FED;
}

// Each is made of one of the spring's meals.
static void release_spore(Universe *universe, Feature *spring, Disc within, Tick tick) {
    Vec2 position = random_in_disc(&universe->random, within);
    universe_add_cell(universe, KIND_STEM, position, CELL_NEWBORN_RADIUS);
    spring->meals--;
    spring->taken += 1 / FEATURE_TAKEN_SECONDS;
    events_add(tick.events, EVENT_FILL, position);
}

// They stop at half of the loop's stock, and breed the rest.
static void release_spores(Universe *universe, Feature *spring, Tick tick) {
    const Factory *factory = &universe->factory;
    for (int i = 0; i < factory->current_count; i++) {
        const Current *loop = &factory->currents[i];
        if (2 * current_riders(loop) >= riding_stock(factory, loop)) continue;
        PathPlace place = path_nearest(&loop->path, spring->disc.centre);
        if (place.distance > spring->disc.radius) continue;
        while (spring->meals >= 1 && universe_has_room(universe))
            release_spore(universe, spring, (Disc){place.position, factory->half_width}, tick);
        return;
    }
}

// No loop can stock a spring in a rip, so once the colony is fed by current, it stocks itself.
static void stock_rip(Universe *universe, Tick tick) {
    const Feature *rip = terrain_first(&universe->terrain, FEATURE_RIP);
    if (!rip || universe->factory.tally.carried == 0) return;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, rip->disc);
    int stems = 0;
    for (int i = 0; i < nearby.count; i++) {
        const Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        stems += cell->kind == KIND_STEM && !cell->mould;
    }
    for (int i = 0; i < universe->terrain.count; i++) {
        Feature *spring = &universe->terrain.features[i];
        if (spring->kind != FEATURE_SPRING || !disc_holds(rip->disc, spring->disc.centre)) continue;
        for (; stems < FEW_STEMS && spring->meals >= 1 && universe_has_room(universe); stems++)
            release_spore(universe, spring, spring->disc, tick);
    }
}

void renewal_bud(Universe *universe, Tick tick) {
    if (universe->ticks % BUD_TICKS != 0) return;
    bud_from_founder(universe);
    stock_rip(universe, tick);
    for (int i = 0; i < universe->terrain.count && tick.traits->of[TRAIT_SPORES] > 0; i++) {
        Feature *feature = &universe->terrain.features[i];
        if (feature->kind == FEATURE_SPRING) release_spores(universe, feature, tick);
    }
}

void renewal_recycle(Universe *universe) {
    int count = universe_count(universe);
    if (count < universe->cell_limit - HEADROOM || count < 4 * RECYCLING_GLANCES) return;
    // Evenly spaced glances never meet the same cell twice.
    int stride = count / RECYCLING_GLANCES;
    int left = 1 + count / 2000;
    for (int body = random_below(&universe->random, stride); body < count && left > 0; body += stride) {
        const Cell *cell = &universe_cells(universe)[body];
        if (cell->lane || cell->mould || cell->doze < CELL_ASLEEP || cell_is_precious(cell)) continue;
        physics_remove(&universe->physics, body);
        left--;
    }
}
