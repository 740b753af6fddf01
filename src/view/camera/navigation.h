// Keeps the camera's place in the tree of universes. input/camera/ moves it.
//
// The picture depends on where the camera is and never on which universe is open, and the camera is rebased
// exactly whenever that changes. So crossing a membrane changes no pixel, whoever sent the command.
#pragma once

#include "view/view.h"

constexpr double CLOSEST_RADIUS = 0.6; // of a shot that is not closing on a door
constexpr double CAMERA_REACH = 1e11;  // on each axis
constexpr float HOME_MARGIN = 1.04f;   // around the extent of an inner universe

// Shows the whole open universe at once.
void navigation_reset(View *view, const Game *game);
void navigation_place(View *view, Shot shot);

// Whether a command has opened another universe since the camera last took its bearings.
[[nodiscard]] bool navigation_is_behind(const View *view, const Game *game);
// Each takes up the open universe. After a jump, which the caller hides, the caller then places the camera.
void navigation_arrive(View *view, const Game *game);
void navigation_enter(View *view, const Game *game, Shot door);
// `extent` is that of the universe in `cell`. False if the cell has gone.
bool navigation_leave(View *view, const Game *game, u64 cell, float extent);

// Makes the camera swim along with a door of the open universe.
void navigation_lock(View *view, Door door);

// Once a frame, after the camera has moved: sums its motion for the water behind, and for the sound.
void navigation_measure(View *view, const Game *game, float seconds);

// The whole of the open universe, and the widest that the camera may be in it without rising.
[[nodiscard]] Shot navigation_home(const Game *game);
[[nodiscard]] double navigation_widest(const Game *game);
// The shot, brought within what the camera can show of the open universe.
[[nodiscard]] Shot navigation_confine(const Game *game, Shot shot);

// The afterimage of a place, or nullptr.
[[nodiscard]] const Afterimage *navigation_afterimage(const View *view, const Game *game, const Place *place);

// How a place is being drawn, and a door of the open universe as it is drawn.
[[nodiscard]] Moment navigation_moment(const View *view, const Game *game, const Place *place);
[[nodiscard]] Door navigation_door(const View *view, const Game *game, u64 id);
