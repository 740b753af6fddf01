// What the page shows over the world, as JSON. web/hud-model.js gives the types.
#pragma once

#include "view/view.h"

// Writes its fields into the open object.
void hud_describe(View *view, const Game *game, Json *json);
