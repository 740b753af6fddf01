// Organisms as bytes.
#pragma once

#include "world/core/universe.h"

// One with its own copy of its plans. After a fault, a reader's may lack them.
void organism_archive(Organism *organism, Archive *archive);

// Each plan is written once, however many share it.
void fauna_archive(Fauna *fauna, Archive *archive);

// Whether each member among the cells is in a slot of its own, of an organism that exists.
[[nodiscard]] bool fauna_members_are_sound(const Universe *universe);
