// The life of every body in a universe, whatever its drawing and its job.
#pragma once

#include "world/organisms/shift.h"

// One tick. A habitat runs it before any rule that removes cells.
void organisms_step(Universe *universe, Tick tick);

// How that job is done in this water, or nullptr if it has no such work.
static inline const Craft *organisms_craft(const Universe *universe, JobKind job) {
    return universe->rules->organisms.crafts[job];
}

// Why an awake body is getting no work done at all, or nullptr.
[[nodiscard]] const char *organisms_obstacle(const Universe *universe, const Organism *organism);

// One sentence on what holds an awake body back.
[[nodiscard]] const char *organisms_limit(const Universe *universe, const Organism *organism);
