#include "view/universe/palette.h"

#include "view/habitats/wild/wild_palette.h"

// clang-format off
static const struct {
    u32 deep, light, current, rock;
    RibbonStyle current_style;
} WATERS[HABITAT_COUNT] = {
    [HABITAT_SANDBOX] = {0x040718, 0x3a4fa8, 0x4fc3ff, 0x5a6c96, RIBBON_CURRENT},
    [HABITAT_DROP]    = {0x040718, 0x3a4fa8, 0x4fc3ff, 0x5a6c96, RIBBON_CURRENT},
    [HABITAT_DISH]    = {0x020d14, 0x24758c, 0x58c8e8, 0x5d7486, RIBBON_CURRENT},
    [HABITAT_POND]    = {0x020c0c, 0x1c6b5c, 0xffb457, 0x4f7a6c, RIBBON_TRAIL},
    [HABITAT_BODY]    = {0x070512, 0x4a2a78, 0xff3d5e, 0x6a5a86, RIBBON_VESSEL},
};

// Stem, Leaf, Muscle, Shell, Nerve.
static const u32 KIND_COLOURS[KIND_COUNT]         = {0xa97bff, 0x6fe886, 0xff6f61, 0xbfe6f2, 0xffdd55};
static const u32 COLOUR_BLIND_COLOURS[KIND_COUNT] = {0x7f8cff, 0x1fc7a4, 0xf2701d, 0xf4f4f4, 0xffe93d};
// clang-format on

static bool colour_blind;

void palette_set_colour_blind(bool on) { colour_blind = on; }

Palette palette_of(const Universe *universe) {
    if (universe->habitat == HABITAT_WILD) return wild_palette(universe->key);
    // A habitat without a row of its own looks like the sandbox.
    auto water = WATERS[WATERS[universe->habitat].light ? universe->habitat : HABITAT_SANDBOX];
    Palette palette = {
        .deep = COLOUR(water.deep),
        .light = COLOUR(water.light),
        .current = COLOUR(water.current),
        .current_style = water.current_style,
        .rock = COLOUR(water.rock),
        .food = COLOUR(0xffc46b),
        .nucleus = COLOUR(0xff8fd0),
    };
    const u32 *colours = colour_blind ? COLOUR_BLIND_COLOURS : KIND_COLOURS;
    for (int kind = 0; kind < KIND_COUNT; kind++) palette.kinds[kind] = COLOUR(colours[kind]);
    return palette;
}
