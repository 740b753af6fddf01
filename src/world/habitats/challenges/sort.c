// Sort: three kinds lie mixed in drifts, and each has a pool. A stranger in a pool keeps everyone from
// settling until it has been pushed out, so careful handfuls beat large ones.
#include "world/habitats/challenges/challenge.h"

constexpr float DISH = 39;
constexpr int QUOTA = 27;
constexpr int KIND_CELLS = 30; // a few to spare, so that the last strays are no chore
constexpr int DRIFT_CELLS = 3; // that start together, and are of one kind
constexpr float POOL = 7.4f;
constexpr float SIGHT = 7;
constexpr float KINSHIP = 1.2f; // the thrust with which like seeks like
constexpr float EXPULSION = 9;
constexpr float SHORE_PUSH = 3; // keeps cells from drifting into a pool by themselves
constexpr float EDDY = 0.05f;   // thrust for each unit from the middle

static const struct {
    Kind kind;
    FeatureKind feature;
} POOLS[CHALLENGE_MAX_TARGETS] = {
    {KIND_LEAF, FEATURE_LIGHT}, {KIND_MUSCLE, FEATURE_VENT}, {KIND_SHELL, FEATURE_MINERALS}};

static void build(Layout *layout, Challenge *challenge) {
    for (int i = 0; i < COUNT_OF(POOLS); i++) {
        float angle = TAU * ((float)i + layout_between(layout, -0.12f, 0.12f)) / COUNT_OF(POOLS);
        Disc pool = {vec2_polar(angle, DISH - POOL - 1), POOL};
        layout_feature(layout, POOLS[i].feature, pool);
        challenge->targets[challenge->target_count++] =
            (Target){.disc = layout_orient(layout, pool), .kind = POOLS[i].kind, .quota = QUOTA};
        if (layout_pick(layout, 0, 2) == 0) continue;
        layout_rock(layout, (Disc){vec2_polar(angle + TAU / 6, DISH - 10), layout_between(layout, 2, 4)});
    }
    for (int drift = 0; drift < COUNT_OF(POOLS) * KIND_CELLS / DRIFT_CELLS; drift++) {
        Vec2 middle = random_in_disc(&layout->random, (Disc){{}, 13});
        layout_scatter(layout, (Disc){middle, 6}, DRIFT_CELLS, POOLS[drift % COUNT_OF(POOLS)].kind);
    }
}

static Vec2 toward_kin(const Physics *physics, int body) {
    const Bodies *bodies = &physics->bodies;
    int near[32];
    int count = physics_near(physics, (Disc){bodies->position[body], SIGHT}, near, COUNT_OF(near));
    Vec2 wish = {};
    for (int i = 0; i < count; i++) {
        if (near[i] == body) continue;
        bool kin = cells_of(bodies)[near[i]].kind == cells_of(bodies)[body].kind;
        Vec2 toward = vec2_unit(vec2_sub(bodies->position[near[i]], bodies->position[body]));
        wish = vec2_along(wish, toward, kin ? 0.5f : -0.3f);
    }
    return vec2_scale(vec2_limit(wish, 1), KINSHIP);
}

static Vec2 course(const Universe *universe, int body) {
    const Challenge *challenge = universe->state;
    Vec2 place = universe->physics.bodies.position[body];
    Vec2 thrust = vec2_along(toward_kin(&universe->physics, body), vec2_perp(place), EDDY);
    if (vec2_length(place) > DISH / 2) thrust = vec2_along(thrust, vec2_unit(place), -KINSHIP);
    for (const Target *pool = challenge->targets; pool < challenge->targets + challenge->target_count;
         pool++) {
        if (!vec2_within(place, pool->disc.centre, POOL + 2.5f)) continue;
        bool inside = disc_holds(pool->disc, place);
        if (inside && pool->kind == universe_cells(universe)[body].kind) return (Vec2){};
        // Straight out, but leaning toward the open water, so that none is wedged against the wall.
        Vec2 out =
            vec2_along(vec2_unit(vec2_sub(place, pool->disc.centre)), vec2_unit(pool->disc.centre), -1.2f);
        thrust = vec2_along(thrust, vec2_unit(out), inside ? EXPULSION : SHORE_PUSH);
    }
    return thrust;
}

static void step(Universe *universe, Tick tick) {
    Challenge *challenge = universe->state;
    Bodies *bodies = &universe->physics.bodies;
    for (Target *pool = challenge->targets; pool < challenge->targets + challenge->target_count; pool++) {
        pool->strangers = 0;
        for (int body = 0; body < bodies->count; body++) {
            pool->strangers +=
                cells_of(bodies)[body].kind != pool->kind && disc_holds(pool->disc, bodies->position[body]);
        }
    }
    for (int body = 0; body < bodies->count; body++) {
        if (challenge_keep_seated(universe, body)) continue;
        bodies->thrust[body] = course(universe, body);
        for (Target *pool = challenge->targets; pool < challenge->targets + challenge->target_count; pool++) {
            bool welcome = pool->kind == cells_of(bodies)[body].kind && pool->strangers == 0;
            if (welcome && disc_holds(pool->disc, bodies->position[body]))
                challenge_settle(universe, body, pool, tick);
        }
    }
    challenge_judge(universe, tick);
}

const ChallengeRules SORT_RULES = {
    .title = "Sort the drift",
    .text = "Drag each kind to the pool with its outline. Nobody settles while a stranger is in the pool.",
    .habitat = &SORT_HABITAT,
    .radius = DISH,
    .seated = true,
    .build = build,
};

const Habitat SORT_HABITAT = {.kind = HABITAT_SORT,
                              .key = "sort",
                              .step = step,
                              .state_size = sizeof(Challenge),
                              .archive = challenge_archive,
                              .waits_for_touch = true,
                              .never_throttled = true,
                              .generated = true,
                              .hand_reach = 4};
