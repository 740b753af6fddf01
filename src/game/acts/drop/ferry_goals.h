// The goals in which the player first makes a creature their own: wake a ferry, show it its route, redraw it.
#pragma once

#include "game/game.h"

[[nodiscard]] bool ferry_goals_are_posed(const Universe *universe);

[[nodiscard]] Progress ferry_goals_wake(const Game *game, const Universe *universe);
[[nodiscard]] Progress ferry_goals_route(const Game *game, const Universe *universe);
[[nodiscard]] Progress ferry_goals_redraw(const Game *game, const Universe *universe);

// From the rip to the nucleus, until a ferry has been shown a route.
bool ferry_goals_guide(const Universe *universe, Path *path);
