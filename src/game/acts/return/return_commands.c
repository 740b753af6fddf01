#include "game/acts/return/return_commands.h"

#include "game/acts/return/finale.h"
#include "game/acts/return/swim.h"

static Refusal command_lead(Game *game, Message *message) {
    Vec2 place = message_vec2(message, "x", "y", ANY_DISTANCE);
    if (message->refusal) return message->refusal;
    if (finale_is_swimming(game)) {
        swim_steer(&finale_of(game)->swim, place);
        return REFUSAL_NONE;
    }
    Refusal refusal = finale_is_playing(game) ? ACTS[ACT_RETURN]->while_scripted : heartbeat_check_lead(game);
    if (!refusal) heartbeat_lead(game, place);
    return refusal;
}

static Refusal command_touch(Game *game, Message *) {
    Refusal refusal = finale_is_playing(game) ? ACTS[ACT_RETURN]->while_scripted : finale_check_touch(game);
    if (!refusal) finale_touch(game);
    return refusal;
}

static Refusal command_go_on(Game *game, Message *) {
    if (!finale_is_swimming(game)) return "The animal is not swimming.";
    finale_of(game)->swim.is_over = true;
    return REFUSAL_NONE;
}

const Command RETURN_COMMANDS[] = {
    {"lead", command_lead}, {"touch", command_touch}, {"goOn", command_go_on}, {}};
