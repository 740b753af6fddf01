#include "game/goals.h"
#include "world/sandbox.h"

static Universe *make(u64 key) { return sandbox_new(key, 1); }

const Act POND_ACT = {.key = "pond", .name = "The Pond", .place = "the Pond", .motto = "", .make = make};
