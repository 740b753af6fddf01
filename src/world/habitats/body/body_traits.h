// The traits that only the Body reads, each with its base value. They are rows of Trait.
#pragma once

#define EACH_BODY_TRAIT(X)                                                                   \
    X(TRAIT_SUPPLY_REACH, 36) /* how far from a vessel tissue grows, in units */             \
    X(TRAIT_PUMP_RANGE, 370)  /* how far along a vessel the pressure of one pump lasts */    \
    X(TRAIT_MARROW, 1)        /* multiplies the blood that goes to the nucleus */            \
    X(TRAIT_LINING, 0)        /* switch: minerals make Shells that line vessels */           \
    X(TRAIT_VALVES, 0)        /* switch: forks cost no pressure */                           \
    X(TRAIT_LYMPH, 0)         /* switch: supply seeps further through tissue that is full */ \
    X(TRAIT_HEALING, 0)       /* switch: the hand feeds tissue */
