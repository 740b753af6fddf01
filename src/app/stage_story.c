#include "app/stage_story.h"

static Game *make(u32 seed, int) { return story_new(seed); }

const Stage STORY_STAGE = {.name = "story", .make = make};
