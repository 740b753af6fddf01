// Building and erasing as the player does it, so that each step can be undone and redone.
// The caller has checked that the step is allowed.
#pragma once

#include "world/lanes/draft.h"

// Things built or erased: enough to undo erasing everything, or a step that rebuilds every current.
constexpr int EDITS_KEPT = 2 * FACTORY_MAX_CURRENTS + FAUNA_MOST_PLANTED;

// Makes the currents those of the draft, as one step.
void edits_rebuild(Universe *universe, const Draft *draft);

void edits_plant(Universe *universe, Plan *plan, JobKind job, Vec2 home);
void edits_erase_current(Universe *universe, int index);
void edits_erase_organism(Universe *universe, int index);

// Call it before an organism is moved or given new orders.
void edits_note_orders(Universe *universe, int index);

static inline bool edits_can_undo(const Factory *factory) { return factory->edits_done > 0; }
static inline bool edits_can_redo(const Factory *factory) {
    return factory->edits_done < factory->edit_count;
}

// Each returns where it happened.
Vec2 edits_undo(Universe *universe);
Vec2 edits_redo(Universe *universe);

void edits_archive(Factory *factory, Archive *archive);
