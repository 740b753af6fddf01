#include "game/goals.h"
#include "world/sandbox.h"

static Universe *make(u64 key) { return sandbox_new(key, 1); }

const Act BODY_ACT = {.key = "body", .name = "The Body", .place = "the Body", .motto = "", .make = make};
