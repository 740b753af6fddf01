// After the story: the drop that it began in, again and again, with everything that has been learnt.
#include "game/progress/goals.h"

constexpr int CELL_LIMIT = 4000;
constexpr float CURRENT_LENGTH = 1600;

static Universe *make(u64 key) {
    Universe *drop = ACTS[ACT_DROP]->make(key);
    drop->factory.base_length = CURRENT_LENGTH;
    universe_set_limit(drop, CELL_LIMIT);
    return drop;
}

const Act FREE_ACT = {
    .key = "free",
    .name = "Free play",
    .place = "the outermost drop",
    .motto = "Feed it, build, and enclose again. There is no last scale.",
    .make = make,
};
