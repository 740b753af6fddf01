// The Return's two gestures.
#pragma once

#include "game/commands/command.h"

extern const Command RETURN_COMMANDS[];
