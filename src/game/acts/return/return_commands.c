#include "game/acts/return/return_commands.h"

#include "game/acts/return/finale.h"

constexpr float ANY_DISTANCE = 1e12f;

static Refusal command_lead(Game *game, Message *message) {
    Vec2 place = message_vec2(message, "x", "y", ANY_DISTANCE);
    Refusal refusal = message->refusal ? message->refusal : heartbeat_check_lead(game);
    if (!refusal) heartbeat_lead(game, place);
    return refusal;
}

static Refusal command_touch(Game *game, Message *) {
    Refusal refusal = finale_check_touch(game);
    if (!refusal) finale_touch(game);
    return refusal;
}

const Command RETURN_COMMANDS[] = {{"lead", command_lead}, {"touch", command_touch}, {}};
