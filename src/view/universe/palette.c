#include "view/universe/palette.h"

// clang-format off
// Stem, Leaf, Muscle, Shell, Nerve.
static const u32 KIND_COLOURS[KIND_COUNT]         = {0xa97bff, 0x6fe886, 0xff6f61, 0xbfe6f2, 0xffdd55};
static const u32 COLOUR_BLIND_COLOURS[KIND_COUNT] = {0x7f8cff, 0x1fc7a4, 0xf2701d, 0xf4f4f4, 0xffe93d};
// clang-format on

Palette palette_make(WaterColours water, bool colour_blind) {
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
