// What is drawn round a microbe: that it holds a challenge, that this is solved, or that it is kept.
#pragma once

#include "view/scene.h"
#include "world/cosmos/place.h"

// `place` is that of the universe which the microbe is in.
[[nodiscard]] bool microbe_is_solved(const Place *place, u64 id);
// Whether it has a name, or anything inside it has been changed.
[[nodiscard]] bool microbe_is_kept(const Place *place, u64 id);

// The scene's offset must be the microbe's place.
void microbe_marks_add(Scene *scene, const Place *place, const Microbe *microbe, float opacity);
