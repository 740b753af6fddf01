// Commands about the things that the player finds: naming them, and entering them in the field guide.
#pragma once

#include "game/commands.h"

CommandHandler command_name, command_discover;

// Reads a specimen's id from a field, and finds it in the open universe; else the message is refused.
[[nodiscard]] Specimen message_specimen(Message *message, const char *key, const Game *game);
