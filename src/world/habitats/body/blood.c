#include "world/habitats/body/blood.h"

#include "world/core/kinds.h"
#include "world/core/life.h"
#include "world/habitats/body/vessels.h"
#include "world/lanes/riding.h"

typedef enum { ERRAND_DELIVER, ERRAND_SETTLE, ERRAND_LINE, ERRAND_COUNT } Errand;

constexpr float SECONDS = BODY_FLOW_TICKS * TICK_SECONDS;
constexpr float SPEED = 54, MOST_SPEED = 76; // any faster, and it would skip a plot between two steps
constexpr float USUAL_LANE_SPEED = 15;
constexpr u16 NO_WAY = UINT16_MAX;
constexpr int BARE_CELLS = 4;     // a stretch with fewer around it wants settlers
constexpr int BUDDING_CELLS = 24; // and one with this many can spare some
constexpr float LEAST_BLOOD = 5;  // cells a second
constexpr float BLOOD_PER_PLOT = 0.03f;

// For one errand: how many plots each vessel is from a place that wants it.
typedef struct {
    u16 steps[PLOT_COUNT];
    u16 order[PLOT_COUNT]; // the plots that have a way, nearest first
    int reached;
    int wanted; // cells, less those that are on their way
} Routes;

// Whatever makes currents faster than usual, such as the Pond's bequest, makes blood more and faster.
static float vigour(Tick tick) { return max_float(tick.traits->of[TRAIT_LANE_SPEED] / USUAL_LANE_SPEED, 1); }

// How many cells on that errand a plot of vessel would take.
static int demand(const Universe *universe, int index, Errand errand) {
    const Body *body = body_of(universe);
    const Plot *plot = &body->plots[index];
    const Ground *ground = &body->ground[index];
    // Shells alone work their way along a vessel that is shut.
    if (errand == ERRAND_LINE) return ground->inside ? max_int(PLOT_LINED - plot->lining, 0) : 0;
    if (!vessels_flow(plot)) return 0;
    if (errand == ERRAND_SETTLE)
        return ground->inside > 8 && plot->cells < BARE_CELLS && body_cells_around(body, index) < BARE_CELLS;
    return ground->by_clearing && terrain_near(&universe->terrain, FEATURE_NUCLEUS, ground->anchor, -6);
}

static void find_routes(const Universe *universe, Routes *routes, Errand errand) {
    const Body *body = body_of(universe);
    Routes *found = &routes[errand];
    found->reached = found->wanted = 0;
    for (int i = 0; i < body->vessel_count; i++) {
        int plot = body->vessels[i], wanted = demand(universe, plot, errand);
        found->wanted += wanted;
        found->steps[plot] = wanted ? 0 : NO_WAY;
        if (wanted) found->order[found->reached++] = (u16)plot;
    }
    for (int next = 0; next < found->reached; next++) {
        for (int i = 0; i < COUNT_OF(PLOT_NEIGHBOURS); i++) {
            int plot = found->order[next] + PLOT_NEIGHBOURS[i];
            if (!body->ground[plot].has_vessel || found->steps[plot] != NO_WAY) continue;
            if (errand != ERRAND_LINE && !vessels_flow(&body->plots[plot])) continue;
            found->steps[plot] = found->steps[found->order[next]] + 1;
            found->order[found->reached++] = (u16)plot;
        }
    }
}

static Errand errand_of(const Cell *cell) {
    if (!(cell->flags & CELL_ON_ERRAND)) return ERRAND_DELIVER;
    return cell->kind == KIND_SHELL ? ERRAND_LINE : ERRAND_SETTLE;
}

// Of a plot and its neighbours, the vessel that is furthest along the way; or -1.
static int next_plot(const Body *body, const Routes *routes, int plot, Errand errand) {
    int best = -1, fewest = NO_WAY;
    for (int i = -1; i < COUNT_OF(PLOT_NEIGHBOURS); i++) {
        int other = i < 0 ? plot : plot + PLOT_NEIGHBOURS[i];
        if (!body->ground[other].has_vessel || routes[errand].steps[other] >= fewest) continue;
        fewest = routes[errand].steps[other];
        best = other;
    }
    return best;
}

static void step_ashore(Universe *universe, int index, Vec2 velocity) {
    riding_leave(universe, index, 0);
    body_cells(&universe->physics.bodies)[index].delay = 0;
    universe_cells(universe)[index].flags &= (u8)~CELL_ON_ERRAND;
    universe->physics.bodies.thrust[index] = (Vec2){};
    universe->physics.bodies.velocity[index] = velocity;
}

static void arrive(Universe *universe, int index, int plot, Errand errand) {
    Body *body = body_of(universe);
    const Cell *cell = &universe_cells(universe)[index];
    const Ground *ground = &body->ground[plot];
    Vec2 along = path_direction(&universe->factory.currents[ground->lane - 1].path, ground->point);
    Vec2 bank = vec2_along(ground->anchor, vec2_perp(along), cell->id % 2 ? BODY_LUMEN : -BODY_LUMEN);
    Vec2 way = vec2_sub(bank, universe->physics.bodies.position[index]);
    step_ashore(universe, index, vec2_scale(way, universe->physics.water.drag));
    body->plots[plot].cells += body->plots[plot].cells < UINT8_MAX;
    body->plots[plot].lining += errand == ERRAND_LINE;
}

static void ride(Universe *universe, Routes *routes, int index, float usual_speed) {
    const Body *body = body_of(universe);
    Bodies *bodies = &universe->physics.bodies;
    Cell *cell = &cells_of(bodies)[index];
    Vec2 position = bodies->position[index];
    Errand errand = errand_of(cell);
    int plot = next_plot(body, routes, plot_at(position), errand);
    if (plot < 0) { // nothing wants it any more, or there is no way
        if (errand == ERRAND_DELIVER) step_ashore(universe, index, (Vec2){});
        cell->flags &= (u8)~CELL_ON_ERRAND;
        body_cells(bodies)[index].dye = cell->lane ? dye_of(PIGMENT_BLOOD, 0) : 0;
        return;
    }
    routes[errand].wanted--;
    const Ground *ground = &body->ground[plot];
    bool there = routes[errand].steps[plot] == 0 && vec2_within(ground->anchor, position, 0.7f * PLOT_SIZE);
    if (there && errand != ERRAND_DELIVER && demand(universe, plot, errand) > 0) {
        arrive(universe, index, plot, errand);
        return;
    }
    // Each keeps a line and a pace of its own, or they would travel in single file.
    Vec2 line = {(float)(cell->id * 157 % 64) / 21 - 1.5f, (float)(cell->id * 59 % 64) / 21 - 1.5f};
    float speed = usual_speed * (0.85f + (float)(cell->id % 16) / 50);
    Vec2 heading = vec2_unit(vec2_sub(vec2_add(ground->anchor, line), position));
    cell->lane = ground->lane;
    cell->point = 0;
    body_cells(bodies)[index].delay = body->plots[plot].delay;
    bodies->velocity[index] = vec2_scale(heading, speed);
    bodies->thrust[index] = vec2_scale(heading, speed * universe->physics.water.drag);
}

// A cell on the bank divides, and its daughter sets out. Returns whether there was one that could.
static bool bud(Universe *universe, Routes *routes, int plot, Errand errand, Tick tick) {
    static const Pigment DYES[ERRAND_COUNT] = {
        [ERRAND_DELIVER] = PIGMENT_BLOOD, [ERRAND_LINE] = PIGMENT_LINING};
    const Body *body = body_of(universe);
    if (!universe_has_room(universe) || routes[errand].steps[plot] == NO_WAY ||
        !vessels_flow(&body->plots[plot]))
        return false;
    int found[24];
    Disc banks = {body->ground[plot].anchor, BODY_LUMEN + 3};
    for (int i = 0, count = physics_near(&universe->physics, banks, found, COUNT_OF(found)); i < count; i++) {
        const Cell *mother = &universe_cells(universe)[found[i]];
        if (mother->lane || mother->mould || (mother->flags & CELL_FED) || mother->age < TICKS_PER_SECOND)
            continue;
        int index = life_divide(universe, found[i], tick);
        Cell *cell = &universe_cells(universe)[index];
        cell->kind = errand == ERRAND_LINE ? KIND_SHELL : KIND_STEM;
        body_cells(&universe->physics.bodies)[index].dye = dye_of(DYES[errand], 0);
        cell->lane = body->ground[plot].lane;
        cell->point = 0;
        cell->flags = errand == ERRAND_DELIVER ? CELL_UNDER : CELL_UNDER | CELL_ON_ERRAND;
        physics_set_ghost(&universe->physics, index, true);
        universe->physics.bodies.velocity[found[i]] = (Vec2){};
        routes[errand].wanted--;
        return true;
    }
    return false;
}

static void send_blood(Universe *universe, Routes *routes, Tick tick) {
    const Routes *home = &routes[ERRAND_DELIVER];
    float rate =
        (LEAST_BLOOD + BLOOD_PER_PLOT * (float)home->reached) * tick.traits->of[TRAIT_MARROW] * vigour(tick);
    int count = home->reached ? (int)(rate * SECONDS + random_unit(&universe->random)) : 0;
    for (int i = 0; i < count; i++)
        bud(universe, routes, home->order[random_below(&universe->random, home->reached)], ERRAND_DELIVER,
            tick);
}

// From the tissue that is nearest to a bare stretch.
static void send_settlers(Universe *universe, Routes *routes, Tick tick) {
    const Routes *out = &routes[ERRAND_SETTLE];
    for (int i = 0, sent = 0; i < out->reached && sent < 2 && out->wanted > 0; i++) {
        if (body_cells_around(body_of(universe), out->order[i]) >= BUDDING_CELLS)
            sent += bud(universe, routes, out->order[i], ERRAND_SETTLE, tick);
    }
}

static void send_shells(Universe *universe, Routes *routes, Feature *zone, Tick tick) {
    const Body *body = body_of(universe);
    float rate = kinds_yield(zone, tick.traits) * vigour(tick);
    zone->meals = min_float(zone->meals + rate * SECONDS, 3);
    int made = 0;
    for (int i = 0; i < body->vessel_count && zone->meals >= 1 && routes[ERRAND_LINE].wanted > 0; i++) {
        Vec2 place = body->ground[body->vessels[i]].anchor;
        if (!vec2_within(zone->disc.centre, place, zone->disc.radius + PLOT_SIZE)) continue;
        if (!bud(universe, routes, body->vessels[i], ERRAND_LINE, tick)) continue;
        events_add(tick.events, EVENT_CONVERT, place);
        zone->meals--;
        made++;
    }
    zone->taken = lerp(zone->taken, (float)made / SECONDS, SECONDS / 2);
}

void blood_step(Universe *universe, Tick tick) {
    Routes *routes = ARENA_NEW(tick.scratch, Routes, ERRAND_COUNT);
    for (Errand errand = 0; errand < ERRAND_COUNT; errand++) find_routes(universe, routes, errand);
    float speed = min_float(SPEED * vigour(tick), MOST_SPEED);
    Span all = {0, universe_count(universe)};
    EACH_CELL_WITH (index, universe_cells(universe), all, ANY_RIDER) ride(universe, routes, index, speed);
    send_blood(universe, routes, tick);
    send_settlers(universe, routes, tick);
    for (int i = 0; i < universe->terrain.count; i++) {
        Feature *zone = &universe->terrain.features[i];
        if (zone->kind == FEATURE_MINERALS && tick.traits->of[TRAIT_LINING] > 0)
            send_shells(universe, routes, zone, tick);
    }
}
