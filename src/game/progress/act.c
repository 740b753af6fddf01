#include "game/progress/act.h"

#include "base/text.h"

static const char *key_of(int act) { return ACTS[act]->key; }

const KeyTable ACT_KEYS = {key_of, ACT_COUNT};

int act_count_scales(void) {
    int scales = 0;
    while (scales < ACT_LAST && ACTS[scales]->make) scales++;
    return scales;
}

int act_find_goal(const Act *act, const char *key) {
    int row = 0;
    while (row < act->goal_count && !text_equals(act->goals[row].key, key)) row++;
    return row;
}
