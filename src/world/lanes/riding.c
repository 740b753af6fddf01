#include "world/lanes/riding.h"

#include "world/core/nearby.h"
#include "world/lanes/keepers.h"

#include <string.h>

constexpr float STOCK_PER_AREA = 0.125f; // enough mouths for a spring, with room for all to divide
constexpr float FULL_OVERFLOW = 0.5f; // the share over its stock at which a loop's branch takes every rider
constexpr int SPREAD_SEGMENTS = 5;    // how far ahead and behind a rider of a loop feels the crowd
constexpr float SPREAD = 0.45f;       // the most, as a share of its speed, by which that hurries or holds it
constexpr float GRIP = 0.22f;         // of the gap to the lane's velocity, closed each tick
constexpr float BANK_PUSH = 7;        // units a second, for each unit that a rider is over the bank
constexpr float LINE_PULL = 1.2f;     // likewise, for each unit off its own line
constexpr float PACE_SPREAD = 0.07f;
constexpr float SLIP_MARGIN = 4; // a rider this far over the bank falls off
constexpr u32 CATCH_TICKS = 4;   // between two looks for strays at one point
constexpr int SPILL_POINTS = 3;  // at an open end, which catch nothing
constexpr u8 SPILL_WAIT_TICKS = 40;
constexpr float BRIDGE_REACH = 13;

int riding_stock(const Factory *factory, const Current *current) {
    if (!current->path.closed || factory->rules.keeps_no_stock) return 0;
    return (int)(current->length * 2 * factory->half_width * STOCK_PER_AREA);
}

bool riding_can_spare(const Factory *factory, const Current *current, const Cell *cell) {
    if (!current->path.closed) return true;
    return !cell_is_precious(cell) && current_riders(current) > riding_stock(factory, current);
}

float riding_speed(const Factory *factory, const Current *current, const Traits *traits) {
    float muscle = (float)current->riders[KIND_MUSCLE] / (float)max_int(current_riders(current), 1);
    return factory->speed * (1 + muscle * traits->of[TRAIT_MUSCLE_BOOST]);
}

static void set_under(Universe *universe, int body, bool under) {
    Cell *cell = &universe_cells(universe)[body];
    if (under == (bool)(cell->flags & CELL_UNDER)) return;
    cell->flags ^= CELL_UNDER;
    physics_set_ghost(&universe->physics, body, under);
}

void riding_leave(Universe *universe, int body, u8 wait_ticks) {
    Cell *cell = &universe_cells(universe)[body];
    int *riders = &universe->factory.currents[cell->lane - 1].riders[cell->kind];
    *riders = max_int(*riders - 1, 0);
    set_under(universe, body, false);
    cell->lane = cell->point = 0;
    cell->wait = wait_ticks;
}

void riding_board(Universe *universe, int body, int index, int segment) {
    Cell *cell = &universe_cells(universe)[body];
    if (cell->lane) riding_leave(universe, body, 0);
    if (cell->flags & CELL_ESCAPING) cell->flags &= (u8)~CELL_DISPLACED;
    cell->lane = (u8)(index + 1);
    cell->point = (u8)segment;
    universe->factory.currents[index].riders[cell->kind]++;
    universe->physics.bodies.thrust[body] = (Vec2){};
}

void riding_board_again(Universe *universe, int body, u32 serial) {
    const Factory *factory = &universe->factory;
    Vec2 position = universe->physics.bodies.position[body];
    PathPlace place = {};
    int index = factory_nearest_current(factory, position, factory->half_width + 1, -1, &place);
    for (int i = 0; i < factory->current_count && index >= 0; i++) {
        if (factory->currents[i].serial != serial) continue;
        PathPlace own = path_nearest(&factory->currents[i].path, position);
        if (own.distance >= factory->half_width + 1) break;
        index = i;
        place = own;
    }
    if (index >= 0) riding_board(universe, body, index, place.segment);
}

bool riding_leads_somewhere(const Universe *universe, const Current *lane) {
    Vec2 end = path_last(&lane->path);
    if (lane->outlet >= 0 || terrain_near(&universe->terrain, FEATURE_NUCLEUS, end, 0)) return true;
    return keepers_load_at(universe, end) || keepers_intake_near(universe, end, 0, &(Disc){});
}

static bool takes_fork(Universe *universe, const Junction *fork, const Cell *cell) {
    Factory *factory = &universe->factory;
    Current *parent = &factory->currents[fork->from];
    if (fork->keeper >= 0) {
        if (keepers_pick_out(universe, fork, cell)) return true;
        if (!parent->path.closed) return false;
    }
    // A feeder whose mould has hatched shuts by itself, instead of spilling half of a lane.
    if (!parent->path.closed && !riding_leads_somewhere(universe, &factory->currents[fork->to])) return false;
    // The further a loop is over its stock, the larger the share that the branch takes. Taking all or nothing
    // would tear gaps in it, and the flow would surge.
    float share = 0.5f;
    if (parent->path.closed) {
        if (!riding_can_spare(factory, parent, cell)) return false;
        float stock = (float)max_int(riding_stock(factory, parent), 1);
        share = ((float)current_riders(parent) - stock) / (FULL_OVERFLOW * stock);
    }
    // Steps of the golden ratio deal riders out more evenly than chance would.
    return hash_unit((parent->arrivals++ + (u64)fork->to * 7919) * 0x9e3779b97f4a7c15) < share;
}

// Returns whether the rider changed lanes as it entered its segment.
static bool pass_junctions(Universe *universe, int body) {
    Factory *factory = &universe->factory;
    const Cell *cell = &universe_cells(universe)[body];
    for (int i = 0; i < factory->junction_count; i++) {
        const Junction *junction = &factory->junctions[i];
        if (junction->from != cell->lane - 1 || junction->from_segment != cell->point) continue;
        bool turns = junction->is_crossing
                         ? !keepers_see_across(universe, junction) && random_below(&universe->random, 2) == 0
                         : takes_fork(universe, junction, cell);
        if (!turns) continue;
        riding_board(universe, body, junction->to, junction->to_segment);
        return true;
    }
    return false;
}

void riding_advance(Universe *universe, int body) {
    Cell *cell = &universe_cells(universe)[body];
    Current *current = &universe->factory.currents[cell->lane - 1];
    const Path *path = &current->path;
    Vec2 end = path_segment_end(path, cell->point);
    Vec2 beyond = vec2_sub(universe->physics.bodies.position[body], end);
    if (vec2_dot(beyond, vec2_sub(end, path->points[cell->point])) < 0) return;

    if (cell->point == path_segments(path) / 2) current->rate += 1 / RIDING_RATE_SECONDS;
    if (cell->point + 1 < path_segments(path) || path->closed) {
        cell->point = (u8)((cell->point + 1) % path->count);
        if (current->has_junction[cell->point]) pass_junctions(universe, body);
    } else if (current->outlet >= 0) {
        riding_board(universe, body, current->outlet, current->outlet_segment);
    } else {
        riding_leave(universe, body, SPILL_WAIT_TICKS);
    }
}

static void carry(Universe *universe, int body, float speed) {
    const Factory *factory = &universe->factory;
    const Cell *cell = &universe_cells(universe)[body];
    const Path *path = &factory->currents[cell->lane - 1].path;
    Vec2 position = universe->physics.bodies.position[body];
    Vec2 along = path_direction(path, cell->point);
    Vec2 from_start = vec2_sub(position, path->points[cell->point]);
    float aside = vec2_cross(along, from_start);
    float over_bank = fabsf(aside) - (factory->half_width - 1);
    if (over_bank > SLIP_MARGIN + 1 ||
        vec2_dot(along, from_start) < -2 * (factory->half_width + SLIP_MARGIN)) {
        riding_leave(universe, body, 0);
        return;
    }

    // Each rider has a line and a pace of its own, or they would travel in one tight string.
    float line = (float)(cell->id * 157 % 256) / 127.5f - 1;
    float pace = 1 + PACE_SPREAD * ((float)(cell->id * 59 % 64) / 31.5f - 1);
    float inward = LINE_PULL * (aside - line * (factory->half_width - 1)) +
                   copysignf(BANK_PUSH * max_float(over_bank, 0), aside);
    Vec2 wanted = vec2_along(vec2_scale(along, speed * pace), vec2_perp(along), -inward);
    Vec2 *velocity = &universe->physics.bodies.velocity[body];
    *velocity =
        vec2_lerp(vec2_scale(*velocity, 1 + universe->physics.water.drag * TICK_SECONDS), wanted, GRIP);
}

// Riders of the younger lane pass through a keeper that lies over their crossing.
static bool is_on_a_bridge(const Factory *factory, const Cell *cell, Vec2 position) {
    for (int i = 0; i < factory->junction_count; i++) {
        const Junction *junction = &factory->junctions[i];
        if (junction->is_crossing && junction->keeper >= 0 && junction->from == cell->lane - 1 &&
            junction->from > junction->to && vec2_within(position, junction->position, BRIDGE_REACH)) {
            return true;
        }
    }
    return false;
}

static void catch_strays(Universe *universe, int index, Tick tick) {
    float undertow = tick.traits->of[TRAIT_UNDERTOW];
    const Factory *factory = &universe->factory;
    const Path *path = &factory->currents[index].path;
    int segments = path_segments(path) - (path->closed ? 0 : SPILL_POINTS);
    for (int segment = (int)(universe->ticks % CATCH_TICKS); segment < segments;
         segment += (int)CATCH_TICKS) {
        Vec2 point = path->points[segment];
        Arena scratch = *tick.scratch;
        Nearby nearby =
            nearby_cells(&scratch, universe, (Disc){point, factory->half_width + 0.5f + undertow});
        for (int i = 0; i < nearby.count; i++) {
            int body = nearby.bodies[i];
            const Cell *cell = &universe_cells(universe)[body];
            if (cell->lane || cell->mould || cell->wait) continue;
            Vec2 toward = vec2_sub(point, universe->physics.bodies.position[body]);
            if (vec2_length2(toward) < square(factory->half_width + 0.5f)) {
                riding_board(universe, body, index, segment);
            } else {
                universe->physics.bodies.velocity[body] = vec2_scale(vec2_unit(toward), 4);
            }
        }
    }
}

// How many ride each segment of a current, and then how fast each runs.
typedef struct {
    float of[PATH_MAX_POINTS];
} Segments;

// Births, conversions and deliveries all change who rides, so each tick counts afresh.
static void count_riders(Universe *universe, Segments *counts) {
    Factory *factory = &universe->factory;
    for (int i = 0; i < factory->current_count; i++) {
        memset(factory->currents[i].riders, 0, sizeof factory->currents[i].riders);
    }
    int span_count = 0;
    const Span *spans = physics_awake(&universe->physics, &span_count);
    for (int s = 0; s < span_count; s++) {
        for (int body = spans[s].first; body < spans[s].end; body++) {
            const Cell *cell = &universe_cells(universe)[body];
            if (!cell->lane) continue;
            factory->currents[cell->lane - 1].riders[cell->kind]++;
            counts[cell->lane - 1].of[cell->point]++;
        }
    }
}

// Turns a current's counts into speeds. On a loop, a clump spreads out into the gaps on either side of it.
static void set_speeds(const Path *path, float speed, float *segments) {
    float counts[PATH_MAX_POINTS];
    memcpy(counts, segments, (size_t)path->count * sizeof(float));
    for (int segment = 0; segment < path->count; segment++) {
        float ahead = 0;
        float behind = 0;
        for (int step = 1; step <= SPREAD_SEGMENTS && path->closed; step++) {
            ahead += counts[(segment + step) % path->count];
            behind += counts[(segment + 2 * path->count - step) % path->count];
        }
        segments[segment] = speed * (1 + SPREAD * (behind - ahead) / (behind + ahead + 4));
    }
}

static void ride_span(Universe *universe, Span span, const Segments *speeds, bool has_bridges) {
    Cell *cells = universe_cells(universe);
    for (int body = span.first; body < span.end; body++) {
        Cell *cell = &cells[body];
        if (cell->mould) continue;
        if (cell->wait) cell->wait--;
        if (cell->lane) riding_advance(universe, body);
        if (cell->lane) carry(universe, body, speeds[cell->lane - 1].of[cell->point]);
        if (!cell->lane) continue;
        Vec2 position = universe->physics.bodies.position[body];
        bool ducks = universe->factory.currents[cell->lane - 1].ducks[cell->point];
        set_under(universe, body,
                  ducks || (has_bridges && is_on_a_bridge(&universe->factory, cell, position)));
    }
}

void riding_step(Universe *universe, Tick tick) {
    Factory *factory = &universe->factory;
    Arena scratch = *tick.scratch;
    tick.scratch = &scratch;
    Segments *speeds = ARENA_NEW(&scratch, Segments, factory->current_count);
    count_riders(universe, speeds);
    for (int i = 0; i < factory->current_count; i++) {
        Current *current = &factory->currents[i];
        current->rate *= 1 - TICK_SECONDS / RIDING_RATE_SECONDS;
        set_speeds(&current->path, riding_speed(factory, current, tick.traits), speeds[i].of);
        catch_strays(universe, i, tick);
    }
    bool has_bridges = false;
    for (int i = 0; i < factory->junction_count; i++)
        has_bridges |= factory->junctions[i].is_crossing && factory->junctions[i].keeper >= 0;
    int span_count = 0;
    const Span *spans = physics_awake(&universe->physics, &span_count);
    for (int s = 0; s < span_count; s++) ride_span(universe, spans[s], speeds, has_bridges);
}
