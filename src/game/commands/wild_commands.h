// Commands about the things that the player finds: naming them, and entering them in the field guide.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"

CommandHandler command_name, command_discover;
