// Moulds fill with the cells that reach them, wake, and then hold those cells in a moving body.
// Members are ghosts to the physics: an organism swims over the lanes, and never jams one.
#pragma once

#include "world/core/universe.h"
#include "world/organisms/organism.h"

void moulds_step(Universe *universe, Tick tick);

// Where a slot is in the water now.
[[nodiscard]] Vec2 mould_slot_position(const Mould *mould, int slot);

// How many cells of that kind it still lacks.
[[nodiscard]] int mould_lacks(const Mould *mould, Kind kind);

// The nearest place to `place` where all of it is inside the wall.
[[nodiscard]] Vec2 mould_confine(const Universe *universe, const Mould *mould, Vec2 place);

// Puts a free cell in an empty slot, whose kind it takes.
void mould_take(Universe *universe, int index, int body, int slot);

// For an idle organism's `work`: moves its home once a current has been drawn through it.
void mould_keep_clear(const Universe *universe, Mould *mould);

// The mould or organism at `point`, or -1.
[[nodiscard]] int mould_at(const Factory *factory, Vec2 point);
