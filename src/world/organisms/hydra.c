// A green stalk with a crown of Muscle tentacles. It patrols a bloom, and lunges at any pack that nears it.
#include "world/habitats/pond/pond.h"
#include "world/organisms/organism.h"

// clang-format off
static const char *const DRAWING[] = {
    "                       m m m m m  ",
    "                      m           ",
    "                     m            ",
    "o                 l l   m m m m m ",
    " o l l l l l l l l l o m          ",
    "o o o o o o o o o o o             ",
    " o l l l l l l l l l o m          ",
    "o                 l l   m m m m m ",
    "                     m            ",
    "                      m           ",
    "                       m m m m m  ",
    nullptr,
};
// clang-format on

constexpr float CROWN = 3; // where the tentacles begin, along the body
constexpr float WATCH_MARGIN = 75;
constexpr float STING_REACH = 26;
constexpr float PATROL_MARGIN = 26;

static Vec2 pose(const Mould *mould, Vec2 slot, float seconds) {
    float out = max_float(slot.x - CROWN, 0);
    float tailward = max_float(CROWN - slot.x, 0) / 18;
    float lash = sinf(3.2f * seconds - 0.35f * out + 0.6f * slot.y);
    float fan = 1 + out * (mould->working ? 0.05f : 0.035f);
    return (Vec2){1.15f * slot.x + 0.25f * out, slot.y * fan + 0.3f * out * lash +
                                                    4 * square(tailward) * sinf(2 * seconds + 0.2f * slot.x)};
}

static Pack *nearest_menace(Pond *pond, Disc watched) {
    Pack *nearest = nullptr;
    for (Pack *pack = pond->packs; pack < pond->packs + pond->pack_count; pack++) {
        if (!pack_menaces(pack, watched)) continue;
        watched.radius = vec2_distance(pack->position, watched.centre) - PACK_RADIUS;
        nearest = pack;
    }
    return nearest;
}

static void work(Universe *universe, Mould *mould, Tick tick) {
    const Bloom *bloom = blooms_choose(universe, mould);
    if (!bloom) {
        organism_idle(mould, 24, 6);
        return;
    }
    float pace = tick.traits->of[TRAIT_ORGANISM_PACE];
    Pack *pack = nearest_menace(pond_of(universe), (Disc){mould->target, bloom->radius + WATCH_MARGIN});
    mould->working = pack != nullptr;
    if (!pack) {
        float round = bloom->radius + PATROL_MARGIN;
        Vec2 outward = vec2_unit(vec2_sub(mould->position, mould->target));
        Vec2 ahead = vec2_along(vec2_along(mould->target, outward, round), vec2_perp(outward), 12);
        bool far = !vec2_within(mould->position, mould->target, 1.3f * round);
        organism_swim(mould, vec2_limit(ahead, pond_radius(universe) - 20), far ? 26 * pace : 18);
        return;
    }
    organism_swim(mould, pack->position, 36 * pace);
    if (!pack_menaces(pack, (Disc){mould->position, STING_REACH})) return;
    pack_frighten(pack, mould->target, pond_radius(universe));
    events_add(tick.events, EVENT_SCATTER, pack->position);
}

const Organism HYDRA = {
    .key = "hydra",
    .name = "Hydra",
    .job = "Guards the nearest unguarded bloom, and stings the grazers away.",
    .icon = "M8.5 21h7M10.5 21c.8-3-1.5-7 1.5-10 3 3 .7 7 1.5 10M12 11V2.5M12 11C11 7 8 8 7 4M12 11"
            "c1-4 4-3 5-7M12 11c-3-2-6 1.5-9-2M12 11c3-2 6 1.5 9-2",
    .drawing = DRAWING,
    .lives_in = &POND_HABITAT,
    .pose = pose,
    .work = work,
};
