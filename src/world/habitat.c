#include "world/habitat.h"

#include "world/benchmarks.h"
#include "world/body/body.h"
#include "world/challenge.h"
#include "world/culture.h"
#include "world/pond.h"
#include "world/sandbox.h"
#include "world/wild.h"

const Habitat *const HABITATS[HABITAT_COUNT] = {
    [HABITAT_SANDBOX] = &SANDBOX_HABITAT, [HABITAT_WILD] = &WILD_HABITAT,
    [HABITAT_HERD] = &HERD_HABITAT,       [HABITAT_UNJAM] = &UNJAM_HABITAT,
    [HABITAT_SORT] = &SORT_HABITAT,       [HABITAT_SWIMMERS] = &SWIMMERS_HABITAT,
    [HABITAT_BLOOM] = &BLOOM_HABITAT,     [HABITAT_DROP] = &CULTURE_HABITAT,
    [HABITAT_DISH] = &CULTURE_HABITAT,    [HABITAT_POND] = &POND_HABITAT,
    [HABITAT_BODY] = &BODY_HABITAT,
};
