// The one budget of a game. Commands ask it before they add anything, and births stop where it ends, so
// whatever is accepted can be saved and loaded. At a limit the request is refused, and nothing is dropped.
//
// Every answer follows from saved state alone: closed universes were measured as they closed, and the open
// one is measured whenever the answer could depend on it.
#pragma once

#include "world/cosmos/tree.h"

// What a command would add to the open universe, which is then counted as stored.
typedef struct {
    int universes, links;
    int cells;     // or room for them
    bool snapshot; // a copy of it
} Request;

// An empty request asks for room to build one more thing. The others have to leave some of that.
[[nodiscard]] Refusal budget_check(Arena *scratch, const Cosmos *cosmos, Request request);

// How much of the open universe's room for births has to stay empty.
[[nodiscard]] int budget_withheld(const Cosmos *cosmos);

// Whether it is so far overspent that the open universe has to stand still. The outermost never does.
// A visit counts here as if it were stored, since a save holds it.
[[nodiscard]] bool budget_is_overdrawn(const Cosmos *cosmos);

[[nodiscard]] Cost budget_spent(const Cosmos *cosmos);
[[nodiscard]] Cost budget_most(const Cosmos *cosmos);

// `spent` and `most`, each by resource.
void budget_describe(const Cosmos *cosmos, Json *json);
