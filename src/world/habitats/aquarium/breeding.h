// Birth and death in the aquarium.
#pragma once

#include "world/habitats/aquarium/aquarium_state.h"

constexpr u32 BREEDING_ROUND_TICKS = 24, CRUMB_TICKS = 6;
constexpr float BREEDING_MOST_FILL = 1.3f; // at which nothing buds

// Those that have starved, grown old or been bitten through fall apart, and those that have eaten enough bud.
// Run it every BREEDING_ROUND_TICKS.
void breeding_step(Universe *universe, Tick tick);

// What is left of the dead dwindles into food, but for named and kept cells. Run it every CRUMB_TICKS.
// Taking cells away unsettles the physics, so that is done only when it `sweeps`.
void breeding_dissolve_crumbs(Universe *universe, bool sweeps);

// Enters a new species, and returns its plan, which the caller releases, and its row.
[[nodiscard]] Plan *breeding_found(Universe *universe, Arena scratch, Taxon taxon, const Drawing *drawing,
                                   int *row);

// Adds a newborn of that species, and returns it. There must be room.
Organism *breeding_add(Universe *universe, Plan *plan, int species, Vec2 place);

// A body that nobody designed, and that evolution has yet to work on.
void breeding_draw_founder(Random *random, int turn, Drawing *drawing);

[[nodiscard]] u32 breeding_lifespan_ticks(const Organism *organism);
