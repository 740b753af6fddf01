// The command with which tests make the budget small enough to reach.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"

CommandHandler command_budget;
