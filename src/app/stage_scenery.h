// The lab's two scenes that show scenery alone. The game behind each is one unseen cell, and keeps the time.
#pragma once

#include "app/stage.h"

extern const Stage SWARM_STAGE, LAVA_STAGE;

[[nodiscard]] Game *scenery_make(u32 seed, int count);

// Simulated time, between ticks too, so it obeys the pause, the speed and the harness's `run`.
[[nodiscard]] double scenery_seconds(const App *app);

// Takes a message that would otherwise steer the game's own camera, and does nothing.
[[nodiscard]] Refusal scenery_ignore(App *app, Message *message);
