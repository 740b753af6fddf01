// An organism as it was, kept for undo: all of its state, and which cells it had.
#pragma once

#include "world/organisms/organism.h"

typedef struct {
    Organism organism;
    u32 *ids; // for each slot of its plan and its belly; 0 where it had no cell
} Memento;

[[nodiscard]] Memento *memento_new(const Organism *organism);
void memento_free(Memento *memento); // nullptr is fine

// Forgets what it held, and remembers this organism, as yet with no cells.
void memento_renew(Memento *memento, const Organism *organism);
