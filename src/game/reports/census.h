// Who lives in the open universe. Each writes its fields into the open object.
#pragma once

#include "base/json.h"
#include "game/state.h"

void census_describe(const Game *game, Json *json);         // the answer to `life`
void census_describe_descent(const Game *game, Json *json); // and to `descent`
