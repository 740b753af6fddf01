// Building and erasing as the player does it, so that each step can be undone and redone.
// The caller has checked that the step is allowed.
#pragma once

#include "world/core/universe.h"

constexpr int EDITS_KEPT = FACTORY_MAX_CURRENTS + FACTORY_MAX_MOULDS; // enough to undo erasing everything

void edits_draw(Universe *universe, const Path *path);
void edits_plant(Universe *universe, OrganismKind kind, Vec2 home);
void edits_erase_current(Universe *universe, int index);
void edits_erase_mould(Universe *universe, int index);

static inline bool edits_can_undo(const Factory *factory) { return factory->edits_done > 0; }
static inline bool edits_can_redo(const Factory *factory) {
    return factory->edits_done < factory->edit_count;
}

// Each returns where it happened.
Vec2 edits_undo(Universe *universe);
Vec2 edits_redo(Universe *universe);

void edits_archive(Factory *factory, Archive *archive);
