// Swallows cells at one end of a route, and lets them out at the other.
#include "world/organisms/work/ferry.h"

#include "world/core/life.h"
#include "world/core/nearby.h"
#include "world/lanes/riding.h"
#include "world/organisms/members.h"
#include "world/organisms/work/crafts.h"
#include "world/organisms/work/idling.h"

constexpr float GULPS_A_MOUTH = 0.42f; // a second
constexpr float SPITS_A_GULP = 3;
constexpr float MOUTH_REACH = 5;
constexpr float SUCTION_REACH = 11, SUCTION_SPEED = 11;
constexpr float DOCKED_WITHIN = 7;  // of its rim
constexpr float JOINING_REACH = 20; // from a route, at which a new ferry takes it for its own
constexpr int PATIENCE_TICKS = 100; // after the last cell, before it leaves with what it has
constexpr float SPIT_SPEED = 13;
constexpr float RIP_HASTE = 2.5f; // a rip's swirl slings the ferries that load in it

enum { FETCHING, CARRYING };

static void join_route(const Shift *shift) {
    Orders *orders = &shift->self->orders;
    float least = JOINING_REACH;
    EACH_ORGANISM(other, &shift->universe->fauna) {
        const Vec2 *route = other->orders.route;
        if (other == shift->self || !other->orders.has_route || other->orders.job != orders->job) continue;
        float distance = vec2_distance(
            orders->home, vec2_lerp(route[0], route[1], segment_share(route[0], route[1], orders->home)));
        if (distance >= least) continue;
        least = distance;
        *orders = (Orders){orders->job, orders->home, {route[0], route[1]}, true, orders->picks};
    }
}

// Failing that, it serves the nearest current that spills its cells in open water. One in a rip has work
// there.
static void serve_dead_end(const Shift *shift) {
    const Universe *universe = shift->universe;
    Orders *orders = &shift->self->orders;
    const Feature *nucleus = terrain_first(&universe->terrain, FEATURE_NUCLEUS);
    if (orders->has_route || !nucleus || terrain_is_in_rip(&universe->terrain, orders->home)) return;
    float least = INFINITY;
    for (int i = 0; i < universe->factory.current_count; i++) {
        const Current *lane = &universe->factory.currents[i];
        Vec2 end = path_last(&lane->path);
        float distance = vec2_distance(end, orders->home);
        if (lane->path.closed || lane->rate < 1 || distance >= least ||
            riding_leads_somewhere(universe, lane))
            continue;
        least = distance;
        *orders = (Orders){orders->job, orders->home, {end, nucleus->disc.centre}, true, orders->picks};
    }
}

// Its cilia draw strays in, and its mouths take those that reach them. Returns whether any cell was on offer.
static bool load(Shift *shift, FerrySpares *spares) {
    Universe *universe = shift->universe;
    const Bodies *bodies = &universe->physics.bodies;
    Organism *self = shift->self;
    Nearby nearby = nearby_cells(&shift->scratch, universe,
                                 (Disc){shift_position(shift), shift->plan->radius + SUCTION_REACH});
    bool on_offer = false;
    for (int i = 0; i < nearby.count && self->cargo < plan_room(shift->plan); i++) {
        int body = nearby.bodies[i];
        const Cell *cell = &cells_of(bodies)[body];
        bool is_unwanted = self->orders.picks != KIND_STEM && cell->kind != self->orders.picks;
        if (is_unwanted || !members_may_take(universe, cell) || (spares && spares(universe, body))) continue;
        on_offer = true;
        if (self->labour.credit >= 1 &&
            shift_has_mouth_in(shift, (Disc){bodies->position[body], MOUTH_REACH})) {
            self->labour.credit -= 1;
            self->labour.stage_ticks = 0;
            members_take(universe, shift->index, body, shift->plan->count + self->cargo++, cell->kind);
            events_add(shift->tick.events, EVENT_SWALLOW, bodies->position[body]);
        } else if (!cell->lane) {
            Vec2 inward = vec2_unit(vec2_sub(shift_position(shift), bodies->position[body]));
            bodies->velocity[body] =
                vec2_lerp(bodies->velocity[body], vec2_scale(inward, SUCTION_SPEED), 0.25f);
        }
    }
    return on_offer;
}

static void breed(const Shift *shift, int body) {
    Universe *universe = shift->universe;
    if (universe_cells(universe)[body].kind == KIND_STEM && universe_has_room(universe) &&
        random_chance(&universe->random, shift->tick.traits->of[TRAIT_BELLY_BIRTHS]))
        life_divide(universe, body, shift->tick);
}

static void let_one_out(Shift *shift, Vec2 toward) {
    Universe *universe = shift->universe;
    int body = shift->members[shift->plan->count + --shift->self->cargo];
    if (body < 0) return;
    shift->members[shift->plan->count + shift->self->cargo] = NO_MEMBER;
    members_release(universe, body);
    shift->self->labour.done += 1;
    Vec2 way = vec2_sub(random_in_disc(&universe->random, (Disc){toward, 3}),
                        universe->physics.bodies.position[body]);
    universe->physics.bodies.velocity[body] =
        vec2_scale(vec2_unit(way), max_float(SPIT_SPEED, 2.5f * vec2_length(way)));
    breed(shift, body);
}

static int hindrance_under_way(const Shift *shift) {
    constexpr float SLUGGISH = 7; // units a second
    if (shift->plan->gait.speed < SLUGGISH) return FERRY_SLOW_TO_SWIM;
    return shift->self->labour.store > 0 ? FERRY_FEW_CELLS : FERRY_BELLY_FULL; // by how it last left
}

static int fetch(Shift *shift, FerrySpares *spares) {
    Organism *self = shift->self;
    Labour *labour = &self->labour;
    if (!shift_every(shift, 3)) return UNHINDERED;
    bool on_offer = load(shift, spares);
    bool is_full = self->cargo == plan_room(shift->plan);
    if (self->cargo > 0 && (is_full || labour->stage_ticks > PATIENCE_TICKS)) {
        labour->store = is_full ? 0 : 1;
        shift_begin_stage(shift, CARRYING);
    }
    return on_offer ? FERRY_SLOW_TO_LOAD : FERRY_FEW_CELLS;
}

static int deliver(Shift *shift, Vec2 end) {
    Labour *labour = &shift->self->labour;
    for (; labour->credit >= 1 / SPITS_A_GULP && shift->self->cargo > 0; labour->credit -= 1 / SPITS_A_GULP)
        let_one_out(shift, end);
    if (shift->self->cargo == 0) shift_begin_stage(shift, FETCHING);
    return FERRY_SLOW_TO_LOAD;
}

Course ferry_work_sparing(Shift *shift, FerrySpares *spares) {
    Organism *self = shift->self;
    Labour *labour = &self->labour;
    if (!self->orders.has_route && shift_every(shift, 30)) {
        join_route(shift);
        serve_dead_end(shift);
    }
    if (!self->orders.has_route || plan_room(shift->plan) == 0) return idling_course(shift);
    if (terrain_is_in_rip(&shift->universe->terrain, self->orders.route[0])) shift->pace *= RIP_HASTE;
    Vec2 end = self->orders.route[labour->stage != FETCHING];
    Course course = {end, .hindrance = hindrance_under_way(shift)};
    labour->working = true;
    if (!vec2_within(shift_position(shift), end,
                     min_float(shift->plan->girth, shift->plan->radius / 2) + DOCKED_WITHIN)) {
        labour->credit = 0;
        labour->stage_ticks = 0;
        course.barges = true;
        return course;
    }
    shift_earn(shift, GULPS_A_MOUTH * shift_strength(shift, ORGAN_MOUTH));
    course.ease = 0.6f;
    course.hindrance = labour->stage == FETCHING ? fetch(shift, spares) : deliver(shift, end);
    return course;
}

static Course work(Shift *shift) { return ferry_work_sparing(shift, nullptr); }

const char *ferry_lacks(const Plan *plan) {
    if (plan->belly_sites == 0) return "No belly: hollow out its middle, and keep the wall closed.";
    return plan->strength[ORGAN_MOUTH] > 0 ? nullptr : "No mouths: it needs Stems on its rim.";
}

const Craft FERRY_CRAFT = {work, ferry_lacks, "Drag me to where I should go. I swim straight there.",
                           .hindrances = FERRY_HINDRANCES};
