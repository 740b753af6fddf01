// One running game: its rules, its view and its clock. Each wasm instance holds one.
#pragma once

#include "game/save/save.h"
#include "lab/appraisal.h"
#include "lab/bench.h"
#include "lab/stage.h"

typedef struct {
    const Stage *stage;
    Play play; // whose game it owns
    Bench bench;
    Appraisal appraisal;
} App;

// Starts the scene that the options name, in place of any running one. A refusal changes nothing.
[[nodiscard]] Refusal app_start(App *app, Message *options);

// Puts a saved game, on its own stage, in place of the running one. A refusal changes nothing.
[[nodiscard]] Refusal app_load(App *app, const SaveHeader *header, u8 *contents);

// What an animation frame of `ms` does, without drawing.
void app_frame(App *app, double ms);
// The same in real time: see clock_pace.
void app_paced_frame(App *app, double ms, double spent_ms);

void app_draw(App *app);
