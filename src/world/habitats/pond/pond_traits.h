// The traits that only the Pond reads, each with its base value. They are rows of Trait.
#pragma once

#define EACH_POND_TRAIT(X)                                                               \
    X(TRAIT_BLOOM_MEALS, 1) /* multiplies the meals of blooms alone */                   \
    X(TRAIT_SCENT, 14)      /* how far beyond its banks fry smell a trail */             \
    X(TRAIT_SIGNAL, 115)    /* how far a caller beams fry */                             \
    X(TRAIT_RELAY, 0)       /* switch: a caller with no trail in reach uses another's */ \
    X(TRAIT_BOLD_FRY, 0)    /* switch: grazers do not startle fry */
