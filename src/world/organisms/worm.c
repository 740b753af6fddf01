// A living pipe that lies down along the younger lane of a crossing. riding.c passes the cells through.
#include "world/organisms/organism.h"

// clang-format off
static const char *const DRAWING[] = {
    "     m m m m m m m m m m m m m   ",
    "m m m m m m m m m m m m m m m m m",
    "     m m m m m m m m m m m m m   ",
    nullptr,
};
// clang-format on

static Vec2 pose(const Mould *mould, Vec2 slot, float seconds) {
    float wave = sinf(0.3f * slot.x + 4 * seconds);
    if (!mould->working) return (Vec2){slot.x, slot.y + 2.2f * wave};
    // At work it swells into a tube, and gulps run along it.
    return (Vec2){slot.x, slot.y * (1.9f + 0.5f * sinf(0.5f * slot.x - 6 * seconds)) + 0.4f * wave};
}

static bool is_upper_lane(const Factory *, const Mould *, const Junction *junction) {
    return junction->is_crossing && junction->from > junction->to;
}

static void work(Universe *universe, Mould *mould, Tick tick) {
    const Factory *factory = &universe->factory;
    const Junction *crossing = organism_choose_junction(factory, mould, is_upper_lane);
    mould->target = crossing ? crossing->position : mould->home;
    if (!crossing) {
        organism_idle(mould, 11, 5);
        return;
    }
    mould->working = organism_swim(mould, mould->target, 20 * tick.traits->of[TRAIT_ORGANISM_PACE]);
    if (!mould->working) return;
    mould->home = mould->target;
    organism_face(mould, path_direction(&factory->currents[crossing->from].path, crossing->from_segment));
}

const Organism WORM = {
    .key = "worm",
    .name = "Worm",
    .job = "Finds a place where two currents cross, and carries one under the other, unmixed.",
    .icon = "M3 17c0-13 10.5-13 10.5-5 0 5 4 5 4-4a1.9 1.9 0 0 1 3.8 0"
            "c0 14-11.3 13-11.3 4 0-3.5-3.4-3.5-3.4 5A1.8 1.8 0 0 1 3 17",
    .drawing = DRAWING,
    .roams = true,
    .pose = pose,
    .work = work,
};
