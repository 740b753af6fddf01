// The story, which is what the page opens on.
#pragma once

#include "app/stage.h"

extern const Stage STORY_STAGE;
