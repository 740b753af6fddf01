#include "world/cosmos/cost.h"

#include "world/core/universe_archive.h"

// All that can be built and named in one universe, and the solver's record of a million cells that have gone.
constexpr Cost MOST_BESIDES_CELLS = {{[COST_BYTES] = 32 << 20, [COST_MEMORY] = 120 << 20}};

static const char *key_of(int resource) {
    static const char *const KEYS[COST_COUNT] = {
        [COST_UNIVERSES] = "universes", [COST_CELLS] = "cells",   [COST_LINKS] = "links",
        [COST_BYTES] = "bytes",         [COST_MEMORY] = "memory",
    };
    return KEYS[resource];
}

const KeyTable RESOURCE_KEYS = {key_of, COST_COUNT};

Cost cost_plus(Cost a, i64 times, Cost b) {
    for (Resource resource = 0; resource < COST_COUNT; resource++) a.of[resource] += times * b.of[resource];
    return a;
}

Cost cost_of(Universe *universe) {
    if (!universe) return (Cost){};
    Archive ruler = {.measuring = true};
    universe_archive(&universe, &ruler);
    size_t worked_out = (size_t)universe->factory.junction_count * sizeof(Junction);
    return (Cost){{[COST_CELLS] = universe_count(universe),
                   [COST_BYTES] = (i64)ruler.size,
                   [COST_MEMORY] = (i64)(ruler.memory + worked_out)}};
}

Cost cost_at_most(const Universe *universe) {
    return cost_plus(MOST_BESIDES_CELLS, universe_count(universe), COST_OF_A_CELL);
}
