// Commands that plant organisms in the open universe, and give them orders.
#pragma once

#include "game/commands/command.h"
#include "game/state.h"

CommandHandler command_plant, command_order, command_sort;

// Why nothing can be built in the open universe.
[[nodiscard]] Refusal build_check_water(const Game *game);

// Why no further organism can have that job here just now.
[[nodiscard]] Refusal build_check_job(const Game *game, JobKind job);

// Why `plant` would refuse. The preview asks this too, so that what it shows is what will happen.
[[nodiscard]] Refusal build_check_plant(const Game *game, Page page, Vec2 place);
