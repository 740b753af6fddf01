#include "game/goals.h"
#include "world/sandbox.h"

static Universe *make(u64 key) { return sandbox_new(key, 1); }

const Act FREE_ACT = {.key = "free", .name = "The Free", .place = "the Free", .motto = "", .make = make};
