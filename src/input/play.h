// A game with a view of it and a player's hands on it: all that a frame works on.
#pragma once

#include "input/camera/pilot.h"
#include "input/clock.h"
#include "input/tools/toolbox.h"

// Its parts point at one another, so it must stay where it is.
typedef struct {
    Game *game; // not owned
    Clock clock;
    View view;
    Pilot pilot;
    Toolbox toolbox;
    const Goal *goal; // as of the last frame, in `act`
    ActKind act;
} Play;

// A message for the player's side and not for the rules: input, settings and the like.
typedef struct {
    const char *type;
    Refusal (*apply)(Play *play, Message *message);
} Control;

// Takes up a game that has just been made or loaded. Settings and the canvas size stay.
void play_reset(Play *play, Game *game);

void play_point(Play *play, Pointer pointer);
void play_fly(Play *play, Flight flight);

// Runs that many ticks, and then moves the camera and the effects by `seconds` of real time.
void play_advance(Play *play, int ticks, float seconds);
// Fills in the view's scene. It may build glimpses, and changes no saved state.
void play_compose(Play *play);
// Writes the HUD's fields, but for the toolbox's, into the open object, and clears the game's events, so that
// each is told once.
void play_describe(Play *play, Json *json);
