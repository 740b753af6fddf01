// A breathing vase that settles on a fork, with its mouth down the branch. riding.c does the sorting.
#include "base/text.h"
#include "world/core/kinds.h"
#include "world/organisms/organism.h"

// clang-format off
static const char *const DRAWING[] = {
    "      s s s s     l ",
    "   s l l l l s   s l",
    "  s l       l s s   ",
    " s l                ",
    "s s l               ",
    " s l                ",
    "  s l       l s s   ",
    "   s l l l l s   s l",
    "      s s s s     l ",
    nullptr,
};
// clang-format on

constexpr float HOME_REACH = 20; // a fork this near where it was put is the player's choice

static Vec2 pose(const Mould *mould, Vec2 slot, float seconds) {
    float breath = sinf((mould->working ? 3.5f : 1.5f) * seconds - 0.3f * slot.x);
    return (Vec2){slot.x, slot.y * (1 + 0.13f * breath)};
}

static bool needs_sorting(const Factory *factory, const Mould *mould, const Junction *junction) {
    if (junction->is_crossing) return false;
    if (vec2_within(junction->position, mould->home, HOME_REACH)) return true;
    const Current *parent = &factory->currents[junction->from];
    int kinds = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) kinds += parent->riders[kind] > 0;
    return parent->path.closed && kinds > 1;
}

static void work(Universe *universe, Mould *mould, Tick tick) {
    const Factory *factory = &universe->factory;
    const Junction *fork = organism_choose_junction(factory, mould, needs_sorting);
    mould->target = fork ? fork->position : mould->home;
    mould->working = organism_swim(mould, mould->target, 12 * tick.traits->of[TRAIT_ORGANISM_PACE]) && fork;
    if (!mould->working) return;
    mould->home = mould->target; // it stays once the lane is clean
    organism_face(mould, path_direction(&factory->currents[fork->to].path, 0));
}

static const char *label(Arena *scratch, const Universe *, const Mould *mould) {
    if (!mould->working) return "Drag me to a fork, with the Hand";
    if (mould->setting == KIND_STEM) return "Click to choose a kind";
    return text_format(scratch, "Sorts %s", KINDS[mould->setting].plural);
}

const Organism SPONGE = {
    .key = "sponge",
    .name = "Sponge",
    .job = "Drag it onto a fork: it sends one kind down the branch. Click it to choose the kind.",
    .icon = "M6 5.5a6 2 0 1 0 12 0a6 2 0 1 0-12 0c-1 7 1 12 3 15h6c2-3 4-8 3-15M9.3 12"
            "a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0M13.6 13a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0"
            "M11.1 16.7a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0",
    .drawing = DRAWING,
    .roams = true,
    .has_setting = true,
    .label = label,
    .pose = pose,
    .work = work,
};
