// Running a factory and changing it, with the cells that it holds.
#pragma once

#include "world/core/universe.h"

[[nodiscard]] Factory factory_copy(const Factory *factory); // with no edits to undo

// Runs currents and moulds for one tick.
void factory_step(Universe *universe, Tick tick);

// There must be room. Removing sets the thing's cells free, and moves later indices down.
int factory_add_current(Universe *universe, const Path *path, u32 serial);
void factory_insert_current(Universe *universe, int index, const Path *path, u32 serial);
void factory_remove_current(Universe *universe, int index);
int factory_add_mould(Universe *universe, OrganismKind kind, Vec2 home, u32 serial);
void factory_remove_mould(Universe *universe, int index);

// Moves all that is built as `place` moves a point, and forgets the edits. It is for variations.
void factory_transform(Factory *factory, Vec2 (*place)(Vec2 point, const void *context), const void *context);
