#include "game/commands/budget_commands.h"

Refusal command_budget(Game *game, Message *message) {
    Cost spent = budget_spent(&game->cosmos), cut = game->cosmos.budget_cut;
    for (int resource = 0; resource < COST_COUNT; resource++) {
        const char *key = RESOURCE_KEYS.key_of(resource);
        int most = (int)COST_MOST.of[resource];
        if (message_has(message, key))
            cut.of[resource] = most - message_int(message, key, min_int((int)spent.of[resource], most), most);
    }
    if (!message->refusal) game->cosmos.budget_cut = cut;
    return message->refusal;
}
