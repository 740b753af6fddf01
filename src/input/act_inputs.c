#include "input/act_inputs.h"

#include "input/return/lead.h"

static const ActInput *const INPUTS[ACT_COUNT] = {[ACT_RETURN] = &RETURN_INPUT};

const ActInput *act_input_of(const Game *game) {
    static const ActInput PLAIN = {};
    return game->mode == MODE_STORY && INPUTS[game->story.act] ? INPUTS[game->story.act] : &PLAIN;
}
