// Two spinning wheels on a tapering body. Its job needs no code here: factory_length_pool counts it.
#include "world/organisms/mould.h"
#include "world/organisms/organism.h"

// clang-format off
static const char *const DRAWING[] = {
    "               o o  ",
    "              o o o ",
    " o     o o o o o o  ",
    "  o o o o o o       ",
    " o     o o o o o o  ",
    "              o o o ",
    "               o o  ",
    nullptr,
};
// clang-format on

static Vec2 pose(const Mould *, Vec2 slot, float seconds) {
    Vec2 hub = {4.35f, copysignf(3.54f, slot.y)};
    if (vec2_within(slot, hub, 2.3f)) {
        return vec2_add(hub,
                        vec2_turn(vec2_sub(slot, hub), vec2_polar(copysignf(3.5f * seconds, slot.y), 1)));
    }
    float tailward = max_float(-slot.x, 0) / 10;
    return (Vec2){slot.x * (1 + 0.05f * sinf(2 * seconds)),
                  slot.y + 1.8f * square(tailward) * sinf(4 * seconds)};
}

static void work(Universe *universe, Mould *mould, Tick) {
    mould_keep_clear(universe, mould);
    organism_idle(mould, 8, 3);
    mould->working = true;
}

const Organism ROTIFER = {
    .key = "rotifer",
    .name = "Rotifer",
    .job = "Its wheels drive the water, so you can draw more current.",
    .icon = "M5 6.5a3.2 1.8 0 1 0 6.4 0a3.2 1.8 0 1 0-6.4 0M12.6 6.5a3.2 1.8 0 1 0 6.4 0"
            "a3.2 1.8 0 1 0-6.4 0M4.5 3.5l-1-1M8 2.8V1.5M16 2.8V1.5M19.5 3.5l1-1M7.5 8.5c1 2-1 4 0 6.5"
            "s3 3 3.5 5h2c.5-2 2.5-2.5 3.5-5s-1-4.5 0-6.5M12 20v2.5M10.7 13a1.3 1.3 0 1 0 2.6 0"
            "a1.3 1.3 0 1 0 -2.6 0",
    .drawing = DRAWING,
    .roams = true,
    .pose = pose,
    .work = work,
};
