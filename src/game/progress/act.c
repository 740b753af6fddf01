#include "game/progress/act.h"

#include "base/text.h"

extern const Act DROP_ACT, DISH_ACT, POND_ACT, BODY_ACT, RETURN_ACT, FREE_ACT;

const Act *const ACTS[ACT_COUNT] = {
    [ACT_DROP] = &DROP_ACT, [ACT_DISH] = &DISH_ACT,     [ACT_POND] = &POND_ACT,
    [ACT_BODY] = &BODY_ACT, [ACT_RETURN] = &RETURN_ACT, [ACT_FREE] = &FREE_ACT,
};

int act_find_goal(const Act *act, const char *key) {
    int row = 0;
    while (row < act->goal_count && !text_equals(act->goals[row].key, key)) row++;
    return row;
}
