// Which cells show their insides. Building a universe and drawing it both cost time, so each frame admits
// the nearest few, within a budget. One that is admitted late or dropped early fades, and never pops.
#pragma once

#include "world/cosmos/cosmos.h"

constexpr int GLIMPSES_MOST = 10;                      // admitted in one frame
constexpr int GLIMPSES_REMEMBERED = 2 * GLIMPSES_MOST; // with those that are fading out

constexpr int SUPPLY_READY = 0, SUPPLY_WHOLE = INT32_MAX;

// Lends the view what a place holds, until the next call. If that is not at hand, the owner builds up to
// `most_cells` more of it, and yields a null universe until it is complete.
typedef struct {
    void *owner;
    Contents (*contents)(void *owner, const Place *place, int most_cells);
} Supplier;

static inline Contents supplier_ask(Supplier supplier, const Place *place, int most_cells) {
    return supplier.contents(supplier.owner, place, most_cells);
}

typedef struct {
    u64 key;
    float presence;
    bool seen; // in this frame
} Glimpse;

typedef struct {
    bool shows;  // if not, it is still too small, and is only made ready
    float least; // of it to show whatever the budget, because the camera is looking through it
} Need;

// A zeroed Glimpses has none.
typedef struct {
    Glimpse items[GLIMPSES_REMEMBERED];
    int count;
    float step; // how far a fade goes in this frame
    int admitted, cells_drawn, cells_built;
} Glimpses;

// `seconds` since the last frame; INFINITY shows everything at once, whatever it costs to build.
void glimpses_begin(Glimpses *glimpses, float seconds);

// Ask in order of importance. Returns how much of the glimpse to show, from 0 to 1, and sets `contents` if
// that is more than 0.
[[nodiscard]] float glimpses_admit(Glimpses *glimpses, const Cosmos *cosmos, Supplier supplier,
                                   const Place *place, Need need, Contents *contents);
