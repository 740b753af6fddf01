// The table of scenes.
#pragma once

#include "lab/stage.h"

[[nodiscard]] const Stage *stage_named(const char *name); // or nullptr

// The stage that the options' `scene` names, by default the story. An unknown scene or option is refused.
[[nodiscard]] const Stage *stage_find(Message *options);

// The stage's count option, or its usual count.
[[nodiscard]] int stage_count(const Stage *stage, Message *options);
