#include "view/hud/building.h"

#include "view/presenters.h"

bool building_is_open(const Game *game) {
    bool learnt = game->mode != MODE_STORY || story_has_reached(game, "tap");
    return learnt && !presenters_take_over(game) && game_universe(game)->rules->takes_building;
}
