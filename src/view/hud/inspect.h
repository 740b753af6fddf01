// The thing that the player last clicked on: its ring in the world, and its card in the HUD.
#pragma once

#include "view/view.h"

// Adds the ring to the open universe's layer.
void inspect_compose(const View *view, const Game *game, Scene *scene);

// The HUD's `inspected`.
void inspect_describe(const View *view, const Game *game, Json *json);

// Writes `wild`, the microbes in view, into the open object.
void inspect_describe_wild(const View *view, const Game *game, Json *json);
