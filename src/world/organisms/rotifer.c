// Two spinning wheels on a tapering body. Its job needs no code here: factory_length_pool counts it.
#include "world/mould.h"
#include "world/organism.h"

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
    .drawing = DRAWING,
    .allowed = TRAIT_ROTIFERS,
    .roams = true,
    .pose = pose,
    .work = work,
};
