// Moves the camera through the tree of universes.
//
// The picture depends on where the camera is and never on which universe is open, and the camera is rebased
// exactly whenever that changes. So crossing a membrane changes no pixel, whoever sent the command.
#pragma once

#include "game/game.h"
#include "view/camera/door.h"
#include "view/camera/flight.h"
#include "view/gestures.h"

// The open universe as the camera last knew it.
typedef struct {
    u64 key, parent_key, cell;
    int depth, scale;
    float extent;
    u32 ticks_at_opening;
} Bearings;

// The cell that the camera swims along with.
typedef struct {
    Door door;
    bool aimed; // whether the player is zooming in on it, with the pointer at `aimed_px`
    Vec2 aimed_px;
    float grip; // 0 to 1; it lets go gently
} Lock;

typedef struct {
    Bearings bearings;
    Lock lock;
    Flight flight;
    Shot suggestion;    // a radius of 0 for none
    float easing;       // 0 to 1: how far the move toward it has got up to speed
    float idle_seconds; // since the player last moved the camera
    float sway;         // of the open universe, which settles once it is touched
    float veil;         // 0 shows the world, 1 only water; it hides a jump
    float unsealed;     // of the latest enclosure: from 1 as it starts to 0 once its membrane is whole
    Shot last_shot;     // as of the last frame
    float zoom_speed;   // e-folds a second, positive going in
    double unit_log10;  // of the metres in one unit of the open universe
} Navigation;

// Shows the whole open universe at once.
void navigation_reset(View *view, const Game *game);

// Once a frame, after the ticks.
void navigation_advance(View *view, Game *game, float seconds);

// Whether a command from elsewhere has opened another universe since then.
[[nodiscard]] bool navigation_is_behind(const View *view, const Game *game);

// Catches up with such a command: rebases the camera, and starts a flight to match.
void navigation_follow(View *view, Game *game);

// Each sends its command and rebases the camera. A dive that is refused tells the player why.
bool navigation_dive(View *view, Game *game, Door door);
void navigation_rise(View *view, Game *game);

// Takes up the open universe after a jump, which the caller hides. The caller then places the camera.
void navigation_arrive(View *view, const Game *game);
void navigation_place(View *view, Shot shot);

// Makes the camera swim along with a door of the open universe.
void navigation_lock(View *view, Door door);

// The whole of the open universe, and the widest that the camera may be in it without rising.
[[nodiscard]] Shot navigation_home(const Game *game);
[[nodiscard]] double navigation_widest(const Game *game);

// The shot, brought within what the camera can show of the open universe.
[[nodiscard]] Shot navigation_confine(const Game *game, Shot shot);

// How a place is being drawn, and a door of the open universe as it is drawn.
[[nodiscard]] Moment navigation_moment(const View *view, const Game *game, const Place *place);
[[nodiscard]] Door navigation_door(const View *view, const Game *game, u64 id);

constexpr double CLOSEST_RADIUS = 0.6; // of a shot that is not closing on a door
constexpr double CAMERA_REACH = 1e11;  // on each axis
constexpr float HOME_MARGIN = 1.04f;   // around the extent of an inner universe
