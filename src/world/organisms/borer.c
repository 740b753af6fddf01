// A shell drill on a muscle tail. It grinds a clearing around each buried spring in turn.
#include "world/organisms/organism.h"

// clang-format off
static const char *const DRAWING[] = {
    "m m       s s          ",
    " m m     s s s s       ",
    "  m m m m s s s s s    ",
    "   m m m s s s s s s s ",
    "  m m m m s s s s s    ",
    " m m     s s s s       ",
    "m m       s s          ",
    nullptr,
};
// clang-format on

constexpr float CLEARING = 30; // room for a loop
constexpr float DRILL_LENGTH = 11;
constexpr float GRIND_PER_SECOND = 4;

static Vec2 pose(const Mould *mould, Vec2 slot, float seconds) {
    float pace = mould->working ? 14 : 4;
    if (slot.x < -1) return (Vec2){slot.x, slot.y + 0.14f * slot.x * sinf(pace * 0.6f * seconds)};
    return (Vec2){slot.x + (mould->working ? 0.5f * sinf(30 * seconds) : 0),
                  slot.y + 0.55f * sinf(pace * seconds - 0.9f * slot.x)};
}

// The nearest rock in the clearing of `spring`, or -1.
static int next_rock(const Physics *physics, Vec2 spring, Vec2 from) {
    int nearest = -1;
    float least = INFINITY;
    for (int i = 0; i < physics->obstacle_count; i++) {
        Disc rock = physics->obstacles[i];
        float gap = vec2_distance(rock.centre, from) - rock.radius;
        if (!vec2_within(rock.centre, spring, CLEARING) || gap >= least) continue;
        least = gap;
        nearest = i;
    }
    return nearest;
}

// Finishes the clearing that it has begun, and then takes the buried spring nearest its home.
static int choose_rock(const Universe *universe, Mould *mould) {
    int rock = mould->working ? next_rock(&universe->physics, mould->errand, mould->position) : -1;
    if (rock >= 0) return rock;
    float least = INFINITY;
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *feature = &universe->terrain.features[i];
        float distance = vec2_distance(feature->disc.centre, mould->home);
        if (feature->kind != FEATURE_SPRING || distance >= least) continue;
        int found = next_rock(&universe->physics, feature->disc.centre, mould->position);
        if (found < 0) continue;
        least = distance;
        rock = found;
        mould->errand = feature->disc.centre;
    }
    return rock;
}

static void work(Universe *universe, Mould *mould, Tick tick) {
    int index = choose_rock(universe, mould);
    if (index < 0) {
        organism_idle(mould, 9, 4);
        return;
    }
    Physics *physics = &universe->physics;
    Disc *rock = &physics->obstacles[index];
    float pace = tick.traits->of[TRAIT_ORGANISM_PACE];
    Vec2 away = vec2_unit(vec2_sub(mould->position, rock->centre));
    if (!vec2_within(mould->position, rock->centre, rock->radius + DRILL_LENGTH + 1)) {
        organism_swim(mould, vec2_along(rock->centre, away, rock->radius + DRILL_LENGTH - 2), 20 * pace);
        return;
    }
    mould->working = true;
    mould->home = mould->position;
    organism_face(mould, vec2_scale(away, -1));
    rock->radius -= GRIND_PER_SECOND * pace * TICK_SECONDS;
    if (mould->ticks % 12 == 0)
        events_add(tick.events, EVENT_CONVERT, vec2_along(rock->centre, away, rock->radius));
    if (rock->radius < 2) *rock = physics->obstacles[--physics->obstacle_count];
}

const Organism BORER = {
    .key = "borer",
    .name = "Borer",
    .job = "Swims to the nearest buried spring and grinds the rock away.",
    .icon = "M21 3l-7.2 15.2a5.7 5.7 0 1 1-8-8zM5.8 10.2c4.2.3 7.7 3.8 8 8M11 7.7c2.7.5 4.8 2.6 5.3 5.3"
            "M15.8 5.5c1.3.3 2.4 1.4 2.7 2.7",
    .drawing = DRAWING,
    .roams = true,
    .pose = pose,
    .work = work,
};
