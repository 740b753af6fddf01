// Gathers strays in the water that its cilia hold, and brings them to a current.
#include "world/core/nearby.h"
#include "world/lanes/riding.h"
#include "world/organisms/room.h"
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"

constexpr float NET_A_GAPE = 3.1f;     // how far its net reaches
constexpr float STRAYS_A_MOUTH = 2.6f; // that it can hold on to
constexpr float BLIND_SIGHT = 14, SIGHT_AN_EYE = 20;
constexpr int GLANCES = 240;
constexpr u32 LOOK_TICKS = 20, NET_TICKS = 3;
constexpr int GATHERING_TICKS = 300;
constexpr int PATIENCE_TICKS = 1500; // after which it gives up on strays that are stuck behind rock
constexpr int HANDING_TICKS = 240;   // after which it leaves those that will not board
constexpr float BOARDING_MARGIN = 2.5f;
constexpr float HANDING_SPEED = 18;

enum { LOOKING, GATHERING, BRINGING };
enum { SLOW, NARROW, FEW_MOUTHS, BLIND };

// A pile on a spring is a nursery, not litter.
static bool is_litter(const Universe *universe, int body) {
    const Cell *cell = &universe_cells(universe)[body];
    return !cell->lane && !cell->mould && !cell_is_precious(cell) &&
           !terrain_near(&universe->terrain, FEATURE_SPRING, universe->physics.bodies.position[body], 6);
}

// Where a stray of this kind is welcome: anything but a Stem would clog a loop. Returns the lane, or -1.
static int find_lane(const Factory *factory, Kind kind, Vec2 from, PathPlace *place) {
    int nearest = -1;
    place->distance = INFINITY;
    for (int i = 0; i < factory->current_count; i++) {
        const Current *current = &factory->currents[i];
        if (!vec2_within(from, current->path.points[0], current->length + place->distance)) continue;
        PathPlace found = path_nearest(&current->path, from);
        bool unwelcome = current->path.closed ? kind != KIND_STEM : found.segment + 5 > current->path.count;
        if (unwelcome || found.distance >= place->distance) continue;
        *place = found;
        nearest = i;
    }
    return nearest;
}

static float net_reach(const Plan *plan) { return min_float(2 + NET_A_GAPE * plan->gape, 60); }

// The nearest stray in sight and beyond its net. With none in sight it can only follow a scent, to the
// eldest.
static int look_for_stray(const Shift *shift, bool *seen) {
    Universe *universe = shift->universe;
    float least =
        square(BLIND_SIGHT + net_reach(shift->plan) + SIGHT_AN_EYE * shift->plan->strength[ORGAN_EYE]);
    int found = -1;
    *seen = false;
    int stride = 1 + universe_count(universe) / GLANCES;
    for (int body = random_below(&universe->random, stride); body < universe_count(universe);
         body += stride) {
        float distance2 = vec2_distance2(universe->physics.bodies.position[body], shift_position(shift));
        bool is_netted = shift->self->labour.store > 0 && distance2 < square(net_reach(shift->plan));
        bool is_elder =
            found < 0 || (!*seen && universe_cells(universe)[body].id < universe_cells(universe)[found].id);
        if (!(distance2 < least || is_elder) || is_netted || !is_litter(universe, body)) continue;
        found = body;
        *seen = distance2 < least;
        least = min_float(least, distance2);
    }
    return found;
}

static bool hand_over(const Shift *shift, int body) {
    Universe *universe = shift->universe;
    PathPlace place;
    int lane = find_lane(&universe->factory, universe_cells(universe)[body].kind,
                         universe->physics.bodies.position[body], &place);
    if (lane < 0 || place.distance > universe->factory.half_width + BOARDING_MARGIN) return false;
    riding_board(universe, body, lane, place.segment);
    shift->self->labour.done += 1;
    return true;
}

// Carries along the strays in its net, and returns how many there are. With too many, each slips.
static int haul(Shift *shift, bool is_by_lane) {
    Universe *universe = shift->universe;
    const Bodies *bodies = &universe->physics.bodies;
    Labour *labour = &shift->self->labour;
    float reach = net_reach(shift->plan);
    float grip =
        min_float(STRAYS_A_MOUTH * shift->plan->strength[ORGAN_MOUTH] / max_float(labour->store, 1), 1);
    Nearby nearby = nearby_cells(&shift->scratch, universe, (Disc){shift_position(shift), reach});
    int held = 0;
    for (int i = 0; i < nearby.count; i++) {
        int body = nearby.bodies[i];
        if (!is_litter(universe, body) || (is_by_lane && hand_over(shift, body))) continue;
        held++;
        Vec2 inward = vec2_sub(is_by_lane ? labour->errand : shift_position(shift), bodies->position[body]);
        float pull = is_by_lane ? HANDING_SPEED * shift->pace
                                : 14 * smoothstep(0.65f * reach, reach, vec2_length(inward));
        Vec2 wanted =
            vec2_along(is_by_lane ? (Vec2){} : shift->self->motion.velocity, vec2_unit(inward), pull);
        bodies->velocity[body] = vec2_lerp(bodies->velocity[body], wanted, 0.7f * square(grip));
        cells_of(bodies)[body].flags |= CELL_ESCAPING; // or they would jam it, and it them
    }
    return held;
}

static void set_out(const Shift *shift, int stray, bool seen) {
    const Universe *universe = shift->universe;
    Labour *labour = &shift->self->labour;
    PathPlace lane;
    Vec2 place = universe->physics.bodies.position[stray];
    if (find_lane(&universe->factory, universe_cells(universe)[stray].kind, place, &lane) < 0) return;
    labour->target = place;
    labour->errand = lane.position;
    labour->credit = seen;
    if (labour->stage == LOOKING) shift_begin_stage(shift, GATHERING);
}

static void think(const Shift *shift) {
    Labour *labour = &shift->self->labour;
    if (labour->stage == BRINGING) {
        if (labour->store == 0 || labour->stage_ticks > PATIENCE_TICKS) shift_begin_stage(shift, LOOKING);
        if (labour->stage == BRINGING) return;
    }
    bool seen;
    int stray = look_for_stray(shift, &seen);
    bool is_there = vec2_within(shift_position(shift), labour->target, net_reach(shift->plan));
    bool is_full = labour->store >= STRAYS_A_MOUTH * shift->plan->strength[ORGAN_MOUTH];
    if (labour->stage == GATHERING && labour->store > 0 &&
        (is_full || (is_there && !seen) || labour->stage_ticks > GATHERING_TICKS)) {
        shift_begin_stage(shift, BRINGING);
    } else if (labour->stage == GATHERING && labour->store == 0 &&
               (labour->stage_ticks > PATIENCE_TICKS || (is_there && stray < 0))) {
        shift_begin_stage(shift, LOOKING);
    } else if (stray >= 0 && (seen || is_there || labour->stage == LOOKING)) {
        set_out(shift, stray, seen);
    }
}

static int hindrance_of(const Shift *shift) {
    const Labour *labour = &shift->self->labour;
    if (labour->store >= STRAYS_A_MOUTH * shift->plan->strength[ORGAN_MOUTH]) return FEW_MOUTHS;
    if (labour->stage == BRINGING) return SLOW;
    return labour->credit > 0 ? NARROW : BLIND;
}

static Course work(Shift *shift) {
    Labour *labour = &shift->self->labour;
    if (shift->plan->strength[ORGAN_MOUTH] == 0) return idling_course(shift);
    if (shift_every(shift, LOOK_TICKS)) think(shift);
    if (labour->stage == LOOKING) {
        labour->store = 0;
        room_keep_clear(shift);
        return idling_course(shift);
    }
    labour->working = true;
    shift->self->orders.home = shift_position(shift);
    float reach = net_reach(shift->plan) + shift->universe->factory.half_width;
    bool is_by_lane = vec2_within(shift_position(shift), labour->errand, reach);
    if (is_by_lane && labour->stage == BRINGING)
        labour->stage_ticks = max_int(labour->stage_ticks, PATIENCE_TICKS - HANDING_TICKS);
    if (shift_every(shift, NET_TICKS)) labour->store = (float)haul(shift, is_by_lane);
    return (Course){labour->stage == BRINGING ? labour->errand : labour->target, .load = labour->store / 8,
                    .hindrance = hindrance_of(shift)};
}

static const char *lacks(const Plan *plan) {
    return plan->strength[ORGAN_MOUTH] > 0 ? nullptr
                                           : "No mouths to hold strays with: it needs Stems on its rim.";
}

const Craft SWEEP_CRAFT = {work, lacks, "There are no strays to sweep, or no current to bring them to.",
                           .hindrances = {[SLOW] = "Its time goes on swimming: tails behind would help.",
                                          [NARROW] = "It gathers few at a pass: a wider body would help.",
                                          [FEW_MOUTHS] = "Strays slip away: more mouths would hold them.",
                                          [BLIND] = "It cannot see the nearest strays: eyes would help."},
                           .roams = true};
