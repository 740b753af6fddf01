// The lab's two scenes that show scenery alone. The game behind each is one unseen cell, and keeps the time.
#pragma once

#include "lab/stage.h"

[[nodiscard]] Game *scenery_make(u32 seed, int count);

// Simulated time, between ticks too, so it obeys the pause, the speed and the harness's `run`.
[[nodiscard]] double scenery_seconds(const Play *play);

// Takes a message that would otherwise steer the game's own camera, and does nothing.
[[nodiscard]] Refusal scenery_ignore(Play *play, Message *message);
