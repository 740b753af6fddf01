// Undoing and redoing what was done to an organism.
#pragma once

#include "world/core/universe.h"
#include "world/organisms/memento.h"

// Takes the organism out of the water if it is there, and otherwise puts it back as it was. Cells that it has
// lost since are made up from others that are free.
void recall_flip(Memento *memento, Universe *universe);

// Exchanges the organism's place and orders for those that are remembered.
void recall_swap(Memento *memento, Universe *universe);

// Writes *place; or reads a new one into it, which the caller frees even after a fault.
void recall_archive(Memento **place, Archive *archive);
