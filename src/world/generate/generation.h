// What a save relies on in the generators. It holds keys and ids, and not the universes that they make.
//
// A generated universe only gains: the ids, kinds and starting places of its cells stay, and newcomers get
// higher ids. A change that cannot keep to that is a new GENERATION. The old rules then stay, for the games
// whose saves name them.
#pragma once

#include "base/keys.h"

constexpr int GENERATION = 1;

extern const KeyTable SPECIES_KEYS, STRUCTURE_KEYS, CHALLENGE_KIND_KEYS;
