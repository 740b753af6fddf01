// The camera flying by itself, through membranes if need be. A journey that is too long to watch, or any
// while motion is reduced, fades out and in again instead, so every flight ends within a few seconds.
#pragma once

#include "view/view.h"

typedef struct {
    // Where to. It rises to `depth`, and then shows the first of these that is set, or else the whole
    // universe.
    int depth;
    u64 via;             // the key of a stored universe off the path, to fade to first; 0 for none
    bool to_first_cell;  // down through the founders; `depth` must be a founder's
    u64 into;            // the whole of the universe inside this cell or microbe
    int founders_beyond; // to dive through after that
    u64 beside;          // this cell or microbe, and what is around it
    bool stays;          // beside it afterwards, until the player moves the camera or uses a tool
    Shot shot;

    float pace;   // e-folds a second, for a journey that must be seen whole; 0 to let the flight choose
    bool binding; // the player cannot break it off, because the camera is not yet in the open universe

    // The flight fills in the rest.
    bool active, encloses, fading;
    float speed, seconds;
} Flight;

// Puts `next` in place of whatever `flight` was.
void flight_start(Flight *flight, View *view, const Game *game, Flight next);

// The flight to a cell or microbe of a stored universe, wherever that is.
[[nodiscard]] Flight flight_to_cell(const Game *game, const Place *place, u64 cell);
// The flight from the open universe to the first cell.
[[nodiscard]] Flight flight_to_first_cell(const Game *game);

void flight_advance(Flight *flight, View *view, Game *game, float seconds);
