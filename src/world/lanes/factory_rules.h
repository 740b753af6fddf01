// Running a factory and changing it, with the cells that it holds.
#pragma once

#include "world/core/universe.h"

[[nodiscard]] Factory factory_copy(const Factory *factory); // with no edits to undo

// The length of current that may be drawn in all.
[[nodiscard]] float factory_length_pool(const Universe *universe, const Traits *traits);

// Runs organisms and currents for one tick.
void factory_step(Universe *universe, Tick tick);

// There must be room. Removing sets the thing's cells free, and moves later indices down.
int factory_add_current(Universe *universe, const Path *path, u32 serial);
void factory_insert_current(Universe *universe, int index, const Path *path, u32 serial);
void factory_remove_current(Universe *universe, int index);

// Moves all that is built as `place` moves a point, and forgets the edits. It is for variations.
void factory_transform(Factory *factory, Vec2 (*place)(Vec2 point, const void *context), const void *context);
