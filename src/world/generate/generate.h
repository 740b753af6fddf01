// Seeded universes. Each is a pure function of its key, so only changed ones need storing. Released saves
// depend on these exact results: tests/unit/generate_test.c holds a catalogue of them.
#pragma once

#include "world/generate/structures.h"

// An open HABITAT_WILD universe: a structure of a few hundred to 1,500 cells and its inhabitants, inside a
// round wall. No cells overlap. `levels` is how deep it lies below a founder, which follows from its key too.
[[nodiscard]] Universe *generate_universe(u64 key, int levels);

// The open universe inside a wild microbe: its challenge if it holds one, else generate_universe's.
[[nodiscard]] Universe *generate_inside_microbe(u64 key, int levels, const Microbe *microbe);

// Which structure a key gives, without building it.
[[nodiscard]] const Structure *generate_structure(u64 key);
