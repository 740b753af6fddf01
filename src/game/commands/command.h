// What a command is. commands.h runs them.
#pragma once

#include "base/message.h"

typedef struct Game Game;

// The reach of a place in a message. A handler refuses one that is merely too far out in its own words.
constexpr float ANY_DISTANCE = 1e12f;

// Takes its fields from the message and checks everything before it changes anything. One that needs
// another calls its handler: through command_apply, the journal would note both. One that changes the open
// universe calls cosmos_touch first.
typedef Refusal CommandHandler(Game *game, Message *message);

typedef struct {
    const char *type;
    CommandHandler *apply;
} Command;
