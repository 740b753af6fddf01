// The table of acts that change input.
#pragma once

#include "input/act_input.h"

// That of the act being played, which may be all zero.
[[nodiscard]] const ActInput *act_input_of(const Game *game);
