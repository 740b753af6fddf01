#include "view/palette.h"

#include "view/wild_palette.h"

Palette palette_of(const Universe *universe) {
    if (universe->habitat == HABITAT_WILD) return wild_palette(universe->key);
    return (Palette){
        .deep = COLOUR(0x040718),
        .light = COLOUR(0x3a4fa8),
        .kinds = {[KIND_STEM] = COLOUR(0xa97bff),
                  [KIND_LEAF] = COLOUR(0x6fe886),
                  [KIND_MUSCLE] = COLOUR(0xff6f61),
                  [KIND_SHELL] = COLOUR(0xbfe6f2),
                  [KIND_NERVE] = COLOUR(0xffdd55)},
        .current = COLOUR(0x4fc3ff),
        .rock = COLOUR(0x5a6c96),
        .food = COLOUR(0xffc46b),
    };
}
