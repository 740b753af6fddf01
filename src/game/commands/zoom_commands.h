// Commands that move through the tree of universes, or change its shape.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"

CommandHandler command_dive, command_rise, command_visit, command_release, command_enclose;

// What `rise` does, and why it may not.
void zoom_rise(Game *game, int depth);
extern const char ZOOM_AT_THE_TOP[];

// Why the `enclose` command cannot run now. The HUD asks this too.
[[nodiscard]] Refusal zoom_check_enclose(const Game *game);

// Takes the id of a cell or microbe from the message's `cell`.
[[nodiscard]] u64 zoom_take_cell(Message *message);
// The place whose key the message's `universe` gives. If none is stored, the message is refused.
[[nodiscard]] Place *zoom_take_stored(Message *message, const Cosmos *cosmos);
