// Open water in which cells divide only when the player feeds them, however crowded they are.
#pragma once

#include "world/core/universe.h"

constexpr int SANDBOX_MAX_CELLS = 1000000;

extern const Habitat SANDBOX_HABITAT;

// An open sandbox of `count` cells, among the rocks of the sectors near home.
[[nodiscard]] Universe *sandbox_new(u64 key, int count);

// Adds cells around the colony or takes the outermost away. Founders and kept cells stay.
void sandbox_set_count(Universe *universe, int count);

// The most cells that feeding can lead to: as many as fit inside its wall, if it has one.
[[nodiscard]] int sandbox_capacity(const Universe *universe);

// Drops enough food to double the colony, and makes room for the births. Check first.
[[nodiscard]] Refusal sandbox_check_feed(const Universe *universe);
void sandbox_feed(Universe *universe, Vec2 place);
