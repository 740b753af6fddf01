// How the Body's goals are measured, and what they point at. `universe` is the Body.
#pragma once

#include "game/progress/goals.h"
#include "world/habitats/body/body.h"

// Points at what most hinders the flow, and says what to do about it, if anything does.
[[nodiscard]] Progress body_goals_advise(const Game *game, const Universe *universe, Progress progress);

// Filling `share` of a part, or of all of it for PART_COUNT. It points at the barest place.
[[nodiscard]] Progress body_goals_fill(const Game *game, const Universe *universe, Part part, float share);

// Where a vessel is being squeezed hardest, as a target.
[[nodiscard]] Disc body_goals_pinch(const Universe *universe);

// Where a Heart would do most good, as a target: on a flowing vessel whose pressure is low.
[[nodiscard]] Disc body_goals_heart_site(const Universe *universe);

// A guide from the nearest flowing vessel, or the spring, to `goal`; unless a flowing vessel gets there.
bool body_goals_guide(const Universe *universe, Disc goal, Path *path);
