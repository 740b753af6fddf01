// The Return's two gestures.
#pragma once

#include "game/commands/commands.h"

CommandHandler command_lead, command_touch;
