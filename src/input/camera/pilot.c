#include "input/camera/pilot.h"

#include "game/commands/commands.h"
#include "input/camera/crossing.h"
#include "input/camera/steering.h"
#include "view/camera/navigation.h"
#include "view/presenters.h"

constexpr float DEFERENCE_SECONDS = 4; // for which a suggestion gives way to the player
constexpr float SUGGESTION_SECONDS = 0.8f;
constexpr float HOLD_SECONDS = 0.7f; // for which a small cell is followed after the wheel stops
constexpr float CLOSE_UP_SIZE = 0.17f;
constexpr float SEALING_SECONDS = 2.8f;
constexpr double LOOK_MARGIN = 1.1;
constexpr double FARTHEST_CATCH_UP = 16; // along a flight; any farther is a jump

void pilot_reset(Pilot *pilot) {
    *pilot =
        (Pilot){.gestures = pilot->gestures, .idle_seconds = DEFERENCE_SECONDS, .watching = pilot->watching};
    gestures_settle(&pilot->gestures);
}

static void take_off(Pilot *pilot, View *view, const Game *game, Flight flight) {
    flight_start(&pilot->flight, view, game, flight);
    gestures_settle(&pilot->gestures);
    pilot->escort = (Escort){};
    pilot->companion = flight.stays ? flight.beside : 0;
    view->navigation.flying = true;
}

void pilot_follow(Pilot *pilot, View *view, Game *game) {
    if (!navigation_is_behind(view, game)) return;
    Navigation *navigation = &view->navigation;
    bool followed = crossing_follow(view, game);
    Shot home = navigation_home(game);
    if (followed && fabs(log(camera_shot(&view->camera).radius / home.radius)) < FARTHEST_CATCH_UP) {
        Flight flight = {.depth = game->cosmos.depth, .beside = navigation->lock.door.id, .binding = true};
        take_off(pilot, view, game, flight);
        return;
    }
    navigation_arrive(view, game);
    navigation_place(view, home);
    pilot->flight = (Flight){};
    navigation->unsealed = 0;
    navigation->veil = 1;
}

void pilot_fly(Pilot *pilot, View *view, Game *game, Flight flight) {
    pilot_follow(pilot, view, game); // it sets out from the open universe, which may just have changed
    take_off(pilot, view, game, flight);
}

void pilot_escort(Pilot *pilot, View *view, const Game *game, const Organism *organism) {
    pilot->escort = organism ? escort_begin(game_universe(game), organism) : (Escort){};
    if (pilot->flight.binding) return;
    pilot->flight = (Flight){};
    view->navigation.lock = (Lock){};
}

static bool is_watching_a_cell(const Pilot *pilot, const View *view) {
    Door door = view->navigation.lock.door;
    return door.id &&
           (door.id == pilot->companion || door_size(door.disc, camera_shot(&view->camera)) > CLOSE_UP_SIZE);
}

// The larger the cell is on screen, the more of its motion the camera shares.
static void track(const Pilot *pilot, View *view, const Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    Lock *lock = &navigation->lock;
    if (!lock->door.id) return;
    Door now = navigation_door(view, game, lock->door.id);
    Shot shot = camera_shot(&view->camera);
    float size = door_size(now.disc, shot);
    bool wanted =
        pilot->flight.active || pilot->idle_seconds < HOLD_SECONDS || is_watching_a_cell(pilot, view);
    lock->grip = clamp(lock->grip + (wanted ? 6 : -1.5f) * seconds, 0, 1);
    if (!now.id || lock->grip == 0 || (view->tool.pressed && !pilot->flight.active)) {
        *lock = (Lock){};
        return;
    }
    double share = (double)(lock->grip * smoothstep(0.008f, 0.035f, size));
    view->camera.x += (now.disc.x - lock->door.disc.x) * share;
    view->camera.y += (now.disc.y - lock->door.disc.y) * share;
    lock->door = now;
}

static void obey_player(Pilot *pilot, View *view, Game *game, float seconds) {
    Motion motion = gestures_take(&pilot->gestures, &view->camera, !view->reduced_motion, seconds);
    pilot->idle_seconds += seconds;
    if (pilot->flight.binding || (motion.zoom == 0 && vec2_length2(motion.pan_px) == 0)) return;
    pilot->idle_seconds = 0;
    pilot->companion = 0;
    if (motion.zoom == 0) pilot->escort = (Escort){};
    pilot->flight = (Flight){};
    steering_apply(&pilot->gestures, view, game, motion);
}

static void ease_to_suggestion(Pilot *pilot, View *view, const Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    Shot shot = camera_shot(&view->camera);
    if (pilot->idle_seconds < DEFERENCE_SECONDS ||
        (is_watching_a_cell(pilot, view) && !pilot->flight.active)) {
        navigation->suggestion = (Shot){};
    }
    bool free = !pilot->flight.active && !view->tool.pressed && pilot->gestures.down_count == 0;
    if (navigation->suggestion.radius == 0 || !free) {
        pilot->easing = 0;
        return;
    }
    pilot->easing = min_float(pilot->easing + seconds / SUGGESTION_SECONDS, 1);
    Shot goal = navigation_confine(game, navigation->suggestion);
    double distance = shot_distance(shot, goal);
    double share = 1 - exp((double)(-pilot->easing * seconds / SUGGESTION_SECONDS));
    camera_show(&view->camera, shot_toward(shot, goal, distance * share));
    if (distance < 0.003) navigation->suggestion = (Shot){};
}

static void send_look(const Camera *camera, Game *game) {
    double radius = LOOK_MARGIN * (double)(vec2_length(camera->size_px) / (2 * camera->px_per_unit));
    Message *look = command_new("look");
    message_add_number(look, "x", camera->x);
    message_add_number(look, "y", camera->y);
    message_add_number(look, "radius", radius);
    (void)command_apply(game, look); // one that is out of range, in mid-flight, leaves the last in force
}

void pilot_advance(Pilot *pilot, View *view, Game *game, float seconds) {
    Navigation *navigation = &view->navigation;
    pilot_follow(pilot, view, game);
    if (game->cosmos.here->stored || game->cosmos.is_visiting)
        navigation->sway = max_float(navigation->sway - 1.5f * seconds, 0);
    navigation->unsealed = max_float(navigation->unsealed - seconds / SEALING_SECONDS, 0);
    if (presenters_direct(view, game, seconds)) {
        (void)gestures_take(&pilot->gestures, &view->camera, false, seconds);
        pilot->flight = (Flight){};
    } else {
        track(pilot, view, game, seconds);
        obey_player(pilot, view, game, seconds);
        flight_advance(&pilot->flight, view, game, seconds);
        ease_to_suggestion(pilot, view, game, seconds);
        if (!pilot->flight.active && !view->tool.pressed) escort_advance(&pilot->escort, view, game, seconds);
    }
    navigation->flying = pilot->flight.active;
    navigation_measure(view, game, seconds);
    if (pilot->watching) send_look(&view->camera, game);
}

bool pilot_is_moving(const Pilot *pilot, const View *view) {
    return pilot->flight.active || view->navigation.veil > 0 || view->navigation.unsealed > 0 ||
           pilot->easing > 0 || pilot->idle_seconds == 0 || escort_is_framing(&pilot->escort);
}
