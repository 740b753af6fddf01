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

const Question *act_find_question(const char *type) {
    for (ActKind act = 0; act < ACT_COUNT; act++) {
        for (const Question *question = ACTS[act]->questions; question && question->type; question++) {
            if (text_equals(question->type, type)) return question;
        }
    }
    return nullptr;
}
