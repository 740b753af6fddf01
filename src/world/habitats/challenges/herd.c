// Herd: shy Muscles swim in shoals, flee from the hand, and have to be driven into a cove. One short
// current can be laid across their way, as a weir.
#include "world/habitats/challenges/challenge.h"
#include "world/lanes/factory_rules.h"
#include "world/lanes/riding.h"

constexpr float DISH = 44;
constexpr int SHOALS = 6;
constexpr int SHOAL_CELLS = 11;
constexpr int QUOTA = 50; // the last few strays would be a chore
constexpr float CURRENT_LENGTH = 70;
constexpr float COVE = 10.5f;
constexpr float MOUTH_ANGLE = 0.62f; // either side of the way in

constexpr float SIGHT = 5.5f;
constexpr float FRIGHT_REACH = 13;
// Thrusts. The water's drag halves each into a speed.
constexpr float CRUISE = 8;
constexpr float BOLT = 26;
constexpr float SHYNESS = 9; // of the cove, so that none wanders in unasked

static void build(Layout *layout, Challenge *challenge) {
    constexpr float ROCK = 2.1f;
    constexpr float FENCE = COVE + ROCK + 0.3f;
    layout->universe->factory.base_length = CURRENT_LENGTH;
    Vec2 cove = {DISH - COVE - 1.5f, 0};
    challenge->targets[challenge->target_count++] =
        (Target){.disc = layout_orient(layout, (Disc){cove, COVE}), .kind = KIND_MUSCLE, .quota = QUOTA};
    layout_feature(layout, FEATURE_VENT, (Disc){cove, COVE});
    for (float angle = MOUTH_ANGLE; angle < PI; angle += (2 * ROCK + 0.1f) / FENCE) {
        layout_rock(layout, (Disc){vec2_add(cove, vec2_polar(PI - angle, FENCE)), ROCK});
        layout_rock(layout, (Disc){vec2_add(cove, vec2_polar(PI + angle, FENCE)), ROCK});
    }
    for (int rocks = layout_pick(layout, 4, 8), attempt = 0; rocks > 0 && attempt < 100; attempt++) {
        Disc rock = {random_in_disc(&layout->random, (Disc){{}, DISH}), layout_between(layout, 2, 4.5f)};
        bool roomy = layout_is_clear(layout, (Disc){rock.centre, rock.radius + 6});
        if (roomy && !vec2_within(rock.centre, cove, 26)) rocks -= layout_rock(layout, rock);
    }
    for (int shoal = 0; shoal < SHOALS; shoal++) {
        Vec2 middle =
            vec2_polar(lerp(1.1f, TAU - 1.1f, (float)shoal / (SHOALS - 1)), layout_between(layout, 18, 34));
        layout_scatter(layout, (Disc){middle, 4}, SHOAL_CELLS, KIND_MUSCLE);
    }
}

// The way that its neighbours are going, and toward them.
static Vec2 shoaling(const Physics *physics, int body) {
    const Bodies *bodies = &physics->bodies;
    int near[24];
    int count = physics_near(physics, (Disc){bodies->position[body], SIGHT}, near, COUNT_OF(near));
    Vec2 wish = {};
    for (int i = 0; i < count; i++) {
        Vec2 offset = vec2_sub(bodies->position[near[i]], bodies->position[body]);
        float pull = vec2_length2(offset) < square(2.8f) ? -1.2f : 0.35f;
        wish = vec2_along(vec2_add(wish, bodies->velocity[near[i]]), offset, pull);
    }
    return wish;
}

// Away from the disc: at full strength on its rim, and not at all `reach` beyond it.
static Vec2 avoid(Vec2 place, Disc disc, float reach) {
    Vec2 away = vec2_sub(place, disc.centre);
    return vec2_scale(vec2_unit(away), smoothstep(disc.radius + reach, disc.radius, vec2_length(away)));
}

static Vec2 course(const Universe *universe, int body, Disc cove) {
    const Physics *physics = &universe->physics;
    Vec2 place = physics->bodies.position[body];
    u64 whim = hash_pair(universe->key + universe_cells(universe)[body].id, universe->ticks / 90);
    Vec2 heading = vec2_along(vec2_unit(shoaling(physics, body)), vec2_polar(TAU * hash_unit(whim), 1), 0.3f);
    heading = vec2_along(heading, vec2_unit(place), -1.4f * smoothstep(DISH - 9, DISH, vec2_length(place)));
    for (int i = 0; i < physics->obstacle_count; i++)
        heading = vec2_add(heading, avoid(place, physics->obstacles[i], 3));

    Vec2 thrust = vec2_scale(vec2_unit(heading), CRUISE);
    cove.radius += 3;
    thrust = vec2_along(thrust, avoid(place, cove, 9), SHYNESS);
    if (universe->hand.reach == 0) return thrust;
    return vec2_along(thrust, avoid(place, (Disc){universe->hand.position, 4}, FRIGHT_REACH), BOLT);
}

static void step(Universe *universe, Tick tick) {
    Challenge *challenge = universe->state;
    Target *cove = &challenge->targets[0];
    Bodies *bodies = &universe->physics.bodies;
    tick.traits = &BASE_TRAITS;
    factory_step(universe, tick);
    for (int body = 0; body < bodies->count; body++) {
        bool is_riding = cells_of(bodies)[body].lane;
        if (challenge_keep_seated(universe, body)) {
            if (is_riding) riding_leave(universe, body, UINT8_MAX);
            continue;
        }
        bodies->thrust[body] = is_riding ? (Vec2){} : course(universe, body, cove->disc);
        if (disc_holds(cove->disc, bodies->position[body])) challenge_settle(universe, body, cove, tick);
    }
    challenge_judge(universe, tick);
}

const ChallengeRules HERD_RULES = {
    .title = "Herd the shoals",
    .text = "Muscles flee from your hand. Drive them into the warm cove, or into a current that leads there.",
    .habitat = &HERD_HABITAT,
    .radius = DISH,
    .seated = true,
    .build = build,
};

const Habitat HERD_HABITAT = {.kind = HABITAT_HERD,
                              .key = "herd",
                              .step = step,
                              .state_size = sizeof(Challenge),
                              .archive = challenge_archive,
                              .waits_for_touch = true,
                              .never_throttled = true,
                              .takes_building = true,
                              .generated = true,
                              .hand_reach = 3.5f};
