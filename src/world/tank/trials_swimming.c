// The trials in which a body has to get about: racing, ferrying, sweeping and digging.
#include "world/habitats/culture/culture.h"
#include "world/organisms/work/race.h"
#include "world/tank/trial.h"

static void set_up_race(Universe *universe, Organism *body, float scale) {
    body->orders.home = (Vec2){};
    universe->physics.obstacles[universe->physics.obstacle_count++] =
        (Disc){vec2_scale((Vec2){12, -33}, scale), 7 * scale};
}

const Trial RACE_TRIAL = {&DISH_HABITAT, .ordinary = 12, .wall = RACE_RADIUS + 10, .start = {0, -8},
                          set_up_race};

constexpr float FERRIED = 0.8f;
constexpr Disc QUAY = {{-29, 0}, 8};
constexpr int QUAY_CELLS = 56;
constexpr float QUAY_REFILL = 20; // cells a second, so that the largest bellies are not kept waiting

static Disc quay(float scale) { return (Disc){vec2_scale(QUAY.centre, scale), QUAY.radius}; }

static void set_up_ferry(Universe *universe, Organism *body, float scale) {
    Vec2 from = quay(scale).centre, to = vec2_scale(from, -1);
    terrain_add(&universe->terrain, (Feature){FEATURE_NUCLEUS, .disc = {to, 7}});
    trial_scatter(universe, quay(scale), QUAY_CELLS, KIND_STEM, &universe->random);
    body->orders = (Orders){JOB_FERRY, body->orders.home, {from, to}, .has_route = true};
}

// Cells that are pushed off the quay drift back to it.
static void tend_ferry(Universe *universe, float scale, Random *random) {
    const Bodies *bodies = &universe->physics.bodies;
    int waiting = 0;
    for (int body = 0; body < bodies->count; body++) {
        Cell *cell = &cells_of(bodies)[body];
        if (cell->mould || bodies->position[body].x > 0) continue;
        waiting++;
        cell->doze = 0;
        Vec2 home = vec2_sub(quay(scale).centre, bodies->position[body]);
        if (vec2_length2(home) > square(QUAY.radius))
            bodies->velocity[body] = vec2_along(bodies->velocity[body], vec2_unit(home), 0.1f);
    }
    if (waiting < QUAY_CELLS)
        trial_scatter(universe, quay(scale), trial_due(universe, QUAY_REFILL), KIND_STEM, random);
}

// Half of a trip is the way back, so cargo counts for half at the most. Loading is the first fifth of that,
// or a roomy, slow body would score nothing.
static float cargo_underway(const Organism *body) {
    const Vec2 *route = body->orders.route;
    return (float)body->cargo * lerp(0.1f, 0.5f, segment_share(route[0], route[1], body->posture.position));
}

const Trial FERRY_TRIAL = {&DISH_HABITAT,
                           FERRIED,
                           .wall = 40,
                           .start = {-12, 0},
                           set_up_ferry,
                           tend_ferry,
                           .underway = cargo_underway};

constexpr float SWEPT = 2;
constexpr int LITTER = 130, CLUMP = 2;

static void drop_clump(Universe *universe, float scale, Random *random) {
    Vec2 place = random_in_disc(random, (Disc){{-20 * scale, 0}, 38 * scale});
    trial_scatter(universe, (Disc){place, 4}, CLUMP, KIND_STEM, random);
}

static void set_up_sweep(Universe *universe, Organism *, float scale) {
    Disc nucleus = {vec2_scale((Vec2){52, 34}, scale), 7};
    terrain_add(&universe->terrain, (Feature){FEATURE_NUCLEUS, .disc = nucleus});
    trial_lay_lane(universe, vec2_scale((Vec2){52, -40}, scale), nucleus.centre);
    for (int i = 0; i < LITTER / CLUMP; i++) drop_clump(universe, scale, &universe->random);
}

static void tend_sweep(Universe *universe, float scale, Random *random) {
    if (trial_due(universe, 2 * TRIAL_PLENTY * SWEPT / CLUMP) && trial_count_strays(universe) < LITTER)
        drop_clump(universe, scale, random);
    if (universe->ticks % 30 == 0) trial_thin_strays(universe, 2 * LITTER);
}

// Gathering them is half of the work.
static float strays_in_hand(const Organism *body) { return body->labour.store / 2; }

const Trial SWEEP_TRIAL = {
    &DISH_HABITAT, SWEPT, .wall = 68, .start = {20, 0}, set_up_sweep, tend_sweep, .underway = strays_in_hand};

constexpr int BOULDERS = 6;
constexpr float BOULDER_RADIUS = 19, QUARRY_RADIUS = 38;

static Disc boulder(int index, float scale) {
    return (Disc){vec2_polar(TAU * (float)index / BOULDERS, QUARRY_RADIUS * scale), BOULDER_RADIUS};
}

static void set_up_dig(Universe *universe, Organism *, float scale) {
    for (int i = 0; i < BOULDERS; i++)
        universe->physics.obstacles[universe->physics.obstacle_count++] = boulder(i, scale);
}

// A boulder grows back once the body is well away from it.
static void tend_dig(Universe *universe, float scale, Random *) {
    constexpr u32 GROWTH_TICKS = 6;
    Physics *physics = &universe->physics;
    Disc body = organism_disc(&universe->fauna.organisms[0]);
    for (int i = 0; i < BOULDERS && universe->ticks % GROWTH_TICKS == 0; i++) {
        Disc whole = boulder(i, scale);
        if (vec2_within(whole.centre, body.centre, whole.radius + body.radius + 16)) continue;
        int rock = 0;
        while (rock < physics->obstacle_count &&
               !vec2_within(physics->obstacles[rock].centre, whole.centre, 1))
            rock++;
        if (rock == PHYSICS_MAX_OBSTACLES) return;
        if (rock == physics->obstacle_count)
            physics->obstacles[physics->obstacle_count++] = (Disc){whole.centre, 1};
        physics->obstacles[rock].radius = min_float(physics->obstacles[rock].radius + 1, whole.radius);
    }
}

const Trial DIG_TRIAL = {&DISH_HABITAT, .ordinary = 3.5f, .wall = 50, .set_up = set_up_dig, tend_dig};
