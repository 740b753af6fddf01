// The camera's frame: what moves it, and what follows from the move.
#include "view/camera/navigation.h"

#include "game/commands/commands.h"
#include "view/steering.h"
#include "view/view.h"

constexpr double LEAST_WIDEST_RADIUS = 900;
constexpr float DEFERENCE_SECONDS = 4; // for which a suggestion gives way to the player
constexpr float SUGGESTION_SECONDS = 0.8f;
constexpr float HOLD_SECONDS = 0.7f; // for which a small cell is followed after the wheel stops
constexpr float CLOSE_UP_SIZE = 0.17f;
constexpr float SEALING_SECONDS = 2.8f;
constexpr double LOOK_MARGIN = 1.1;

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

Moment navigation_moment(const View *view, const Game *game, const Place *place) {
    const Navigation *navigation = &view->navigation;
    Moment moment = {.share = 1, .sway = place->stored ? 0 : 1, .seconds = view->scene.seconds};
    if (place != game->cosmos.here) return moment;
    moment.sway = navigation->sway;
    // Until it has stepped, it stays exactly as it was glimpsed.
    if (game_universe(game)->ticks != navigation->bearings.ticks_at_opening && !finale_holds_still(game))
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

void navigation_reset(View *view, const Game *game) {
    view->navigation = (Navigation){.idle_seconds = DEFERENCE_SECONDS};
    gestures_settle(&view->gestures);
    navigation_arrive(view, game);
    navigation_place(view, navigation_home(game));
}

// The larger the cell is on screen, the more of its motion the camera shares.
static void track(View *view, const Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    Lock *lock = &navigation->lock;
    if (!lock->door.id) return;
    Door now = navigation_door(view, game, lock->door.id);
    Shot shot = camera_shot(&view->camera);
    float size = door_size(now.disc, shot);
    bool wanted =
        navigation->flight.active || navigation->idle_seconds < HOLD_SECONDS || size > CLOSE_UP_SIZE;
    lock->grip = clamp(lock->grip + (wanted ? 6 : -1.5f) * seconds, 0, 1);
    if (!now.id || lock->grip == 0 || (view->tools.pressed && !navigation->flight.active)) {
        *lock = (Lock){};
        return;
    }
    double share = (double)(lock->grip * smoothstep(0.008f, 0.035f, size));
    view->camera.x += (now.disc.x - lock->door.disc.x) * share;
    view->camera.y += (now.disc.y - lock->door.disc.y) * share;
    lock->door = now;
}

static void obey_player(View *view, Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    Motion motion = gestures_take(view, seconds);
    navigation->idle_seconds += seconds;
    if (navigation->flight.binding || (motion.zoom == 0 && vec2_length2(motion.pan_px) == 0)) return;
    navigation->idle_seconds = 0;
    navigation->flight = (Flight){};
    steering_apply(view, game, motion);
}

static void ease_to_suggestion(View *view, const Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    Shot shot = camera_shot(&view->camera);
    bool watching_a_cell =
        navigation->lock.door.id && door_size(navigation->lock.door.disc, shot) > CLOSE_UP_SIZE;
    if (navigation->idle_seconds < DEFERENCE_SECONDS || (watching_a_cell && !navigation->flight.active)) {
        navigation->suggestion = (Shot){};
    }
    bool free = !navigation->flight.active && !view->tools.pressed && view->gestures.down_count == 0;
    if (navigation->suggestion.radius == 0 || !free) {
        navigation->easing = 0;
        return;
    }
    navigation->easing = min_float(navigation->easing + seconds / SUGGESTION_SECONDS, 1);
    Shot goal = navigation_confine(game, navigation->suggestion);
    double distance = shot_distance(shot, goal);
    double share = 1 - exp((double)(-navigation->easing * seconds / SUGGESTION_SECONDS));
    camera_show(&view->camera, shot_toward(shot, goal, distance * share));
    if (distance < 0.003) navigation->suggestion = (Shot){};
}

// Sums this frame's motion for the water behind, and for the sound.
static void measure_motion(View *view, float seconds) {
    Navigation *navigation = &view->navigation;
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

static void send_look(const Camera *camera, Game *game) {
    double radius = LOOK_MARGIN * (double)(vec2_length(camera->size_px) / (2 * camera->px_per_unit));
    Message *look = command_new("look");
    message_add_number(look, "x", camera->x);
    message_add_number(look, "y", camera->y);
    message_add_number(look, "radius", radius);
    (void)command_apply(game, look); // one that is out of range, in mid-flight, leaves the last in force
}

void navigation_advance(View *view, Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    navigation_follow(view, game);
    if (game->cosmos.here->stored) navigation->sway = max_float(navigation->sway - 1.5f * seconds, 0);
    navigation->unsealed = max_float(navigation->unsealed - seconds / SEALING_SECONDS, 0);
    if (!finale_view_direct(view, game, seconds)) {
        track(view, game, seconds);
        obey_player(view, game, seconds);
        flight_advance(view, game, seconds);
        ease_to_suggestion(view, game, seconds);
    }
    measure_motion(view, seconds);
    navigation->bearings.extent = game->cosmos.here->extent;
    if (view->watching) send_look(&view->camera, game);
}
