#include "world/habitats/habitats.h"

#include "world/habitats/aquarium/aquarium.h"
#include "world/habitats/benchmarks/benchmarks.h"
#include "world/habitats/body/body.h"
#include "world/habitats/challenges/challenge.h"
#include "world/habitats/culture/culture.h"
#include "world/habitats/pond/pond.h"
#include "world/habitats/sandbox/sandbox.h"
#include "world/habitats/wild/wild.h"

const Habitat *const HABITATS[HABITAT_COUNT] = {
    [HABITAT_SANDBOX] = &SANDBOX_HABITAT,   [HABITAT_WILD] = &WILD_HABITAT,
    [HABITAT_HERD] = &HERD_HABITAT,         [HABITAT_UNJAM] = &UNJAM_HABITAT,
    [HABITAT_SORT] = &SORT_HABITAT,         [HABITAT_SWIMMERS] = &SWIMMERS_HABITAT,
    [HABITAT_BLOOM] = &BLOOM_HABITAT,       [HABITAT_DROP] = &DROP_HABITAT,
    [HABITAT_DISH] = &DISH_HABITAT,         [HABITAT_POND] = &POND_HABITAT,
    [HABITAT_BODY] = &BODY_HABITAT,         [HABITAT_SHOAL] = &SHOAL_HABITAT,
    [HABITAT_AQUARIUM] = &AQUARIUM_HABITAT,
};

static const char *key_of(int kind) { return HABITATS[kind]->key; }

const KeyTable HABITAT_KEYS = {key_of, HABITAT_COUNT};
