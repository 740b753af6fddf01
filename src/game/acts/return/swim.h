// The animal's swim, once it has woken: it goes after the player's hand, as well as its anatomy lets it.
#pragma once

#include "game/acts/return/return_state.h"
#include "world/habitats/body/animal/study.h"

// The water passes at this many times the swim's `offset`, a second.
constexpr float SWIM_CAMERA_RATE = 1.3f;

// `place` is in the Body's water, as the camera sees it.
void swim_steer(Swim *swim, Vec2 place);

// Once a tick. The swim is over when nobody has steered it for a while.
void swim_step(Swim *swim, Manner manner);

void swim_archive(Swim *swim, Archive *archive);
