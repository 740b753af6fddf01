// The one way in which anyone changes a Game, between ticks: the pointer, the page's buttons, the harness
// and the bot all send these messages. docs/harness.md lists them.
#pragma once

#include "game/commands/command.h"
#include "game/game.h"

// Runs the command that the message's `type` names. A refusal changes nothing.
[[nodiscard]] Refusal command_apply(Game *game, Message *message);

// For senders in C: a shared message that holds just `type`, ready for more fields.
[[nodiscard]] Message *command_new(const char *type);
