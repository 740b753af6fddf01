// The graph of the whole run.
#pragma once

#include "game/state.h"

// `samples`, and the `lineage` that the founders hand down.
void history_describe(const Game *game, Json *json);
