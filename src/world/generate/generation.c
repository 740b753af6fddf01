#include "world/generate/generation.h"

#include "world/generate/microbes.h"
#include "world/generate/species.h"
#include "world/generate/structures.h"

// A key picks a row by these counts, so one more row would change nearly every universe and sector.
static_assert(GENERATION == 1 && STRUCTURE_COUNT == 12 && SPECIES_COUNT == 20, "this needs a new GENERATION");

static const char *species_key(int row) { return SPECIES[row].key; }
static const char *structure_key(int row) { return STRUCTURES[row].key; }
static const char *challenge_key(int kind) { return kind == CHALLENGE_NONE ? "none" : CHALLENGE_KEYS[kind]; }

const KeyTable SPECIES_KEYS = {species_key, SPECIES_COUNT};
const KeyTable STRUCTURE_KEYS = {structure_key, STRUCTURE_COUNT};
const KeyTable CHALLENGE_KIND_KEYS = {challenge_key, CHALLENGE_KIND_COUNT};
