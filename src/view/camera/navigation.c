#include "view/camera/navigation.h"

constexpr double LEAST_WIDEST_RADIUS = 900;
constexpr float AFTERIMAGE_SECONDS = 0.6f;
constexpr double FIRST_UNIT_METRES = 5e-6; // so a first-scale cell is 10 µm across
constexpr double UNIT_GROWTH = 3.2;        // with each enclosure, so that the animal is a hand or two long
constexpr double USUAL_LEVEL_LOG10 = 1.9;  // how much smaller a generated universe's units tend to be

Shot navigation_home(const Game *game) {
    if (game->cosmos.depth > 0) return (Shot){.radius = (double)(HOME_MARGIN * game->cosmos.here->extent)};
    return (Shot){.radius = (double)(1.1f * universe_extent(game_universe(game)) + 4)};
}

double navigation_widest(const Game *game) {
    if (game->cosmos.depth == 0) return fmax(2 * navigation_home(game).radius, LEAST_WIDEST_RADIUS);
    return membrane_of(game->cosmos.here->extent).radius / (double)(2 * RISE_SIZE);
}

Shot navigation_confine(const Game *game, Shot shot) {
    bool inner = game->cosmos.depth > 0;
    double widest = inner ? navigation_home(game).radius : navigation_widest(game);
    double reach = inner ? (double)game->cosmos.here->extent : CAMERA_REACH;
    double shrink = reach / fmax(reach, hypot(shot.x, shot.y));
    return (Shot){shot.x * shrink, shot.y * shrink, fmin(fmax(shot.radius, CLOSEST_RADIUS), widest)};
}

const Afterimage *navigation_afterimage(const View *view, const Game *game, const Place *place) {
    for (int i = 0; i < COUNT_OF(view->navigation.afterimages); i++) {
        const Afterimage *image = &view->navigation.afterimages[i];
        if (image->presence > 0 && image->key == place->recipe.key &&
            cosmos_left_visit(&game->cosmos, image->key).universe)
            return image;
    }
    return nullptr;
}

Moment navigation_moment(const View *view, const Game *game, const Place *place) {
    const Navigation *navigation = &view->navigation;
    Moment moment = {.share = 1, .sway = place->stored ? 0 : 1, .seconds = view->scene.seconds};
    const Afterimage *image = navigation_afterimage(view, game, place);
    if (image && !image->is_fading) moment.sway = image->sway;
    if (place->recipe.key == navigation->bearings.key) moment.sway = navigation->sway;
    if (place != game->cosmos.here) return moment;
    // Until it has stepped, it stays exactly as it was glimpsed.
    if (game_universe(game)->ticks != navigation->bearings.ticks_at_opening && !story_holds_still(game))
        moment.share = view->share;
    return moment;
}

Door navigation_door(const View *view, const Game *game, u64 id) {
    return door_find(game_universe(game), id, navigation_moment(view, game, game->cosmos.here));
}

void navigation_lock(View *view, Door door) { view->navigation.lock = (Lock){.door = door, .grip = 1}; }

void navigation_place(View *view, Shot shot) {
    camera_show(&view->camera, shot);
    view->navigation.last_shot = camera_shot(&view->camera);
}

// A colony packs small as it is enclosed: the outermost universe is measured by its scale, and all within it
// by how it nests there. Exact for a founder. Below one it is an estimate, as the universes between are not
// at hand.
static double estimate_unit_log10(const Cosmos *cosmos) {
    int levels = cosmos->here->levels;
    double unit = log10(FIRST_UNIT_METRES) + cosmos->scale * log10(UNIT_GROWTH) - levels * USUAL_LEVEL_LOG10;
    for (int scale = cosmos->scale - (cosmos->depth - levels); scale < cosmos->scale; scale++) {
        unit -= log10(membrane_of(cosmos->founders[scale]->extent).radius);
    }
    return unit;
}

static void leave_afterimage(Navigation *navigation, const Cosmos *cosmos) {
    const Place *here = cosmos->here;
    Afterimage *images = navigation->afterimages;
    u64 left = navigation->bearings.key;
    if (left != here->recipe.key && cosmos_left_visit(cosmos, left).universe) {
        bool has_dived = here->parent && here->parent->recipe.key == left;
        if (images[0].key != left) images[1] = images[0];
        images[0] = (Afterimage){left, has_dived ? here->cell : 0, navigation->sway, 1, !has_dived};
    }
    for (int i = 0; i < COUNT_OF(navigation->afterimages); i++)
        images[i].is_fading |= images[i].key == here->recipe.key;
}

static void take_bearings(View *view, const Game *game) {
    const Cosmos *cosmos = &game->cosmos;
    const Place *here = cosmos->here;
    Navigation *navigation = &view->navigation;
    leave_afterimage(navigation, cosmos);
    navigation->bearings = (Bearings){.key = here->recipe.key,
                                      .parent_key = here->parent ? here->parent->recipe.key : 0,
                                      .cell = here->cell,
                                      .depth = cosmos->depth,
                                      .scale = cosmos->scale,
                                      .extent = here->extent,
                                      .ticks_at_opening = cosmos->open->ticks};
    navigation->sway = here->stored || cosmos->is_visiting ? 0 : 1;
    navigation->lock = (Lock){};
    navigation->suggestion = (Shot){};
    if (place_is_founder(here)) navigation->unit_log10 = estimate_unit_log10(cosmos);
    navigation->crossed = true;
}

void navigation_arrive(View *view, const Game *game) {
    view->navigation.unit_log10 = estimate_unit_log10(&game->cosmos);
    take_bearings(view, game);
}

void navigation_enter(View *view, const Game *game, Shot door) {
    Navigation *navigation = &view->navigation;
    float extent = game->cosmos.here->extent;
    camera_show(&view->camera, shot_enter(camera_shot(&view->camera), door, extent));
    navigation->last_shot = shot_enter(navigation->last_shot, door, extent);
    navigation->unit_log10 += log10(door.radius / membrane_of(extent).radius);
    navigation->unsealed = 0;
    take_bearings(view, game);
}

bool navigation_leave(View *view, const Game *game, u64 cell, float extent) {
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

bool navigation_is_behind(const View *view, const Game *game) {
    const Bearings *bearings = &view->navigation.bearings;
    const Cosmos *cosmos = &game->cosmos;
    return bearings->key != cosmos->here->recipe.key || bearings->depth != cosmos->depth ||
           bearings->scale != cosmos->scale;
}

void navigation_reset(View *view, const Game *game) {
    view->navigation = (Navigation){};
    navigation_arrive(view, game);
    navigation_place(view, navigation_home(game));
}

void navigation_measure(View *view, const Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    navigation->bearings.extent = game->cosmos.here->extent;
    for (int i = 0; i < COUNT_OF(navigation->afterimages); i++) {
        Afterimage *image = &navigation->afterimages[i];
        if (image->is_fading) image->presence = max_float(image->presence - seconds / AFTERIMAGE_SECONDS, 0);
    }
    Shot shot = camera_shot(&view->camera);
    Shot last = navigation->last_shot;
    navigation->last_shot = shot;
    double zoom = log(last.radius / shot.radius);
    if (seconds > 0) {
        float speed = lerp((float)zoom / seconds, navigation->zoom_speed, expf(-seconds / 0.05f));
        navigation->zoom_speed = fabsf(speed) < 1e-3f ? 0 : speed;
    }
    if (view->reduced_motion) return;
    double heights_per_unit = (double)(view->camera.px_per_unit / view->camera.size_px.y);
    view->scene.backdrop.pan_x += (shot.x - last.x) * heights_per_unit;
    view->scene.backdrop.pan_y += (shot.y - last.y) * heights_per_unit;
    view->scene.backdrop.zoom += zoom;
}
