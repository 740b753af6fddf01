#include "world/habitats/aquarium/living.h"

#include "world/organisms/wayfinding.h"

constexpr int TURNS = 4; // in which all the organisms have one
constexpr float TURN_SECONDS = TURNS * LIVING_TURN_TICKS * TICK_SECONDS;
constexpr u32 THINKING_TURNS = 3;

// Rates are a second.
constexpr float OVERHEAD = 30;                  // cells: what any body costs, however small
constexpr float UPKEEP = 0.036f, WORK = 0.004f; // for each cell, and for each unit of force at full effort
constexpr float BASKING = 0.62f, VEIN_SHARE = 0.15f;
constexpr float HALVING_CROWD = 300; // cells, in the nine tiles round a body
constexpr float FILTERING = 0.024f, SCALDING = 0.14f;
constexpr float SHELL_UPKEEP = 0.5f; // what a Shell costs besides
constexpr float SIDE_DISH = 0.15f;
constexpr float BITING = 1.6f, MEAT = 1.9f, HEALING = 0.03f;
constexpr float LEAST_TEETH = 3, OUTMATCHING = 1.5f; // for a hunter, and against its prey's teeth
constexpr float BLIGHT = 1; // the share of its income that a species loses, times its share of all bodies
constexpr float CRUISING_EFFORT = 0.4f, CHASING_EFFORT = 0.75f, FASTEST = 16;

// A body's `labour` holds its course from turn to turn. It makes for `target` with `power` of its strength,
// in water that flows at `errand`, with pumps as strong as `store`. These are its stages.
enum { BASKING_STAGE, GRAZING_STAGE, SEEKING_STAGE, HUNTING_STAGE, BITING_STAGE, FLEEING_STAGE, STAGE_COUNT };

// Who is in each tile, as lists. An entry is 1 + an organism's index, and 0 ends a list.
typedef struct {
    u16 *first, *next;
    u16 *cells; // of the bodies there
} Crowd;

typedef struct {
    Universe *universe;
    Waters *water;
    Crowd crowd;
    float sourness; // multiplies upkeep
    float exposure; // of prey, from 0 to 1
} Round;

static Crowd find_crowd(Arena *scratch, const Fauna *fauna, const Waters *water) {
    int tiles = water->side * water->side;
    Crowd crowd = {ARENA_NEW(scratch, u16, tiles), ARENA_NEW(scratch, u16, fauna->count),
                   ARENA_NEW(scratch, u16, tiles)};
    for (int i = 0; i < fauna->count; i++) {
        int tile = water_tile_at(water, fauna->organisms[i].posture.position);
        crowd.next[i] = crowd.first[tile];
        crowd.first[tile] = (u16)(i + 1);
        crowd.cells[tile] = (u16)min_int(crowd.cells[tile] + fauna->organisms[i].plan->count, UINT16_MAX);
    }
    return crowd;
}

// ---- What its organs earn ----

static float armour(const Plan *plan) {
    constexpr float SHELLS_FOR_WHOLE = 0.3f; // as a share of its cells
    return min_float((float)plan->needs[KIND_SHELL] / (SHELLS_FOR_WHOLE * (float)plan->count), 1);
}

// The share of light and of food that its neighbours leave it.
static float elbow_room(const Round *round, const Plan *plan, int tile) {
    int side = round->water->side, nearby = -plan->count;
    for (int row = tile - side; row <= tile + side; row += side)
        nearby += round->crowd.cells[row - 1] + round->crowd.cells[row] + round->crowd.cells[row + 1];
    return 1 / (1 + square((float)max_int(nearby, 0) / HALVING_CROWD));
}

static float basking(const Round *round, const Plan *plan, int tile) {
    float leaves = plan->strength[ORGAN_FROND] + VEIN_SHARE * plan->strength[ORGAN_VEIN];
    return BASKING * leaves * round->water->climate[tile].light;
}

// The share of a tile's food that it takes. Pumps draw water past its mouths, and so does swimming.
static float filtering(const Plan *plan, float speed) {
    float mouths = plan->strength[ORGAN_MOUTH];
    return FILTERING * (mouths + min_float(1.5f * plan->strength[ORGAN_PUMP], mouths)) * (0.5f + speed / 12);
}

static float scalding(const Round *round, const Plan *plan, int tile) {
    return SCALDING * (float)plan->count * round->water->climate[tile].heat * (1 - armour(plan));
}

static float cruising_speed(const Plan *plan) {
    return min_float(CRUISING_EFFORT * plan->gait.speed, FASTEST);
}

float living_birthright(const Plan *plan) { return 0.2f * ((float)plan->count + OVERHEAD); }

float living_bud_cost(const Plan *plan) {
    float wombs = min_float(plan->strength[ORGAN_WOMB] / (0.25f * (float)plan->count), 1);
    return (0.62f - 0.16f * wombs) * ((float)plan->count + OVERHEAD) + living_birthright(plan);
}

// A body makes full use only of what it mainly lives on, so specialists part from one another.
static float diet(float food, float light) {
    return max_float(food, light) + SIDE_DISH * min_float(food, light);
}

static void feed(const Round *round, Organism *self) {
    const Plan *plan = self->plan;
    int tile = water_tile_at(round->water, self->posture.position);
    float *food = &round->water->food[tile];
    float share = filtering(plan, vec2_length(self->motion.velocity)) * TURN_SECONDS;
    float eaten = *food * share / (1 + share), light = basking(round, plan, tile) * TURN_SECONDS;
    *food -= eaten;
    self->labour.errand = round->water->climate[tile].flow;
    self->labour.store = plan->strength[ORGAN_PUMP];
    self->labour.working = eaten > light || self->labour.stage == BITING_STAGE;

    int kin = aquarium_of(round->universe)->descent.taxa[self->vitals.species].count;
    float health = 1 - BLIGHT * min_float((float)kin / (float)round->universe->fauna.count, 1);
    float force = 0;
    for (int i = 0; i < plan->gait.mover_count; i++) force += plan->gait.movers[i].force;
    float spent =
        round->sourness *
            (UPKEEP * ((float)plan->count + SHELL_UPKEEP * (float)plan->needs[KIND_SHELL] + OVERHEAD) +
             WORK * force * square(self->motion.effort)) +
        scalding(round, plan, tile);
    float most = 2 * living_bud_cost(plan) + (float)plan_room(plan);
    self->vitals.energy =
        min_float(self->vitals.energy + health * elbow_room(round, plan, tile) * diet(eaten, light) -
                      spent * TURN_SECONDS,
                  most);
    if (self->vitals.wounds < 1)
        self->vitals.wounds = max_float(self->vitals.wounds - HEALING * TURN_SECONDS, 0);
}

// ---- Where it wants to be ----

static float sight(const Plan *plan) { return 26 + 14 * sqrtf(min_float(plan->strength[ORGAN_EYE], 9)); }

static void head_for(Organism *self, u8 stage, Vec2 place, float effort) {
    self->labour.stage = stage;
    self->labour.stage_ticks = 0;
    self->labour.target = glms_vec2_clamp(place, -PHYSICS_REACH, PHYSICS_REACH);
    self->labour.power = min_float(effort, FASTEST / max_float(self->plan->gait.speed, 1));
}

static float promise(const Round *round, const Plan *plan, int tile) {
    float share = filtering(plan, cruising_speed(plan));
    float income = diet(round->water->food[tile] * share / (1 + share), basking(round, plan, tile));
    return elbow_room(round, plan, tile) * income - scalding(round, plan, tile);
}

// It tastes the water at a few places, mostly ahead, and goes to the best. Eyes let it try more, and further.
static void forage(const Round *round, Organism *self) {
    const Plan *plan = self->plan;
    Random *random = &round->universe->random;
    Vec2 here = self->posture.position, ahead = vec2_turn(plan->gait.prow, self->posture.heading),
         best = here;
    float staying = promise(round, plan, water_tile_at(round->water, here)), most = -INFINITY;
    for (int tries = 4 + (int)min_float(plan->strength[ORGAN_EYE], 5); tries > 0; tries--) {
        Vec2 way = vec2_unit(
            vec2_along((Vec2){random_between(random, -1, 1), random_between(random, -1, 1)}, ahead, 0.6f));
        Vec2 place = vec2_along(here, way, sight(plan) * random_between(random, 0.7f, 1));
        int tile = water_tile_at(round->water, place);
        float worth = promise(round, plan, tile);
        worth += 0.1f * fabsf(worth) * vec2_dot(way, ahead);
        if (worth <= most || !round->water->climate[tile].is_open) continue;
        most = worth;
        best = place;
    }
    bool is_clear = most > -INFINITY &&
                    wayfinding_is_clear(&round->universe->physics, (Journey){here, best, plan->girth + 2});
    // Light does not run out, so one that lives on it rests unless there is much better.
    bool basks = staying > 0 && !self->labour.working;
    if (!is_clear)
        head_for(self, SEEKING_STAGE, vec2_along(here, ahead, -4), CRUISING_EFFORT);
    else if (basks && most < 1.15f * staying)
        head_for(self, BASKING_STAGE, here, 0);
    else
        head_for(self, basks ? SEEKING_STAGE : GRAZING_STAGE, best, CRUISING_EFFORT);
}

// ---- Hunting ----

static bool can_bite(const Organism *self, const Organism *other) {
    return other->vitals.species != self->vitals.species && other->vitals.wounds < 1 &&
           self->plan->strength[ORGAN_TOOTH] > OUTMATCHING * other->plan->strength[ORGAN_TOOTH];
}

static Organism *nearest_prey(const Round *round, const Organism *self) {
    const Waters *water = round->water;
    float reach = sight(self->plan), least = square(reach);
    int first = water_tile_at(water, glms_vec2_subs(self->posture.position, reach)),
        last = water_tile_at(water, glms_vec2_adds(self->posture.position, reach));
    int width = last % water->side - first % water->side;
    Organism *nearest = nullptr;
    for (int row = first; row <= last; row += water->side) {
        for (int tile = row; tile <= row + width; tile++) {
            for (int entry = round->crowd.first[tile]; entry; entry = round->crowd.next[entry - 1]) {
                Organism *other = &round->universe->fauna.organisms[entry - 1];
                float distance2 = vec2_distance2(other->posture.position, self->posture.position);
                if (distance2 >= least || !can_bite(self, other)) continue;
                least = distance2;
                nearest = other;
            }
        }
    }
    return nearest;
}

// The share of its prey that it bites through in a second.
static float biting(const Round *round, const Plan *plan, const Plan *prey) {
    float force = BITING * plan->strength[ORGAN_TOOTH] * (1 + 0.5f * plan->stiffness) * round->exposure;
    return force / ((float)prey->count * (1 + 2 * armour(prey)));
}

// What it gets of the whole of its prey. The more of a body is teeth and tails, the better it lives on meat.
static float meat(const Plan *plan, const Plan *prey) {
    float greens =
        (float)(plan->organ_counts[ORGAN_FROND] + plan->organ_counts[ORGAN_MOUTH]) / (float)plan->count;
    return MEAT * (float)prey->count * smoothstep(0.5f, 0.1f, greens);
}

static void bite(const Round *round, Organism *self, Organism *prey) {
    float wound = biting(round, self->plan, prey->plan) * TURN_SECONDS;
    self->vitals.energy += meat(self->plan, prey->plan) * min_float(wound, 1 - prey->vitals.wounds);
    prey->vitals.wounds = min_float(prey->vitals.wounds + wound, 1);
}

static bool is_worth_hunting(const Round *round, const Organism *self, const Organism *prey, float gap) {
    // Once it has begun, the search is behind it.
    float searching = self->labour.stage == BITING_STAGE ? 0 : 3;
    float left = 1 - prey->vitals.wounds;
    float seconds = searching + max_float(gap, 0) / max_float(cruising_speed(self->plan), 0.1f) +
                    left / max_float(biting(round, self->plan, prey->plan), 1e-6f);
    float otherwise = promise(round, self->plan, water_tile_at(round->water, self->posture.position));
    return left * meat(self->plan, prey->plan) / seconds > max_float(otherwise, 1);
}

// Returns whether it is after prey.
static bool hunt(const Round *round, Organism *self) {
    Organism *prey = self->plan->strength[ORGAN_TOOTH] >= LEAST_TEETH ? nearest_prey(round, self) : nullptr;
    if (!prey) return false;
    Vec2 here = self->posture.position, place = prey->posture.position;
    float gap = vec2_distance(here, place) - self->plan->radius - prey->plan->girth;
    if (!is_worth_hunting(round, self, prey, gap)) return false;
    if (gap > 2 &&
        !wayfinding_is_clear(&round->universe->physics, (Journey){here, place, self->plan->girth + 2}))
        return false;
    if (gap <= 2) bite(round, self, prey);
    head_for(self, gap <= 2 ? BITING_STAGE : HUNTING_STAGE, vec2_along(place, prey->motion.velocity, 0.4f),
             gap <= 2 ? CRUISING_EFFORT : CHASING_EFFORT);
    // Without eyes or a voice, prey knows nothing until it is bitten.
    float warning = 2 + 7 * sqrtf(prey->plan->strength[ORGAN_EYE] + 0.5f * prey->plan->strength[ORGAN_VOICE]);
    if (gap <= warning)
        head_for(prey, FLEEING_STAGE, vec2_along(place, vec2_unit(vec2_sub(place, here)), 24),
                 CHASING_EFFORT);
    return true;
}

static void take_turn(const Round *round, Organism *self, bool thinks) {
    constexpr int FLEEING_SHIFTS = 25;
    feed(round, self);
    if (self->labour.stage == FLEEING_STAGE && self->labour.stage_ticks < FLEEING_SHIFTS) return;
    bool was_busy = self->labour.stage >= HUNTING_STAGE;
    if ((thinks || was_busy) && !hunt(round, self)) forage(round, self);
}

// Prey hides when the water is empty, and when many are hunting. So hunters never eat it all.
static float exposure_of(const Fauna *fauna, float fill) {
    int hunters = 0;
    EACH_ORGANISM(organism, fauna)
    hunters += organism->labour.stage == HUNTING_STAGE || organism->labour.stage == BITING_STAGE;
    return smoothstep(0.75f, 1, fill) *
           smoothstep(0.1f, 0.02f, (float)hunters / (float)max_int(fauna->count, 1));
}

void living_take_turns(Universe *universe, Tick tick) {
    Arena scratch = *tick.scratch;
    Waters *water = &aquarium_of(universe)->water;
    // The water sours steeply as it fills, which is what holds the population near its size.
    float fill = aquarium_fill(universe);
    Round round = {universe, water, find_crowd(&scratch, &universe->fauna, water),
                   min_float(square(square(square(fill))), 8), exposure_of(&universe->fauna, fill)};
    u32 turn = universe->ticks / LIVING_TURN_TICKS;
    EACH_ORGANISM(organism, &universe->fauna) {
        u32 own_turn = turn + organism->serial;
        if (own_turn % TURNS == 0) take_turn(&round, organism, own_turn % (TURNS * THINKING_TURNS) == 0);
    }
}

Course living_course(Shift *shift) {
    const Labour *labour = &shift->self->labour;
    return (Course){labour->power > 0 ? labour->target : shift_position(shift),
                    .drift = vec2_limit(labour->errand, STREAM_SPEED),
                    .ease = 1 - min_float(labour->power, 1), .throbs = labour->store > 0,
                    .hindrance = UNHINDERED};
}

const char *living_doing(const Organism *organism) {
    static const char *const DOINGS[STAGE_COUNT] = {
        [BASKING_STAGE] = "Basking", [GRAZING_STAGE] = "Grazing", [SEEKING_STAGE] = "Seeking better water",
        [HUNTING_STAGE] = "Hunting", [BITING_STAGE] = "Biting",   [FLEEING_STAGE] = "Fleeing"};
    if (organism->vitals.energy < living_birthright(organism->plan) / 4) return "Starving";
    return DOINGS[organism->labour.stage % STAGE_COUNT];
}
