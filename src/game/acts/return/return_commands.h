// The Return's gestures. Each checks for itself whether the finale allows it.
#pragma once

#include "game/commands/command.h"

extern const Command RETURN_COMMANDS[];
