// How the Pond's goals are measured, and what they point at. `universe` is the pond.
#pragma once

#include "game/progress/goals.h"
#include "world/habitats/pond/pond.h"

// The bloom with that number as a target; nothing until it has risen.
[[nodiscard]] Disc pond_goals_bloom(const Universe *universe, int bloom);

[[nodiscard]] bool pond_goals_is_uneaten(const Universe *universe, int bloom);

// Blooms whose cells a caller beams to a trail, or a ferry fetches. It points at the next step toward one
// more.
[[nodiscard]] Progress pond_goals_farmed(const Game *game, const Universe *universe, int wanted);

// Points at the richest bloom that is in trouble, and says what to do about it.
[[nodiscard]] Progress pond_goals_advise(const Game *game, const Universe *universe, Progress progress);

// The return to the Drop: grinding the rock off its buried spring, and then farming that.
[[nodiscard]] Progress pond_goals_unearth(const Game *game, const Universe *universe);
[[nodiscard]] Progress pond_goals_farm_unearthed(const Game *game, const Universe *universe);
