#include "game/goals.h"

const Act RETURN_ACT = {.key = "return", .name = "The Return", .place = "the Return", .motto = ""};
