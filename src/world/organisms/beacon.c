// A spinning star of Nerves that rides a bloom. flocking.c has the flock wheel round it, and sends the fry
// along its beam, which ends at its `errand`.
#include "world/habitats/pond/pond.h"
#include "world/organisms/organism.h"

// clang-format off
static const char *const DRAWING[] = {
    "     n         n     ",
    "      n       n      ",
    "       n     n       ",
    "        o o o        ",
    "       o n n o       ",
    "n n n o n n n o n n n",
    "       o n n o       ",
    "        o o o        ",
    "       n     n       ",
    "      n       n      ",
    "     n         n     ",
    nullptr,
};
// clang-format on

constexpr u32 AIM_TICKS = 10;
constexpr float SWIM_SPEED = 26;

static Vec2 pose(const Mould *mould, Vec2 slot, float seconds) {
    float distance = vec2_length(slot);
    float flare = 1.25f + 0.15f * sinf((mould->working ? 5 : 2) * seconds - 0.4f * distance);
    return vec2_turn(slot, vec2_polar(0.9f * seconds - 0.05f * distance, flare));
}

// With Relay, a trail that another Beacon has found will do.
static bool find_relay(const Universe *universe, Mould *mould, float reach) {
    const Factory *factory = &universe->factory;
    float least = INFINITY;
    for (const Mould *other = factory->moulds; other < factory->moulds + factory->mould_count; other++) {
        bool has_own = other->working && vec2_within(other->position, other->errand, reach);
        if (other == mould || other->kind != ORGANISM_BEACON || !has_own) continue;
        float distance = vec2_distance(other->errand, mould->position);
        if (distance >= least || !vec2_within(other->position, mould->position, 2 * reach)) continue;
        least = distance;
        mould->errand = other->errand;
    }
    return least < INFINITY;
}

static void work(Universe *universe, Mould *mould, Tick tick) {
    const Bloom *bloom = blooms_choose(universe, mould);
    if (!bloom) {
        organism_idle(mould, 20, 5);
        return;
    }
    organism_swim(mould, mould->target, SWIM_SPEED * tick.traits->of[TRAIT_ORGANISM_PACE]);
    if (mould->ticks % AIM_TICKS != 0) return;
    float reach = tick.traits->of[TRAIT_SIGNAL];
    mould->working = disc_holds(bloom_disc(bloom), mould->position) &&
                     (scent_find_way_home(universe, mould->position, reach, &mould->errand) ||
                      (tick.traits->of[TRAIT_RELAY] > 0 && find_relay(universe, mould, reach)));
}

const Organism BEACON = {
    .key = "beacon",
    .name = "Beacon",
    .job = "Rides the nearest free bloom, calls the flock to it, and beams the fry to a trail.",
    .icon = "M10 12a2 2 0 1 0 4 0a2 2 0 1 0 -4 0M8 8a5.7 5.7 0 0 0 0 8M16 8a5.7 5.7 0 0 1 0 8M5 5"
            "a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
    .drawing = DRAWING,
    .lives_in = &POND_HABITAT,
    .pose = pose,
    .work = work,
};
