// Decides who has the camera in each frame: a presenter, the player, a flight or a suggestion.
#pragma once

#include "input/camera/escort.h"
#include "input/camera/flight.h"
#include "input/gestures.h"

typedef struct {
    Gestures gestures;
    Flight flight;
    Escort escort;
    u64 companion;      // the cell that the last flight stays beside; 0 for none
    float easing;       // 0 to 1: how far the move toward a suggestion has got up to speed
    float idle_seconds; // since the player last moved the camera
    bool watching;      // whether it tells the game where the camera looks
} Pilot;

// Ends all motion. What is held down stays held.
void pilot_reset(Pilot *pilot);

// Catches up with a command from elsewhere that has opened another universe: rebases the camera, and starts a
// flight to match.
void pilot_follow(Pilot *pilot, View *view, Game *game);

// Replaces any flight under way. The player's own panning or zooming ends it.
void pilot_fly(Pilot *pilot, View *view, Game *game, Flight flight);

// Has the camera follow an organism, until the player pans away or a flight starts. nullptr lets it go.
void pilot_escort(Pilot *pilot, View *view, const Game *game, const Organism *organism);

// Once a frame, after the ticks.
void pilot_advance(Pilot *pilot, View *view, Game *game, float seconds);

// Whether the picture will change by itself, even in a paused game.
[[nodiscard]] bool pilot_is_moving(const Pilot *pilot, const View *view);
