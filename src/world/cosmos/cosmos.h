// The tree of universes, and which one is open. docs/zoom.md tells the whole of it.
//
// Only the open universe steps. The outermost and the founders are always stored. Any other is built from its
// key whenever it is needed, and what happens on a visit is forgotten, unless cosmos_touch stores it.
#pragma once

#include "world/cosmos/budget.h"

// Takes over `outermost`, whose cell 1 is the first cell.
void cosmos_start(Cosmos *cosmos, Universe *outermost);
void cosmos_free(Cosmos *cosmos);

// Whether the open universe steps. A challenge waits for the first touch.
[[nodiscard]] bool cosmos_is_running(const Cosmos *cosmos);

// Advances the open universe by one tick, if it is running.
void cosmos_step(Cosmos *cosmos, Tick tick);

// Opens the universe in a cell or microbe of the open one. The cost does not depend on the depth.
[[nodiscard]] Refusal cosmos_check_dive(Arena *scratch, const Cosmos *cosmos, u64 cell);
// For the dive itself, last: a cell that was born on this visit can be entered only once the visit is stored.
[[nodiscard]] Refusal cosmos_secure_dive(Arena *scratch, Cosmos *cosmos, u64 cell);
void cosmos_dive(Cosmos *cosmos, u64 cell);

void cosmos_rise(Cosmos *cosmos, int depth);           // opens the universe at that depth of the path
void cosmos_visit(Cosmos *cosmos, int scale);          // opens that scale's founder, from anywhere
void cosmos_visit_place(Cosmos *cosmos, Place *place); // the same for any stored universe

// Walks the places whose universes are stored, outermost first. It starts from nullptr, and ends with it.
[[nodiscard]] Place *cosmos_next_stored(const Cosmos *cosmos, const Place *after);

// Call before changing the open universe, as a command's last check. From now on it is stored, and the cells
// that lead to it are CELL_KEPT. It asks the budget for room to build one more thing.
[[nodiscard]] Refusal cosmos_touch(Arena *scratch, Cosmos *cosmos);

// The same, for a change that adds nothing to a save.
[[nodiscard]] Refusal cosmos_touch_lightly(Arena *scratch, Cosmos *cosmos);

// Whether the open universe may hold this many more cells than it does.
[[nodiscard]] Refusal cosmos_check_growth(Arena *scratch, const Cosmos *cosmos, int cells);

// Whether a cell or microbe of the open universe holds anything stored. While it does, it must stay
// CELL_KEPT.
[[nodiscard]] bool cosmos_keeps(const Cosmos *cosmos, u64 cell);

// Lets a cell or microbe of the open universe go: it is no longer kept, and all changes inside it are undone.
[[nodiscard]] Refusal cosmos_check_release(Arena *scratch, const Cosmos *cosmos, u64 cell);
void cosmos_release(Cosmos *cosmos, u64 cell);

// Makes the outermost universe the inside of cell 1 of `next`, an open universe with the key
// cosmos_next_key, which it takes over and whose `worth` it sets.
[[nodiscard]] Refusal cosmos_check_enclose(Arena *scratch, const Cosmos *cosmos);
void cosmos_enclose(Cosmos *cosmos, Universe *next);
static inline u64 cosmos_next_key(const Cosmos *cosmos) { return hash_pair(cosmos->outermost->key, 0); }

static inline int cosmos_scale(const Cosmos *cosmos) { return cosmos->scale; }

// The live universe of a scale from 0 to cosmos_scale, which is the outermost's.
static inline Universe *cosmos_founder(const Cosmos *cosmos, int scale) {
    return cosmos->founders[scale]->stored;
}

// The scale of the open universe if it is a founder or the outermost; otherwise -1.
static inline int cosmos_open_founder(const Cosmos *cosmos) {
    return place_is_founder(cosmos->here) ? cosmos->here->recipe.scale : -1;
}

// How many first-scale cells there are in all. It saturates at WORTH_LIMIT.
[[nodiscard]] double cosmos_total(const Cosmos *cosmos);

// That scale's colony as it was enclosed; nullptr for a negative scale and for the outermost's.
static inline Universe *cosmos_snapshot(const Cosmos *cosmos, int scale) {
    return scale >= 0 ? cosmos->founders[scale]->snapshot : nullptr;
}

// What any place holds, real or imagined, to be read until the next call here. Neither changes saved state.
// The first builds it if need be; the second then yields a null universe.
[[nodiscard]] Contents cosmos_contents(Cosmos *cosmos, const Place *place);
[[nodiscard]] Contents cosmos_ready_contents(Cosmos *cosmos, const Place *place);

// As cosmos_contents, but builds only `most_cells` more of a variation, and yields a null universe until it
// is complete. Turning to another variation starts over.
[[nodiscard]] Contents cosmos_prepare_contents(Cosmos *cosmos, const Place *place, int most_cells);

// How one of the last two visits ended, for the view to fade from; else a null universe. It is not saved.
[[nodiscard]] Contents cosmos_left_visit(const Cosmos *cosmos, u64 key);

// Makes `place` the open one, while no other is. The caller sets the depth, and calls universe_open.
void cosmos_enter(Cosmos *cosmos, Place *place);
