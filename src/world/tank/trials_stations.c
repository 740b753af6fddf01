// The trials in which a body keeps one place: driving, nursing, pumping, bridging and sorting.
#include "world/habitats/culture/culture.h"
#include "world/tank/trial.h"

constexpr float DRIVEN = 190;
constexpr int MOTES = 44;

static void set_up_drive(Universe *universe, Organism *body, float scale) {
    universe->factory.driven_length = DRIVEN;
    trial_scatter(universe, (Disc){.radius = body->plan->radius + 20 * scale}, MOTES, KIND_LEAF,
                  &universe->random);
}

// Strays drift this way, and stay awake.
static void stream(const Universe *universe, Vec2 toward, float speed) {
    const Bodies *bodies = &universe->physics.bodies;
    for (int body = 0; body < bodies->count; body++) {
        if (cells_of(bodies)[body].mould) continue;
        cells_of(bodies)[body].doze = 0;
        Vec2 way = vec2_unit(vec2_sub(toward, bodies->position[body]));
        bodies->velocity[body] =
            vec2_along(bodies->velocity[body], way, speed * universe->physics.water.drag * TICK_SECONDS);
    }
}

static void tend_drive(Universe *universe, float, Random *) { stream(universe, (Vec2){}, 0.8f); }

const Trial DRIVE_TRIAL = {&DISH_HABITAT, DRIVEN, .wall = 34, .set_up = set_up_drive, tend_drive};

constexpr float BUDDED = 2.4f;
constexpr Vec2 DRAIN = {26, 14};

static void set_up_nurse(Universe *universe, Organism *, float scale) {
    terrain_add(&universe->terrain,
                (Feature){FEATURE_SPRING, {{-6, -2}, 5.5f}, .rate = TRIAL_PLENTY * BUDDED});
    terrain_add(&universe->terrain, (Feature){FEATURE_NUCLEUS, .disc = {vec2_scale(DRAIN, scale), 6}});
}

static void tend_nurse(Universe *universe, float scale, Random *) {
    stream(universe, vec2_scale(DRAIN, scale), 9);
}

const Trial NURSE_TRIAL = {&DISH_HABITAT, BUDDED, .wall = 32, .start = {-14, -2}, set_up_nurse, tend_nurse};

constexpr float WELL_RATE = 6;
constexpr int DRINKERS = 30;

static Disc well(float scale) { return (Disc){{22 * scale, 0}, 7}; }

static void set_up_pump(Universe *universe, Organism *, float scale) {
    terrain_add(&universe->terrain, (Feature){FEATURE_SPRING, well(scale), .rate = WELL_RATE});
    trial_scatter(universe, well(scale), DRINKERS / 2, KIND_STEM, &universe->random);
}

static void tend_pump(Universe *universe, float, Random *) { trial_thin_strays(universe, DRINKERS); }

const Trial PUMP_TRIAL = {&DISH_HABITAT,     WELL_RATE / 2, .wall = 32,
                          .start = {-10, 0}, set_up_pump,   tend_pump};

// So that a lane can carry three times an ordinary flow.
static void quicken_lanes(Traits *traits) {
    traits->of[TRAIT_LANE_SPEED] = 36;
    traits->of[TRAIT_LANE_HALF_WIDTH] = 5.5f;
}

constexpr float BRIDGED = 25, LANE_REACH = 38;

static void set_up_bridge(Universe *universe, Organism *, float scale) {
    float reach = LANE_REACH * scale;
    trial_lay_lane(universe, (Vec2){0, -reach}, (Vec2){0, reach});
    trial_lay_lane(universe, (Vec2){-reach, 0}, (Vec2){reach, 0});
}

// What runs off the end of a lane is taken away.
static void clear_spills(Universe *universe) {
    for (int i = 0; i < 3; i++) trial_thin_strays(universe, 0);
}

static void tend_bridge(Universe *universe, float, Random *) {
    trial_feed_lane(universe, 0, KIND_SHELL, 10);
    trial_feed_lane(universe, 1, KIND_LEAF, TRIAL_PLENTY * BRIDGED);
    clear_spills(universe);
}

const Trial BRIDGE_TRIAL = {&DISH_HABITAT, BRIDGED,     .wall = LANE_REACH, .start = {-6, 3},
                            set_up_bridge, tend_bridge, quicken_lanes};

constexpr float SORTED = 15;

static void set_up_sort(Universe *universe, Organism *body, float scale) {
    float reach = LANE_REACH * scale;
    Disc nucleus = {{0.6f * reach, 0.62f * reach}, 7};
    terrain_add(&universe->terrain, (Feature){FEATURE_NUCLEUS, .disc = nucleus});
    trial_lay_lane(universe, (Vec2){-reach, -6}, (Vec2){reach, -6});
    trial_lay_lane(universe, (Vec2){-5, -6}, nucleus.centre);
    body->orders.picks = KIND_LEAF;
    body->orders.home = (Vec2){-5, -6};
}

static void tend_sort(Universe *universe, float, Random *) {
    trial_feed_lane(universe, 0, KIND_SHELL, 12);
    trial_feed_lane(universe, 0, KIND_LEAF, TRIAL_PLENTY * SORTED);
    clear_spills(universe);
}

const Trial SORT_TRIAL = {&DISH_HABITAT, SORTED,    .wall = LANE_REACH, .start = {-5, -2},
                          set_up_sort,   tend_sort, quicken_lanes};
