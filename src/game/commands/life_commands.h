// What the player can do with wild organisms.
#pragma once

#include "game/commands/command.h"
#include "game/state.h"

CommandHandler command_copy, command_spawn;

// The wild organism that the message's `cell` belongs to; else nullptr, and the message is refused.
[[nodiscard]] const Organism *life_take_organism(const Game *game, Message *message);

[[nodiscard]] Refusal life_check_release(const Game *game, const Plan *plan, Vec2 place);
[[nodiscard]] Refusal life_release(Game *game, const Plan *plan, Vec2 place);
