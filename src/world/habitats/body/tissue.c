#include "world/habitats/body/tissue.h"

#include "world/core/nearby.h"
#include "world/habitats/body/vessels.h"

constexpr float FEELER_REACH = 4.5f;
constexpr float CRAWL_SPEED = 14;  // with the Body's drag, a stride of about three units
constexpr float HOMING_SPEED = 40; // of strays far outside the outline
constexpr float APPETITE = 0.45f;  // the chance of a meal in a round, before TRAIT_MEALS
constexpr float SURGE = 3.5f;      // how much further and keener a whole body reaches for bare plots
constexpr int STARVED_DOZE = 130;
constexpr int HEADROOM = 4000;

static const Kind KIND_OF[PIGMENT_COUNT] = {
    [PIGMENT_LIMB] = KIND_MUSCLE, [PIGMENT_TOE] = KIND_SHELL,    [PIGMENT_GILL] = KIND_LEAF,
    [PIGMENT_FRILL] = KIND_LEAF,  [PIGMENT_IRIS] = KIND_NERVE,   [PIGMENT_PUPIL] = KIND_NERVE,
    [PIGMENT_GLINT] = KIND_NERVE, [PIGMENT_MOUTH] = KIND_MUSCLE,
};

void tissue_count(Universe *universe) {
    Body *body = body_of(universe);
    for (int index = 0; index < PLOT_COUNT; index++) {
        const Ground *ground = &body->ground[index];
        Plot *plot = &body->plots[index];
        float free = (float)ground->inside - (float)ground->channel * vessels_openness(plot);
        plot->cells = 0;
        plot->room = (u8)(free * (PLOT_FULL / 16) + 0.4f);
    }
    const Bodies *bodies = &universe->physics.bodies;
    for (int i = 0; i < bodies->count; i++) {
        const Cell *cell = &cells_of(bodies)[i];
        if (cell->lane || cell->mould) continue;
        Plot *plot = &body->plots[plot_at(bodies->position[i])];
        plot->cells = (u8)min_int(plot->cells + 1 + (cell->flags & CELL_FED), UINT8_MAX);
    }
}

// The velocity that will carry a cell out of a vessel or a clearing, or back inside the outline.
static Vec2 way_clear(const Universe *universe, Vec2 position, Spot spot, int plot) {
    const Body *body = body_of(universe);
    const Ground *ground = &body->ground[plot];
    float drag = universe->physics.water.drag;
    if (spot.depth < 0)
        return vec2_scale(animal_inward(&body->animal, position),
                          min_float((float)(1 - spot.depth) * drag, HOMING_SPEED));
    if (ground->by_clearing) {
        Disc clearings[VESSELS_MOST_CLEARINGS];
        for (int i = 0, count = vessels_clearings(universe, clearings); i < count; i++) {
            Vec2 outward = vec2_sub(position, clearings[i].centre);
            float depth = clearings[i].radius - vec2_length(outward);
            if (depth > 0) return vec2_scale(vec2_unit(outward), min_float(depth + 1, 4) * drag);
        }
    }
    if (!ground->channel) return (Vec2){};
    Vec2 aside = vec2_sub(position, vessels_centre_line(&universe->factory, ground, position));
    float depth = vessels_lumen(body, spot) * vessels_openness(&body->plots[plot]) - vec2_length(aside);
    return depth > 0 ? vec2_scale(vec2_unit(aside), (depth + 0.8f) * drag) : (Vec2){};
}

static bool can_eat(const Bodies *bodies, int index) {
    const Cell *cell = &cells_of(bodies)[index];
    return !cell->lane && !cell->mould && !(cell->flags & CELL_FED) &&
           dye_pigment(body_cells(bodies)[index].dye) != PIGMENT_LINING;
}

// A cell feels around itself for a plot that lacks cells. If it finds one, it becomes a Stem again and eats,
// and crawls that way if the plot is much emptier than its own.
static void seek_room(Universe *universe, int index, Tick tick, bool needs_supply) {
    Bodies *bodies = &universe->physics.bodies;
    Plot *plots = body_of(universe)->plots;
    Cell *cell = &cells_of(bodies)[index];
    u64 luck = hash_u64((u64)cell->id << 32 | universe->ticks);
    Vec2 feeler = {(float)(luck & 255) / 127.5f - 1, (float)(luck >> 8 & 255) / 127.5f - 1};
    float surge = body_of(universe)->whole ? SURGE : 1;
    Plot *here = &plots[plot_at(bodies->position[index])];
    Plot *there = &plots[plot_at(vec2_along(bodies->position[index], feeler, FEELER_REACH))];
    Plot *beyond = &plots[plot_at(vec2_along(bodies->position[index], feeler, surge * FEELER_REACH))];
    bool leaps = beyond != there && 3 * beyond->cells < beyond->room;
    if (leaps) there = beyond;
    if (there->cells >= there->room || (needs_supply && there->supply == 0)) return;
    bool crawls = there != here && there->room - there->cells > here->room - here->cells + 2;
    if (crawls && !cell_is_precious(cell))
        bodies->velocity[index] = vec2_scale(vec2_unit(feeler), (leaps ? surge : 1) * CRAWL_SPEED);
    if (hash_unit(luck) > (leaps ? surge : 1) * APPETITE * tick.traits->of[TRAIT_MEALS]) return;
    if (!crawls && here->cells >= here->room) return;
    (crawls ? there : here)->cells++;
    cell->kind = KIND_STEM;
    cell->flags |= CELL_FED;
    // One that only mends a chink keeps its colour.
    if (2 * there->cells < there->room) body_cells(bodies)[index].dye = 0;
    events_add(tick.events, EVENT_FEED, bodies->position[index]);
}

// Genes can give more births than were booked. Near the limit, that surplus makes way for the bare parts.
static bool is_surplus(const Universe *universe, const Cell *cell, const Plot *plot) {
    return universe_count(universe) > universe->cell_limit - HEADROOM && plot->cells > plot->room &&
           !cell_is_precious(cell);
}

static void tend(Universe *universe, int index, Tick tick) {
    Bodies *bodies = &universe->physics.bodies;
    Cell *cell = &cells_of(bodies)[index];
    Vec2 position = bodies->position[index];
    Spot spot = animal_at(&body_of(universe)->animal, position);
    int plot = plot_at(position);
    Plot *here = &body_of(universe)->plots[plot];
    BodyCell *own = &body_cells(bodies)[index];
    own->delay = here->delay;
    cell->doze = (u8)clamp_int(cell->doze + (here->supply ? -40 : 12), 0, STARVED_DOZE);

    bodies->thrust[index] = (Vec2){}; // blood whose vessel was erased would swim on
    Vec2 way = way_clear(universe, position, spot, plot);
    if (vec2_length2(way) > 0) bodies->velocity[index] = way;
    if (body_of(universe)->whole && spot.piece) own->dye = spot.dye; // the lining too is skinned over
    if (!can_eat(bodies, index)) return;
    if (is_surplus(universe, cell, here)) {
        here->cells--;
        physics_remove(&universe->physics, index);
        return;
    }
    if (spot.piece && (own->dye || (cell->age == UINT8_MAX && 4 * here->cells >= 3 * here->room))) {
        own->dye = spot.dye;
        if (!cell_is_precious(cell)) cell->kind = KIND_OF[dye_pigment(spot.dye)];
    }
    if (vec2_length2(way) == 0) seek_room(universe, index, tick, true);
}

// Bodies lie in roughly spatial order, so a run of them reads only a narrow band of the plots.
void tissue_tend(Universe *universe, Tick tick) {
    constexpr int TURNS = BODY_ROUND_TICKS;
    const Bodies *bodies = &universe->physics.bodies;
    const Cell *cells = cells_of(bodies);
    int count = universe_count(universe), turn = (int)(universe->ticks % BODY_ROUND_TICKS);
    for (int index = count * turn / TURNS; index < count * (turn + 1) / TURNS; index++) {
        if (!cells[index].lane && !cells[index].mould) tend(universe, index, tick);
        if (!cells[index].mould) continue;
        body_cells(bodies)[index].dye =
            body_of(universe)->whole ? animal_at(&body_of(universe)->animal, bodies->position[index]).dye : 0;
    }
}

void tissue_heal(Universe *universe, Tick tick) {
    constexpr u32 TOUCH_TICKS = 4;
    Arena scratch = *tick.scratch;
    Nearby nearby = nearby_cells(&scratch, universe, (Disc){universe->hand.position, universe->hand.reach});
    for (int i = 0; i < nearby.count; i++) {
        const Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        if ((cell->id + universe->ticks) % TOUCH_TICKS == 0 &&
            can_eat(&universe->physics.bodies, nearby.bodies[i]))
            seek_room(universe, nearby.bodies[i], tick, false);
    }
}
