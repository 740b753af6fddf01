// The part of navigation.h that crosses membranes: by the camera's own commands, or after another's.
#include "game/commands/commands.h"
#include "view/view.h"

constexpr double FIRST_UNIT_METRES = 5e-6; // so a first-scale cell is 10 µm across
constexpr double USUAL_LEVEL_LOG10 = 1.9;  // how much smaller a generated universe's units tend to be
constexpr double FARTHEST_CATCH_UP = 16;   // along a flight; any farther is a jump

// Exact for a founder. Below one it is an estimate, as the universes between are not at hand.
static double estimate_unit_log10(const Cosmos *cosmos) {
    int levels = cosmos->here->levels;
    double unit = log10(FIRST_UNIT_METRES) - levels * USUAL_LEVEL_LOG10;
    for (int scale = 0; scale < cosmos->scale - (cosmos->depth - levels); scale++) {
        unit += log10(membrane_of(cosmos->founders[scale]->extent).radius);
    }
    return unit;
}

static void take_bearings(View *view, const Game *game) {
    const Cosmos *cosmos = &game->cosmos;
    const Place *here = cosmos->here;
    Navigation *navigation = &view->navigation;
    navigation->bearings = (Bearings){.key = here->recipe.key,
                                      .parent_key = here->parent ? here->parent->recipe.key : 0,
                                      .cell = here->cell,
                                      .depth = cosmos->depth,
                                      .scale = cosmos->scale,
                                      .extent = here->extent,
                                      .ticks_at_opening = cosmos->open->ticks};
    navigation->sway = here->stored ? 0 : 1;
    navigation->lock = (Lock){};
    navigation->suggestion = (Shot){};
    if (place_is_founder(here)) navigation->unit_log10 = estimate_unit_log10(cosmos);
    tools_cancel(view);
}

void navigation_arrive(View *view, const Game *game) {
    view->navigation.unit_log10 = estimate_unit_log10(&game->cosmos);
    take_bearings(view, game);
}

// The open universe is now the one inside `door`.
static void rebase_inward(View *view, const Game *game, Shot door) {
    Navigation *navigation = &view->navigation;
    float extent = game->cosmos.here->extent;
    camera_show(&view->camera, shot_enter(camera_shot(&view->camera), door, extent));
    navigation->last_shot = shot_enter(navigation->last_shot, door, extent);
    navigation->unit_log10 += log10(door.radius / membrane_of(extent).radius);
    navigation->unsealed = 0;
    take_bearings(view, game);
}

// The open universe is now the one around `cell`, whose inside had that extent. False if the cell has gone.
static bool rebase_outward(View *view, const Game *game, u64 cell, float extent) {
    Navigation *navigation = &view->navigation;
    double unit_log10 = navigation->unit_log10;
    take_bearings(view, game);
    Door door = navigation_door(view, game, cell);
    if (!door.id) return false;
    camera_show(&view->camera, shot_leave(camera_shot(&view->camera), door.disc, extent));
    navigation->last_shot = shot_leave(navigation->last_shot, door.disc, extent);
    if (!place_is_founder(game->cosmos.here)) {
        navigation->unit_log10 = unit_log10 - log10(door.disc.radius / membrane_of(extent).radius);
    }
    navigation_lock(view, door);
    return true;
}

bool navigation_dive(View *view, Game *game, Door door) {
    Message *dive = command_new("dive");
    message_add_number(dive, "cell", (double)door.id);
    Refusal refusal = command_apply(game, dive);
    if (refusal) {
        events_announce(&game->events, EVENT_REFUSE, "No deeper", refusal);
        return false;
    }
    rebase_inward(view, game, door.disc);
    return true;
}

void navigation_rise(View *view, Game *game) {
    u64 cell = game->cosmos.here->cell;
    float extent = game->cosmos.here->extent;
    if (!command_apply(game, command_new("rise"))) rebase_outward(view, game, cell, extent);
}

bool navigation_is_behind(const View *view, const Game *game) {
    const Bearings *bearings = &view->navigation.bearings;
    const Cosmos *cosmos = &game->cosmos;
    return bearings->key != cosmos->here->recipe.key || bearings->depth != cosmos->depth ||
           bearings->scale != cosmos->scale;
}

// Rebases across the one membrane that a command crossed. False if there was more to it than that.
static bool follow_one_step(View *view, Game *game) {
    Cosmos *cosmos = &game->cosmos;
    const Place *here = cosmos->here;
    Bearings was = view->navigation.bearings;
    if (here->inner_founder && here->inner_founder->recipe.key == was.key) {
        view->navigation.unsealed = cosmos->scale > was.scale ? 1 : 0;
        return rebase_outward(view, game, FOUNDER_CELL, here->inner_founder->extent);
    }
    if (was.depth > 0 && here->recipe.key == was.parent_key)
        return rebase_outward(view, game, was.cell, was.extent);
    if (!here->parent || here->parent->recipe.key != was.key) return false;
    const Universe *around = cosmos_contents(cosmos, here->parent).universe;
    Door door = door_find(around, here->cell, navigation_moment(view, game, here->parent));
    if (door.id) rebase_inward(view, game, door.disc);
    return door.id;
}

void navigation_follow(View *view, Game *game) {
    if (!navigation_is_behind(view, game)) return;
    Navigation *navigation = &view->navigation;
    bool followed = follow_one_step(view, game);
    Shot home = navigation_home(game);
    if (followed && fabs(log(camera_shot(&view->camera).radius / home.radius)) < FARTHEST_CATCH_UP) {
        flight_start(
            view, game,
            (Flight){.depth = game->cosmos.depth, .beside = navigation->lock.door.id, .binding = true});
        return;
    }
    navigation_arrive(view, game);
    navigation_place(view, home);
    navigation->flight = (Flight){};
    navigation->unsealed = 0;
    navigation->veil = 1;
}
