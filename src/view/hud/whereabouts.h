// Where the player is, for the HUD: `depth`, `breadcrumb`, `scaleBar`, `zoomSpeed` and `canEnclose`.
#pragma once

#include "view/view.h"

// What the breadcrumb calls a place.
[[nodiscard]] const char *whereabouts_name(const Game *game, const Place *place);

// Writes those fields into the open object.
void whereabouts_describe(const View *view, const Game *game, Json *json);

// The same for `camera` and `layers`, as last composed: what a test of smoothness needs.
void whereabouts_describe_picture(Arena *scratch, const View *view, Json *json);
