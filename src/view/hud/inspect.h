// The thing that the player last clicked on: its ring in the world, and its card in the HUD.
#pragma once

#include "game/game.h"
#include "view/scene.h"

typedef struct View View;

typedef struct {
    u64 id;       // a specimen's; 0 while nothing is selected
    u64 universe; // the key of the universe that it is in
} Inspection;

// Selects what lies under a point of the canvas, in CSS pixels, and enters it in the field guide. Open water
// selects nothing. Returns whether anything was there.
bool inspect_at(View *view, Game *game, Vec2 px);

// Adds the ring to the open universe's layer.
void inspect_compose(const View *view, const Game *game, Scene *scene);

// The HUD's `inspected`.
void inspect_describe(const View *view, const Game *game, Json *json);

// Writes `wild`, the microbes in view, into the open object.
void inspect_describe_wild(const View *view, const Game *game, Json *json);
