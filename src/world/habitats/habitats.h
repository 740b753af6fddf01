// Every habitat, by its kind. Only what reads a save needs this: a universe points at its own rules.
#pragma once

#include "world/core/habitat.h"

extern const Habitat *const HABITATS[HABITAT_COUNT];
extern const KeyTable HABITAT_KEYS;
