// Unjam: Stems crowd onto three springs until none has room to divide, and crowd back as soon as they are
// left alone. Each spring has to raise its quota. There is current enough for one loop, which has to find a
// way through all three cups of rock.
#include "world/core/life.h"
#include "world/habitats/challenges/challenge.h"
#include "world/lanes/factory_rules.h"

constexpr float DISH = 40;
constexpr int PILE_CELLS = 44;
constexpr int QUOTA = 90;
constexpr float SPRING = 6.5f;
constexpr float MEALS_A_SECOND = 2.2f;
constexpr float CURRENT_LENGTH = 155;
constexpr float HUDDLE = 7; // the thrust toward a spring

static void build(Layout *layout, Challenge *challenge) {
    layout->universe->factory.base_length = CURRENT_LENGTH;
    for (int i = 0; i < CHALLENGE_MAX_TARGETS; i++) {
        float angle = TAU * ((float)i + layout_between(layout, -0.08f, 0.08f)) / CHALLENGE_MAX_TARGETS;
        Disc spring = {vec2_polar(angle, layout_between(layout, 19, 23)), SPRING};
        layout_feature(layout, FEATURE_SPRING, spring);
        layout->universe->terrain.features[i].rate = MEALS_A_SECOND;
        challenge->targets[challenge->target_count++] =
            (Target){.disc = layout_orient(layout, spring), .kind = KIND_STEM, .quota = QUOTA};
        // A broken cup of rock, open to a different side on each.
        float back = angle + layout_between(layout, -1.5f, 1.5f);
        for (int rock = -1; rock <= 1; rock++) {
            Vec2 place = vec2_add(spring.centre, vec2_polar(back + 0.95f * (float)rock, 12));
            layout_rock(layout, (Disc){place, layout_between(layout, 2, 3.2f)});
        }
        for (int cell = 0; cell < PILE_CELLS; cell++) {
            Vec2 offset = vec2_polar(GOLDEN_ANGLE * (float)cell, 1.2f * sqrtf((float)cell + 0.6f));
            layout_cell(layout, vec2_add(spring.centre, offset), 0.92f, KIND_STEM);
        }
    }
}

// The nearest spring that is still short of its quota, or nullptr.
static Target *nearest_spring(Challenge *challenge, Vec2 place) {
    Target *nearest = nullptr;
    for (Target *spring = challenge->targets; spring < challenge->targets + challenge->target_count;
         spring++) {
        if (spring->count == spring->quota) continue;
        if (!nearest ||
            vec2_distance2(place, spring->disc.centre) < vec2_distance2(place, nearest->disc.centre))
            nearest = spring;
    }
    return nearest;
}

static void step(Universe *universe, Tick tick) {
    Challenge *challenge = universe->state;
    Bodies *bodies = &universe->physics.bodies;
    int elders = bodies->count;
    Traits traits = BASE_TRAITS;
    traits.of[TRAIT_ROOM] = 1; // so that even the rim of a pile is too crowded
    traits.of[TRAIT_RIDER_THRIFT] = 2.5f;
    tick.traits = &traits;
    life_serve_meals(universe, tick);
    factory_step(universe, tick);
    life_step(universe, tick, (Living){.needs_room = true, .deepest_doze = 170, .riders_room = 4});

    for (int body = 0; body < bodies->count; body++) {
        Target *spring = nearest_spring(challenge, bodies->position[body]);
        Vec2 toward = spring ? vec2_sub(spring->disc.centre, bodies->position[body]) : (Vec2){};
        bodies->thrust[body] = vec2_limit(vec2_scale(toward, 2), cells_of(bodies)[body].lane ? 0 : HUDDLE);
        if (spring && body >= elders) spring->count++;
    }
    for (int i = 0; i < min_int(challenge->target_count, universe->terrain.count); i++) {
        if (challenge->targets[i].count == challenge->targets[i].quota)
            universe->terrain.features[i].rate = 0;
    }
    challenge_judge(universe, tick);
}

const ChallengeRules UNJAM_RULES = {
    .title = "Unjam the springs",
    .text =
        "These Stems are too crowded to divide. Stirring is slow work. Can one current keep all three piles moving?",
    .habitat = &UNJAM_HABITAT,
    .radius = DISH,
    .build = build,
};

const Habitat UNJAM_HABITAT = {.kind = HABITAT_UNJAM,
                               .key = "unjam",
                               .step = step,
                               .state_size = sizeof(Challenge),
                               .archive = challenge_archive,
                               .waits_for_touch = true,
                               .never_throttled = true,
                               .takes_building = true,
                               .generated = true,
                               .hand_reach = 5};
