// A ball of Muscle that beats. In the Body, vessels_pump counts it as a source. In any other water it pumps
// the nearest spring or zone, which then gives more.
#include "world/habitats/body/body.h"
#include "world/organisms/organism.h"

constexpr float PUMP_REACH = 70;
constexpr float PUMP_GAIN = 0.5f;

// clang-format off
static const char *const DRAWING[] = {
    "    m m           m m    ",
    " m m m m m m m m m m m m ",
    "m m m m m m m m m m m m m",
    " m m m m m m m m m m m m ",
    "m m m m m m m m m m m m m",
    " m m m m m m m m m m m m ",
    "  m m m m m m m m m m m  ",
    "     m m m m m m m m     ",
    "      m m m m m m m      ",
    "         m m m m         ",
    "          m m m          ",
    "           m m           ",
    "            m            ",
    nullptr,
};
// clang-format on

static Vec2 pose(const Mould *, Vec2 slot, float seconds) {
    float beat = fmodf(seconds * TICKS_PER_SECOND / BODY_BEAT_TICKS, 1);
    float lub = smoothstep(0, 0.05f, beat) * smoothstep(0.2f, 0.05f, beat);
    float dub = smoothstep(0.18f, 0.24f, beat) * smoothstep(0.5f, 0.24f, beat);
    return vec2_scale(slot, 1 + 0.25f * lub + 0.16f * dub);
}

static Feature *nearest_to_pump(Terrain *terrain, Vec2 place) {
    Feature *nearest = nullptr;
    float least = PUMP_REACH;
    for (int i = 0; i < terrain->count; i++) {
        Feature *feature = &terrain->features[i];
        float gap = vec2_distance(feature->disc.centre, place) - feature->disc.radius;
        if (feature->kind == FEATURE_NUCLEUS || feature->rate <= 0 || gap >= least) continue;
        least = gap;
        nearest = feature;
    }
    return nearest;
}

static void work(Universe *universe, Mould *mould, Tick tick) {
    // It holds back until it is in step with the creature's beat.
    if (mould->ticks > BODY_BEAT_TICKS && mould->ticks % BODY_BEAT_TICKS != universe->ticks % BODY_BEAT_TICKS)
        mould->ticks--;
    mould->working = true;
    if (body_of(universe)) return;
    if (universe->ticks % BODY_BEAT_TICKS == 0) events_add(tick.events, EVENT_HEARTBEAT, mould->position);
    Feature *pumped = nearest_to_pump(&universe->terrain, mould->position);
    mould->working = pumped;
    if (!pumped) return;
    mould->target = pumped->disc.centre;
    if (pumped->meals < 2 * pumped->rate) pumped->meals += PUMP_GAIN * pumped->rate * TICK_SECONDS;
}

static const char *label(Arena *, const Universe *universe, const Mould *mould) {
    if (body_of(universe)) return nullptr;
    return mould->working ? "Pumping: half as much again" : "Drag me near a spring or a zone";
}

const Organism HEART = {
    .key = "heart",
    .name = "Heart",
    .job =
        "It pumps the vessel that it lies on. In other waters, it makes the nearest spring or zone give more.",
    .icon = "M12 20C6 16 3.5 12.5 3.5 9a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.5-2.5 7-8.5 11",
    .drawing = DRAWING,
    .label = label,
    .pose = pose,
    .work = work,
};
