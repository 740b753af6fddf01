// What keeping universes uses up, and how much of each there is. budget.h spends it.
#pragma once

#include "world/core/universe.h"

typedef enum : u8 {
    COST_UNIVERSES, // stored ones, the enclosed founders among them
    COST_CELLS,     // in those, the founders' snapshots and the outermost
    COST_LINKS,     // kept cells that hold, or lead to, a stored universe
    COST_BYTES,     // of a save's contents
    COST_MEMORY,    // that reading them takes
    COST_COUNT
} Resource;

extern const KeyTable RESOURCE_KEYS;

typedef struct {
    i64 of[COST_COUNT];
} Cost;

constexpr int COSMOS_MAX_STORED = 2000, COSMOS_MAX_CELLS = 2'050'000, COSMOS_MAX_LINKS = 30'000;

// Where the writer and the reader of a save stop.
constexpr size_t COST_SAVE_BYTES = 128 << 20, COST_READING_MEMORY = 256 << 20;

// What a game may spend. The rest of those two is for all that is not a universe, which has limits of its
// own, and for the one command or tick that goes over.
constexpr Cost COST_MOST = {{
    [COST_UNIVERSES] = COSMOS_MAX_STORED,
    [COST_CELLS] = COSMOS_MAX_CELLS,
    [COST_LINKS] = COSMOS_MAX_LINKS,
    [COST_BYTES] = COST_SAVE_BYTES - (4 << 20),
    [COST_MEMORY] = COST_READING_MEMORY - (48 << 20),
}};

// a + times * b
[[nodiscard]] Cost cost_plus(Cost a, i64 times, Cost b);

// The most that one more cell adds, in any habitat.
constexpr Cost COST_OF_A_CELL = {{[COST_CELLS] = 1, [COST_BYTES] = 62, [COST_MEMORY] = 72}};

// Its cells, bytes and memory, measured by its own archive function, so that nothing saved goes uncounted.
// nullptr costs nothing.
[[nodiscard]] Cost cost_of(Universe *universe);

// No less than that, and at once.
[[nodiscard]] Cost cost_at_most(const Universe *universe);
