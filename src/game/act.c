#include "game/act.h"

extern const Act DROP_ACT, DISH_ACT, POND_ACT, BODY_ACT, RETURN_ACT, FREE_ACT;

const Act *const ACTS[ACT_COUNT] = {
    [ACT_DROP] = &DROP_ACT, [ACT_DISH] = &DISH_ACT,     [ACT_POND] = &POND_ACT,
    [ACT_BODY] = &BODY_ACT, [ACT_RETURN] = &RETURN_ACT, [ACT_FREE] = &FREE_ACT,
};
