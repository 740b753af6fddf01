#include "game/goals.h"
#include "world/sandbox.h"

static Universe *make(u64 key) { return sandbox_new(key, 1); }

const Act RETURN_ACT = {
    .key = "return", .name = "The Return", .place = "the Return", .motto = "", .make = make};
