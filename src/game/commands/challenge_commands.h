// Commands for the open challenge, and for the genes that challenges award.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"

CommandHandler command_reset, command_skip, command_choose_gene, command_gene;
