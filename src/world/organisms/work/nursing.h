// Eating and budding, wherever the food comes from.
#pragma once

#include "world/organisms/shift.h"

// Its mouths that lie over `food` take from `meals`, and its wombs bud. It may leave one meal owing, and so
// comes before any stray. Returns its course, and adds the meals that it took to `eaten`.
[[nodiscard]] Course nursing_feed(Shift *shift, Disc food, float *meals, int *eaten);

// Whether no elder nurse is making for this food already.
[[nodiscard]] bool nursing_is_free(const Shift *shift, Disc food);

[[nodiscard]] const char *nursing_lacks(const Plan *plan);

enum { NURSING_FEW_MOUTHS, NURSING_FEW_WOMBS, NURSING_FAR_MOUTHS, NURSING_FEW_MEALS };

#define NURSING_HINDRANCES                                                                          \
    {[NURSING_FEW_MOUTHS] = "Its wombs go hungry: more mouths, or fronds beside them, would help.", \
     [NURSING_FEW_WOMBS] =                                                                          \
         "Meals wait for a womb: more Stems inside, with other cells between them, would help.",    \
     [NURSING_FAR_MOUTHS] = "Most of its mouths are too far from the food.",                        \
     [NURSING_FEW_MEALS] = "It eats all that there is here."}
