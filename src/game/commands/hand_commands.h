// Commands that watch, stir and feed the open universe.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"

CommandHandler command_look, command_stir, command_feed, command_count;

// How far the hand reaches. It widens as the view does, so that it stays a useful size on screen.
[[nodiscard]] float hand_reach(const Game *game);

// Why no food can be dropped anywhere in the open universe.
[[nodiscard]] Refusal hand_check_feed(const Game *game);
