// Commands that move through the tree of universes, or change its shape.
#pragma once

#include "game/commands/commands.h"

CommandHandler command_dive, command_rise, command_visit, command_release, command_enclose;

// Why the `enclose` command cannot run now. The HUD asks this too.
[[nodiscard]] Refusal zoom_check_enclose(const Game *game);

// Takes the id of a cell or microbe from the message's `cell`.
[[nodiscard]] u64 zoom_take_cell(Message *message);
