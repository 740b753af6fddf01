// The book and the tank's trial, as JSON. Each writes its fields into the open object.
#pragma once

#include "game/state.h"

void designs_describe(const Game *game, Json *json);

// Each cell of a plan, as the organ that it has become.
void designs_describe_anatomy(const Plan *plan, Json *json);
