#include "world/habitat.h"

#include "world/sandbox.h"

const Habitat *const HABITATS[HABITAT_COUNT] = {
    [HABITAT_SANDBOX] = &SANDBOX_HABITAT,
};
