#include "input/camera/crossing.h"

#include "game/commands/commands.h"
#include "input/card.h"
#include "view/camera/navigation.h"

bool crossing_dive(View *view, Game *game, Door door) {
    card_settle(view, game);
    Message *dive = command_new("dive");
    message_add_number(dive, "cell", (double)door.id);
    Refusal refusal = command_apply(game, dive);
    if (refusal) {
        events_announce(&game->events, EVENT_REFUSE, "No deeper", refusal);
        return false;
    }
    navigation_enter(view, game, door.disc);
    return true;
}

void crossing_rise(View *view, Game *game) {
    card_settle(view, game);
    u64 cell = game->cosmos.here->cell;
    float extent = game->cosmos.here->extent;
    if (!command_apply(game, command_new("rise"))) navigation_leave(view, game, cell, extent);
}

bool crossing_follow(View *view, Game *game) {
    Cosmos *cosmos = &game->cosmos;
    const Place *here = cosmos->here;
    Bearings was = view->navigation.bearings;
    if (here->inner_founder && here->inner_founder->recipe.key == was.key) {
        view->navigation.unsealed = cosmos->scale > was.scale ? 1 : 0;
        return navigation_leave(view, game, FOUNDER_CELL, here->inner_founder->extent);
    }
    if (was.depth > 0 && here->recipe.key == was.parent_key)
        return navigation_leave(view, game, was.cell, was.extent);
    if (!here->parent || here->parent->recipe.key != was.key) return false;
    const Universe *around = cosmos_left_visit(cosmos, was.key).universe;
    if (!around) around = cosmos_contents(cosmos, here->parent).universe;
    Door door = door_find(around, here->cell, navigation_moment(view, game, here->parent));
    if (door.id) navigation_enter(view, game, door.disc);
    return door.id;
}
