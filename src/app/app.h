// One running game: its rules, its view and its clock. Each wasm instance holds one.
#pragma once

#include "app/clock.h"
#include "app/stage.h"
#include "game/save/save.h"
#include "view/view.h"

struct App {
    const Stage *stage;
    Game *game;
    View view;
    Clock clock;
};

// Starts the scene that the options name, in place of any running one. A refusal changes nothing.
[[nodiscard]] Refusal app_start(App *app, Message *options);

// Puts a saved game, on its own stage, in place of the running one. A refusal changes nothing.
[[nodiscard]] Refusal app_load(App *app, const SaveHeader *header, u8 *contents);

// What an animation frame of `ms` does, without drawing.
void app_frame(App *app, double ms);

void app_draw(App *app);
