#include "world/habitats/wild/instinct.h"

#include "world/core/nearby.h"
#include "world/habitats/wild/wild_state.h"
#include "world/organisms/members.h"
#include "world/organisms/wayfinding.h"
#include "world/organisms/work/crafts.h"

constexpr float CRUISING_SPEED = 6.5f, CHASING_SPEED = 17;
constexpr u32 THINKING_TICKS = 12;
constexpr int ROAMING_TICKS = 240, WORKING_TICKS = 540, FLEEING_TICKS = 70;
constexpr float MOUTH_REACH = 3.4f, BITE = 0.018f, LEAST_CRUMB = 0.4f;
constexpr float MEALS_FOR_A_BUD = 0.9f; // for each of its cells
constexpr float HAND_NOTICED = 32;
constexpr float GNAWING_PACE = 0.05f; // of a digger that was put to work

// A ferry's stages are its own, and it never leaves them.
enum { ROAMING, WORKING, FLEEING };

static Wild *wild_of(const Shift *shift) { return shift->universe->state; }

static Course toward(const Shift *shift, Vec2 place, float speed) {
    float top = max_float(shift->plan->gait.speed * shift->pace, speed);
    return (Course){place, .ease = 1 - speed / top, .hurries = true, .hindrance = UNHINDERED};
}

static float sight(const Plan *plan) { return plan->radius + 10 + 7 * sqrtf(plan->strength[ORGAN_EYE]); }

// How far a place is from the nearest other body.
static float elbow_room(const Shift *shift, Vec2 place) {
    float room = INFINITY;
    EACH_ORGANISM(other, &shift->universe->fauna) {
        if (other != shift->self)
            room = min_float(room, vec2_distance(other->posture.position, place) - other->plan->radius);
    }
    return room;
}

// Round the open water by the wall, weaving. All go one way and keep their distance, so they never jam.
static Course roam(const Shift *shift) {
    const Organism *self = shift->self;
    float wall = shift->universe->physics.water.dish_radius, shore = wild_of(shift)->shore;
    float weave = sinf((float)((self->ticks + 97 * self->serial) % 420) * (TAU / 420));
    float lane = (wall + shore) / 2 + weave * max_float((wall - shore) / 2 - shift->plan->girth, 1.5f);
    float ahead = (shift->plan->radius + 9) / lane * wild_sense(shift->universe);
    Vec2 place = vec2_turn(vec2_unit(shift_position(shift)), vec2_polar(ahead, lane));
    return toward(shift, place,
                  CRUISING_SPEED * lerp(0.45f, 1.2f, smoothstep(-3, 14, elbow_room(shift, place))));
}

static void startle(Organism *organism, Vec2 danger) {
    if (organism->orders.job == JOB_FERRY || organism->orders.job == JOB_NURSE) return;
    organism->labour.stage = FLEEING;
    organism->labour.stage_ticks = 0;
    organism->labour.errand = danger;
    organism->labour.working = false;
}

static Course flee(const Shift *shift) {
    Labour *labour = &shift->self->labour;
    if (labour->stage_ticks > FLEEING_TICKS) shift_begin_stage(shift, ROAMING);
    Vec2 away = vec2_unit(vec2_sub(shift_position(shift), labour->errand));
    return toward(shift, vec2_along(shift_position(shift), away, 30), CHASING_SPEED);
}

// ---- Grazing ----

// Only what was born here can be eaten whole.
static bool is_morsel(const Shift *shift, const Cell *cell) {
    return cell->id >= wild_of(shift)->first_born && !cell->lane && cell->age > 120 &&
           members_may_take(shift->universe, cell);
}

// A morsel if it sees one, or else the nearest of a few of the structure's cells.
static void choose_meal(Shift *shift) {
    Universe *universe = shift->universe;
    const Bodies *bodies = &universe->physics.bodies;
    float least = INFINITY;
    u32 few = (u32)random_below(&universe->random, 32);
    for (int body = 0; body < bodies->count; body++) {
        const Cell *cell = &cells_of(bodies)[body];
        float distance = vec2_distance(bodies->position[body], shift_position(shift));
        if (is_morsel(shift, cell))
            distance /= 3;
        else if (cell->mould || cell->id % 32 != few)
            continue;
        // The fringe, so that the structure is not ploughed up.
        distance += 2 * max_float(0.85f * wild_of(shift)->shore - vec2_length(bodies->position[body]), 0);
        if (distance < least)
            distance += 4 * max_float(2 * shift->plan->radius - elbow_room(shift, bodies->position[body]), 0);
        if (distance >= least) continue;
        least = distance;
        shift->self->vitals.quarry = cell->id;
        shift->self->labour.target = bodies->position[body];
    }
}

// Cells at its mouths dwindle. A morsel is then gone, and the structure's grow back.
static bool nibble(Shift *shift) {
    Universe *universe = shift->universe;
    const Bodies *bodies = &universe->physics.bodies;
    Nearby nearby = nearby_cells(&shift->scratch, universe,
                                 (Disc){shift_position(shift), shift->plan->radius + MOUTH_REACH});
    bool has_bitten = false;
    for (int i = 0; i < nearby.count; i++) {
        int body = nearby.bodies[i];
        const Cell *cell = &cells_of(bodies)[body];
        bool can_go = is_morsel(shift, cell);
        bool is_edible = can_go || (cell->id <= (u32)wild_of(shift)->home_count && !cell->mould &&
                                    !cell_is_precious(cell));
        if (!is_edible || !shift_has_mouth_in(shift, (Disc){bodies->position[body], MOUTH_REACH})) continue;
        has_bitten = true;
        if (bodies->radius[body] > LEAST_CRUMB) {
            bodies->radius[body] -= BITE;
            shift->self->vitals.energy += BITE;
        } else if (can_go) {
            events_add(shift->tick.events, EVENT_SWALLOW, bodies->position[body]);
            physics_remove(&universe->physics, body);
            shift->self->vitals.energy += 1;
        }
    }
    return has_bitten;
}

static Course graze(Shift *shift) {
    Labour *labour = &shift->self->labour;
    if (labour->stage_ticks <= 1) choose_meal(shift);
    if (shift_every(shift, THINKING_TICKS)) {
        int body = universe_find(shift->universe, shift->self->vitals.quarry);
        if (body < 0)
            choose_meal(shift);
        else
            labour->target = shift->universe->physics.bodies.position[body];
    }
    if (shift_every(shift, 2)) labour->working = nibble(shift);
    Vec2 way = vec2_unit(vec2_sub(labour->target, shift_position(shift)));
    Course course = toward(shift, vec2_along(labour->target, way, -shift->plan->bounds.high.x - 1),
                           labour->working ? 2.5f : CRUISING_SPEED);
    course.hurries = false;
    course.facing = way;
    return course;
}

// ---- Hunting ----

static Organism *nearest_prey(const Shift *shift) {
    Organism *nearest = nullptr;
    float least = 3 * sight(shift->plan);
    EACH_ORGANISM(other, &shift->universe->fauna) {
        float distance = vec2_distance(other->posture.position, shift_position(shift));
        if (!other->vitals.is_wild || other->vitals.species == shift->self->vitals.species ||
            distance >= least)
            continue;
        least = distance;
        nearest = other;
    }
    return nearest;
}

// Nothing dies here. A sting takes what the prey had put by.
static Course hunt(Shift *shift) {
    Organism *self = shift->self, *prey = nearest_prey(shift);
    if (!prey) return roam(shift);
    Vec2 place = prey->posture.position;
    float gap = vec2_distance(place, shift_position(shift));
    self->labour.errand = place;
    self->labour.working = gap < sight(shift->plan);
    if (gap < 0.8f * sight(prey->plan)) startle(prey, shift_position(shift));
    if (gap < shift->plan->radius + prey->plan->girth + 1) {
        events_add(shift->tick.events, EVENT_CONVERT, vec2_lerp(shift_position(shift), place, 0.6f));
        self->vitals.energy += 4 + prey->vitals.energy / 2;
        prey->vitals.energy /= 2;
        startle(prey, shift_position(shift));
        self->labour.stage_ticks = WORKING_TICKS;
    }
    return toward(shift, vec2_along(place, prey->motion.velocity, 0.4f), CHASING_SPEED);
}

// ---- The rest ----

// A digger's own stage says whether it has a rock in mind, and WORKING says so too.
static Course gnaw(Shift *shift) {
    Organism *self = shift->self;
    float pace = shift->pace;
    self->orders.home = self->labour.errand = self->posture.position;
    self->labour.store = PHYSICS_REACH;
    shift->pace *= GNAWING_PACE;
    Course course = DIG_CRAFT.work(shift);
    shift->pace = pace;
    self->labour.stage = WORKING;
    if (course.idle) return roam(shift);
    course.ease = toward(shift, course.place, CRUISING_SPEED).ease;
    return course;
}

static Course at_a_stroll(const Shift *shift, Course course) {
    if (course.idle) return roam(shift);
    course.ease = max_float(course.ease, toward(shift, course.place, CRUISING_SPEED).ease);
    return course;
}

static Course work_for_a_while(Shift *shift) {
    Labour *labour = &shift->self->labour;
    int own_ticks = (int)(shift->self->serial * 53 % 180);
    if (labour->stage == FLEEING) return flee(shift);
    if (labour->stage_ticks >= (labour->stage == WORKING ? WORKING_TICKS : ROAMING_TICKS + own_ticks)) {
        shift_begin_stage(shift, labour->stage == WORKING ? ROAMING : WORKING);
        labour->working = false;
    }
    if (labour->stage != WORKING) return roam(shift);
    switch (shift->self->orders.job) {
    case JOB_SWEEP: return graze(shift);
    case JOB_GUARD: return hunt(shift);
    case JOB_DIG: return gnaw(shift);
    default: break;
    }
    labour->working = true;
    shift->self->vitals.energy += 0.3f * TICK_SECONDS;
    Course course = roam(shift);
    course.throbs = shift->self->orders.job == JOB_PUMP;
    return course;
}

// Those with teeth or voices come to look at the hand, and the others make off.
static bool is_curious(const Organism *organism) {
    return organism->orders.job == JOB_GUARD || organism->orders.job == JOB_CALL ||
           organism->orders.job == JOB_FERRY;
}

static Course work(Shift *shift) {
    Organism *self = shift->self;
    Vec2 hand = shift->universe->hand.position;
    self->vitals.energy = min_float(self->vitals.energy, (float)shift->plan->count);
    if (shift->universe->stroke_ticks > 0 &&
        vec2_within(hand, shift_position(shift), HAND_NOTICED + shift->plan->radius)) {
        Vec2 outward = vec2_unit(vec2_sub(shift_position(shift), hand));
        if (is_curious(self))
            return toward(
                shift, vec2_along(vec2_along(hand, outward, shift->plan->radius + 5), vec2_perp(outward), 6),
                CHASING_SPEED);
        startle(self, hand);
    }
    if (self->orders.job == JOB_FERRY) return at_a_stroll(shift, FERRY_CRAFT.work(shift));
    if (self->orders.job == JOB_NURSE) return at_a_stroll(shift, NURSE_CRAFT.work(shift));
    return work_for_a_while(shift);
}

void instinct_bud(Universe *universe, Tick tick) {
    Fauna *fauna = &universe->fauna;
    if (fauna->count == 0 || fauna->count >= WILD_MAX_ORGANISMS) return;
    int index = (int)(universe->ticks % (u32)fauna->count);
    Organism *parent = &fauna->organisms[index];
    int cells = parent->plan->count;
    bool is_ready = parent->vitals.is_wild && parent->vitals.energy >= MEALS_FOR_A_BUD * (float)cells;
    if (!is_ready || !universe_has_room_for(universe, cells + WILD_ROOM_FOR_MORSELS)) return;
    if (wayfinding_clearance(&universe->physics, parent->posture.position) < parent->plan->girth) return;
    parent->vitals.energy = 0;
    events_add(tick.events, EVENT_DIVIDE, parent->posture.position);
    members_bud(universe, index, parent->plan);
    ((Wild *)universe->state)->births++;
}

static const char *doing(const Organism *organism) {
    const Labour *labour = &organism->labour;
    JobKind job = organism->orders.job;
    if (job == JOB_FERRY) return organism->cargo > 0 ? "Carrying cells off" : "Fetching cells";
    if (job == JOB_NURSE) return labour->working ? "Budding cells at the spring" : "Looking for a spring";
    if (labour->stage != WORKING) return labour->stage == FLEEING ? "Fleeing" : "Roaming";
    switch (job) {
    case JOB_SWEEP: return "Grazing";
    case JOB_GUARD: return "Hunting";
    case JOB_DIG: return "Gnawing rock";
    case JOB_CALL: return "Singing";
    default: return "Filtering the water";
    }
}

static Turnover turnover(const Universe *universe) {
    return (Turnover){.births = ((const Wild *)universe->state)->births};
}

const Wildlife INHABITANTS = {.instinct = {.work = work}, .doing = doing, .turnover = turnover};
