#include "world/organisms/grip.h"

#include "world/core/kinds.h"
#include "world/core/nearby.h"
#include "world/organisms/room.h"
#include "world/organisms/swimming.h"

constexpr float GRAB_REACH = 6, GRAB_REACH_IN_FLESH = 24; // where a body is a speck, and a swift one
constexpr float LEADING_FROM = 2.5f;                      // how far the hand moves before it means to lead
constexpr float LEAD_RATE = 14, LEAD_SPEED = 95;
constexpr float MOST_STIRRING = 8; // units a second
constexpr float SHORTEST_ROUTE = 15;
constexpr float SOURCE_REACH = 17;
constexpr int LEAST_HEAP = 100; // strays within that reach

// A wild body among the player's own is the one that they mean, even if it lies beneath them.
static int organism_under(const Fauna *fauna, Vec2 place) {
    int index = fauna_at(fauna, place);
    for (int i = 0; i < fauna->count && index >= 0 && !fauna->organisms[index].vitals.is_wild; i++) {
        const Organism *other = &fauna->organisms[i];
        if (other->vitals.is_wild && disc_holds(organism_disc(other), place)) index = i;
    }
    return index;
}

static void touch(Universe *universe, Vec2 place) {
    int index = organism_under(&universe->fauna, place);
    float reach = universe->rules->organisms.embedded ? GRAB_REACH_IN_FLESH : GRAB_REACH;
    float least = index < 0 ? max_float(reach, 0.35f * universe->hand.reach) : 0;
    for (int i = 0; i < universe->fauna.count; i++) {
        float distance = vec2_distance(place, universe->fauna.organisms[i].posture.position);
        if (distance >= least) continue;
        least = distance;
        index = i;
    }
    if (index < 0 || !universe->fauna.organisms[index].awake) return;
    universe->fauna.organisms[index].grip = GRIP_TOUCHED;
    universe->fauna.organisms[index].motion.touched_at = place;
}

int grip_follow_hand(Universe *universe) {
    Hand hand = universe->hand;
    Vec2 came_from = glms_vec2_clamp(vec2_along(hand.position, hand.velocity, -TICK_SECONDS), -PHYSICS_REACH,
                                     PHYSICS_REACH);
    if (universe->stroke_ticks == 0) touch(universe, came_from);
    universe->stroke_ticks = STROKE_LINGERS_TICKS;
    for (int i = 0; i < universe->fauna.count; i++) {
        Organism *organism = &universe->fauna.organisms[i];
        if (organism->grip != GRIP_TOUCHED ||
            vec2_within(organism->motion.touched_at, hand.position, LEADING_FROM))
            continue;
        organism->grip = GRIP_LED;
        return i;
    }
    return -1;
}

static bool is_in_a_zone(const Terrain *terrain, Vec2 place) {
    for (FeatureKind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        if (kinds_made_by(kind) != KIND_STEM && terrain_near(terrain, kind, place, 0)) return true;
    }
    return false;
}

// A ferry that fetches from one zone is shown another to fetch from, and any other is shown where its Stems
// should go.
static int end_to_move(const Terrain *terrain, const Vec2 *route, Vec2 to) {
    if (is_in_a_zone(terrain, to)) return !is_in_a_zone(terrain, route[0]);
    if (terrain_near(terrain, FEATURE_NUCLEUS, to, 0)) return 1;
    return vec2_distance2(route[1], to) < vec2_distance2(route[0], to);
}

// The first drag shows a route from end to end. Later ones move one end.
static void show_route(const Terrain *terrain, Orders *orders, Vec2 to) {
    Vec2 from = orders->home;
    if (orders->has_route) {
        orders->route[end_to_move(terrain, orders->route, to)] = to;
    } else if (!vec2_within(from, to, SHORTEST_ROUTE)) {
        orders->route[0] = from;
        orders->route[1] = to;
        orders->has_route = true;
    }
}

// Cells come out of a rip and go to the nucleus, whichever way the hand showed it.
static void face_route(const Terrain *terrain, Vec2 *route) {
    bool is_backward = terrain_near(terrain, FEATURE_NUCLEUS, route[0], 0) ||
                       (terrain_is_in_rip(terrain, route[1]) && !terrain_is_in_rip(terrain, route[0]));
    if (!is_backward) return;
    Vec2 start = route[1];
    route[1] = route[0];
    route[0] = start;
}

static bool is_a_heap(Arena scratch, const Universe *universe, Vec2 place) {
    if (universe->rules->organisms.embedded || universe->rules->flocks) return false; // crowded everywhere
    Nearby nearby = nearby_cells(&scratch, universe, (Disc){place, SOURCE_REACH});
    int strays = 0;
    for (int i = 0; i < nearby.count; i++) {
        const Cell *cell = &universe_cells(universe)[nearby.bodies[i]];
        strays += !cell->lane && !cell->mould;
    }
    return strays >= LEAST_HEAP;
}

// Whether cells wait to be fetched there: at a spring, in a heap, or where a current lets its riders go.
static bool is_a_source(Arena scratch, const Universe *universe, Vec2 place) {
    if (terrain_near(&universe->terrain, FEATURE_NUCLEUS, place, 0)) return false;
    if (is_a_heap(scratch, universe, place)) return true;
    for (int i = 0; i < universe->factory.current_count; i++) {
        const Current *lane = &universe->factory.currents[i];
        if (!lane->path.closed && lane->outlet < 0 &&
            vec2_within(path_last(&lane->path), place, SOURCE_REACH))
            return true;
    }
    const Habitat *rules = universe->rules;
    return terrain_near(&universe->terrain, FEATURE_SPRING, place, SOURCE_REACH / 2) ||
           (rules->organisms.is_source && rules->organisms.is_source(universe, place));
}

// One that is led to a source loads there. Unless it has been shown otherwise, it unloads at the nucleus.
static bool show_source(const Shift *shift, Vec2 place) {
    const Universe *universe = shift->universe;
    Orders *orders = &shift->self->orders;
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    if (!is_a_source(shift->scratch, universe, place) || !(orders->has_route || nucleus)) return false;
    if (!orders->has_route) orders->route[1] = nucleus->disc.centre;
    orders->route[0] = place;
    orders->has_route = true;
    return true;
}

static void let_go(const Shift *shift, Vec2 place) {
    Organism *self = shift->self;
    if (JOBS[self->orders.job].places == 2 && !show_source(shift, place) &&
        !shift->universe->rules->organisms.routes_only_to_sources)
        show_route(&shift->universe->terrain, &self->orders, place);
    if (self->orders.has_route) face_route(&shift->universe->terrain, self->orders.route);
    self->orders.home = self->labour.target = place;
    self->pathing = (Pathing){};
    shift_begin_stage(shift, 0);
}

Course grip_lead(Shift *shift) {
    Organism *self = shift->self;
    Vec2 place = room_confine(shift->universe, shift->plan, shift->universe->hand.position);
    bool is_led = self->grip == GRIP_LED;
    if (shift->universe->stroke_ticks == 0) self->grip = GRIP_NONE;
    if (!is_led)
        return (Course){self->posture.position, .idle = !self->labour.employed, .hindrance = UNHINDERED};
    self->labour.working = false;
    if (self->grip == GRIP_NONE) let_go(shift, place);
    swimming_slip(shift, (Vec2){}, 2);
    Vec2 drift = vec2_limit(vec2_scale(vec2_sub(place, shift_position(shift)), LEAD_RATE), LEAD_SPEED);
    return (Course){place, .drift = drift, .ease = 0.5f, .hindrance = UNHINDERED};
}

Vec2 grip_stirring(const Shift *shift) {
    Hand hand = shift->universe->hand;
    if (hand.reach == 0 || shift->universe->rules->organisms.embedded) return (Vec2){};
    float nearness = smoothstep(hand.reach + shift->plan->radius, hand.reach,
                                vec2_distance(hand.position, shift_position(shift)));
    return vec2_scale(vec2_limit(hand.velocity, MOST_STIRRING), nearness);
}
