#include "input/camera/steering.h"

#include "input/camera/crossing.h"
#include "view/camera/navigation.h"

constexpr float LONGEST_STEP = 0.05f;  // e-folds
constexpr float NOTICED_SIZE = 0.012f; // screens; a smaller cell is not yet a target
constexpr float COMMITTED_SIZE = 0.03f;
constexpr float LARGEST_SIZE = 8;
constexpr float SECOND_THOUGHTS_PX = 16; // of pointer travel, after which the target is chosen afresh
constexpr double NOTICE_REACH = 14;      // units from the pointer
constexpr float STRONGEST_PULL = 2.2f;   // e-folds of a miss made good for each e-fold of zoom
constexpr float DIVE_MARGIN = 0.25f;     // screens from the middle of the screen to the membrane
constexpr float RISE_MARGIN = 0.08f;
constexpr double ROAMING_SHARE = 0.72; // of the membrane's radius, within which panning stays
constexpr float CUSHION = 0.35f;       // e-folds over which zoom slows at its limits

static void pan(View *view, const Game *game, Vec2 px) {
    Camera *camera = &view->camera;
    double reach = CAMERA_REACH;
    if (game->cosmos.depth > 0) reach = ROAMING_SHARE * membrane_of(game->cosmos.here->extent).radius;
    reach = fmax(reach, hypot(camera->x, camera->y));
    camera_pan(camera, px);
    double shrink = reach / fmax(reach, hypot(camera->x, camera->y));
    camera->x *= shrink;
    camera->y *= shrink;
}

static void choose_target(View *view, const Game *game, Vec2 anchor_px) {
    Lock *lock = &view->navigation.lock;
    Shot shot = camera_shot(&view->camera);
    bool committed = lock->aimed && door_size(lock->door.disc, shot) > COMMITTED_SIZE;
    if (committed && vec2_within(anchor_px, lock->aimed_px, SECOND_THOUGHTS_PX)) return;

    Shot area = camera_disc_to_world(&view->camera, (Disc){.centre = anchor_px});
    area.radius = NOTICE_REACH;
    Door door = {};
    Moment moment = navigation_moment(view, game, game->cosmos.here);
    double least_radius = 2 * shot.radius * (double)NOTICED_SIZE;
    bool found = doors_near(game_universe(game), area, least_radius, moment, &door, 1) > 0;
    // What lies beyond the membrane cannot be seen from within it.
    double membrane =
        game->cosmos.depth > 0 ? membrane_of(game->cosmos.here->extent).radius : (double)INFINITY;
    bool visible = hypot(door.disc.x, door.disc.y) < membrane && hypot(area.x, area.y) < membrane;
    // A microbe is large on screen long before anyone means to dive, so it has to be pointed at.
    bool meant =
        !id_is_microbe(door.id) || hypot(door.disc.x - area.x, door.disc.y - area.y) < 1.4 * door.disc.radius;
    navigation_lock(view, found && visible && meant ? door : (Door){});
    lock->aimed = true;
    lock->aimed_px = anchor_px;
}

// Once the inside shows, any point of it may be what the player is aiming at, so the pull stops short.
static void pull_target(View *view, bool pinching, Vec2 anchor_px, float e_folds) {
    Door door = view->navigation.lock.door;
    if (!door.id || pinching) return; // two fingers hold the water exactly
    float size = door_size(door.disc, camera_shot(&view->camera));
    Disc disc = camera_disc_to_screen(&view->camera, door.disc);
    Vec2 miss = vec2_sub(anchor_px, disc.centre);
    float near_enough = disc.radius * lerp(0.15f, INSIDE_SHARE, smoothstep(0.2f, 0.5f, size));
    float excess = max_float(vec2_length(miss) - near_enough, 0);
    float pull = STRONGEST_PULL * smoothstep(0.035f, 0.14f, size);
    camera_pan(&view->camera, vec2_scale(vec2_unit(miss), excess * (1 - expf(-pull * e_folds))));
}

// As much of `e_folds` as fits into `room`, slowing toward the end of it.
static float cushion(Gestures *gestures, float e_folds, double room) {
    if (room < 0.005) gestures_settle(gestures);
    return e_folds * clamp((float)room / CUSHION, 0, 1);
}

// Each returns whether the zoom can go on.
static bool zoom_in(Gestures *gestures, View *view, Game *game, Vec2 anchor_px, float e_folds) {
    choose_target(view, game, anchor_px);
    Door door = view->navigation.lock.door;
    double closest = door.id ? door.disc.radius / (double)(2 * LARGEST_SIZE) : CLOSEST_RADIUS;
    e_folds = cushion(gestures, e_folds, log(camera_shot(&view->camera).radius / closest));
    camera_zoom(&view->camera, anchor_px, e_folds);
    pull_target(view, gestures->down_count > 1, anchor_px, e_folds);

    Shot shot = camera_shot(&view->camera);
    bool through =
        door.id && door_size(door.disc, shot) >= DIVE_SIZE && door_margin(door.disc, shot) >= DIVE_MARGIN;
    if (!through || crossing_dive(view, game, door)) return e_folds > 0;
    camera_zoom(&view->camera, anchor_px, -e_folds);
    gestures_settle(gestures);
    return false;
}

static bool zoom_out(Gestures *gestures, View *view, Game *game, Vec2 anchor_px, float e_folds,
                     double widest) {
    if (game->cosmos.depth == 0)
        e_folds = cushion(gestures, e_folds, log(widest / camera_shot(&view->camera).radius));
    camera_zoom(&view->camera, anchor_px, -e_folds);
    view->navigation.lock.aimed = false;
    return e_folds > 0;
}

static bool has_left(const View *view, const Game *game, bool zooming_out) {
    if (game->cosmos.depth == 0) return false;
    Shot shot = camera_shot(&view->camera);
    Shot membrane = membrane_of(game->cosmos.here->extent);
    return (zooming_out && door_size(membrane, shot) < RISE_SIZE) ||
           door_margin(membrane, shot) < RISE_MARGIN;
}

void steering_apply(Gestures *gestures, View *view, Game *game, Motion motion) {
    pan(view, game, motion.pan_px);
    // A pinch pans a little too, and must not shake off its target.
    if (motion.zoom == 0 && gestures->down_count < 2) view->navigation.lock = (Lock){};

    int steps = (int)ceilf(fabsf(motion.zoom) / LONGEST_STEP);
    double widest = 0; // it takes a look at every cell, so it is found at most once
    for (int step = 0; step < steps; step++) {
        float e_folds = fabsf(motion.zoom) / (float)steps;
        bool out = motion.zoom < 0;
        if (out && game->cosmos.depth == 0 && widest == 0) widest = navigation_widest(game);
        bool moved = out ? zoom_out(gestures, view, game, motion.anchor_px, e_folds, widest)
                         : zoom_in(gestures, view, game, motion.anchor_px, e_folds);
        if (!moved) return;
        if (has_left(view, game, out)) crossing_rise(view, game);
    }
}
